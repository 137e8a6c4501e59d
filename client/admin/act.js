import { say } from "../shared/cards.js";
import { askFirst } from "../shared/dialogs.js";
import { asAdmin, word } from "./api.js";

/**
 * Ask, make the request, and say that it is done.
 * @param {{title: string, about: string, label: string, done: string, isHarmless?: boolean}} words
 * @param {[method: string, path: string, body?: object]} request
 * @returns {Promise<boolean>} whether it was done
 */
export async function act({ about, done, ...question }, ...request) {
  const reply = await askFirst({ ...question, content: [about], word }, () => asAdmin(...request));
  if (reply) say(done);
  return Boolean(reply);
}
