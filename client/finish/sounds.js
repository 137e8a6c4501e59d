// Sounds, made from sine waves and a little noise. The notes share one scale, so any two go together.

import { pref } from "../shared/memory.js";

const VOLUME = 0.22;
const SILENT = 0.0001; // an exponential ramp cannot reach nothing
const [G4, C5, E5, G5, A5, C6, E6] = [392, 523, 659, 784, 880, 1047, 1319];

/** @typedef {[hertz: number, start: number, length: number, level: number, endHertz?: number]} Note in seconds */

/** @satisfies {Record<string, Note[]>} */
const SOUNDS = {
  dig: [[G4, 0, 0.07, 0.5, 260]],
  flood: [[G4, 0, 0.07, 0.5], [C5, 0.05, 0.08, 0.35], [E5, 0.1, 0.14, 0.25]],
  flag: [[E5, 0, 0.08, 0.35, A5]],
  unflag: [[E5, 0, 0.08, 0.3, C5]],
  blast: [[130, 0, 0.45, 1, 40]],
  win: [[C5, 0, 0.3, 0.5], [E5, 0.1, 0.3, 0.5], [G5, 0.2, 0.4, 0.5], [C6, 0.32, 0.9, 0.45], [E5, 0.32, 0.9, 0.25]],
  clear: [[G5, 0, 0.2, 0.35], [C6, 0.09, 0.45, 0.3]],
  tick: [[C5, 0, 0.14, 0.6]],
  go: [[C6, 0, 0.45, 0.5], [G5, 0, 0.45, 0.3]],
  chat: [[A5, 0, 0.1, 0.25], [E6, 0.08, 0.18, 0.15]],
};

/** @typedef {keyof typeof SOUNDS} Sound */

/** @type {AudioContext | undefined} */
let context;

const isMuted = () => pref("muted") || !pref("volume");

/** A browser allows sound once the player has pressed something, and Safari only from within a press. */
function wake() {
  if (isMuted() || navigator.userActivation?.hasBeenActive === false || !window.AudioContext) return;
  context ??= new AudioContext();
  if (context.state !== "running") context.resume().catch(() => {});
}
for (const type of ["pointerup", "keydown"]) addEventListener(type, wake);

/** @param {Sound} name */
export function play(name, level = 1) {
  const isFirst = !context;
  wake();
  // What is queued on a sleeping context would all sound at once when it wakes.
  if (!context || isMuted() || (context.state !== "running" && !isFirst)) return;
  for (const [hertz, start, length, own, endHertz = hertz] of SOUNDS[name]) {
    const [tone, at] = [context.createOscillator(), context.currentTime + start];
    tone.frequency.setValueAtTime(hertz, at);
    tone.frequency.exponentialRampToValueAtTime(endHertz, at + length);
    tone.connect(envelope(context, at, length, own * level));
    tone.start(at);
    tone.stop(at + length);
  }
  if (name === "blast") rumble(context, level);
}

/** A quick rise and a slow fall, as a sudden edge would click. @type {(context: AudioContext, at: number, length: number, level: number) => GainNode} */
function envelope(context, at, length, level) {
  const node = new GainNode(context, { gain: 0 });
  node.gain.setValueAtTime(0, at);
  node.gain.linearRampToValueAtTime((level * VOLUME * pref("volume")) / 100, at + 0.006);
  node.gain.exponentialRampToValueAtTime(SILENT, at + length);
  node.connect(context.destination);
  return node;
}

/** Dull noise, which a phone's speaker can play although it cannot play the low note. @type {(context: AudioContext, level: number) => void} */
function rumble(context, level, length = 0.6) {
  const buffer = context.createBuffer(1, length * context.sampleRate, context.sampleRate);
  buffer.getChannelData(0).forEach((_, at, samples) => (samples[at] = 2 * Math.random() - 1));
  const noise = new AudioBufferSourceNode(context, { buffer });
  noise
    .connect(new BiquadFilterNode(context, { frequency: 700 }))
    .connect(envelope(context, context.currentTime, length, 3 * level));
  noise.start();
}
