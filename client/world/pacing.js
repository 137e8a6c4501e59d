// Asking the server sparingly.

const RETRY_MS = 2000;

/**
 * Runs a job when poked, but never two at once, and with a rest after each that asked for anything.
 * A poke during a job or its rest is kept, and a refusal makes the job wait and run again.
 * @param {number} restMs
 * @param {() => Promise<any> | undefined} job gives the server's reply, or nothing if it had no need
 * @returns {() => void} the poke
 */
export function paced(restMs, job) {
  let [busy, poked] = [false, false];
  return async function poke() {
    poked = busy;
    const asked = !busy && job();
    if (!asked) return;
    busy = true;
    const reply = await asked;
    const refused = reply?.type === "error";
    const wait = refused ? 1000 * reply.retry_after || RETRY_MS : 0;
    await new Promise((resolve) => setTimeout(resolve, Math.max(restMs, wait)));
    busy = false;
    if (poked || refused) poke();
  };
}
