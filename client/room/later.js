// Parts of the page that load with the first message that needs them.

const RETRY_MS = 3000;
const MOST_KEPT = 200;

/**
 * The part hears these messages, including those that came while it loaded.
 * @template {keyof Messages} T
 * @template {{hear: (message: Message<T>) => void}} Part
 * @param {Mirror} room
 * @param {T[]} types
 * @param {() => Promise<Part | undefined>} load
 * @param {T[]} also messages that it hears too, but that do not load it
 * @returns {() => Promise<Part | undefined>} gives the part, loading it now if need be
 */
export function loadOn(room, types, load, also = []) {
  /** @type {Part | undefined} */ let part;
  /** @type {Promise<Part | undefined> | undefined} */ let loading;
  /** @type {Message<T>[]} */ let kept = [];
  let retryAt = 0;

  async function start() {
    part = await load();
    loading = part && loading;
    retryAt = Date.now() + RETRY_MS;
    for (const message of kept.splice(0)) part?.hear(message);
    return part;
  }

  room.on(["welcome", "round"], () => (kept = []));
  room.on([...types, ...also], (message) => {
    if (part) return part.hear(message);
    if (!loading && (also.includes(message.type) || Date.now() < retryAt)) return;
    if (kept.push(message) > MOST_KEPT) kept.shift();
    loading ??= start();
  });
  return () => (loading ??= start());
}
