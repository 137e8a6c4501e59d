import { address } from "../shared/dom.js";

/**
 * The server's reply, or an `error` of the same shape if there was none.
 * @type {(path: string, body: string | Blob) => Promise<any>}
 */
export async function post(path, body) {
  try {
    return await (await fetch(address(path), { method: "POST", body })).json();
  } catch {
    const message = "The server did not answer. Try again in a moment.";
    return { type: "error", code: "unavailable", message };
  }
}
