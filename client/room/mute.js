// The switch for sound, which holds for every room in this browser.

import { byId } from "../shared/dom.js";
import { read, write } from "../shared/memory.js";

export const isMuted = () => Boolean(read("muted"));

export function mountMute() {
  const button = Object.assign(byId("mute"), { title: "Mute (M)" });
  button.setAttribute("aria-label", "Mute");
  button.innerHTML = `<svg viewBox="0 0 20 20"><path d="M2 7h3l5-4v14l-5-4H2z"/><path class="on" d="M13 7q2 3 0 6m3-8q4 5 0 10"/><path class="off" d="M14 8l4 4m0-4l-4 4"/></svg>`;
  const show = () => button.setAttribute("aria-pressed", `${isMuted()}`);
  button.onclick = () => {
    write("muted", !isMuted());
    show();
  };
  addEventListener("storage", show);
  show();
}
