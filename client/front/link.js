// Choosing the link of a new room or world.

import { address, byId, make, publicAddress, setText } from "../shared/dom.js";
import { explain } from "../shared/refusals.js";
import { rich } from "../shared/words.js";
import { create } from "./create.js";

const field = /** @type {HTMLInputElement} */ (byId("link-name"));

/** @type {"rooms" | "worlds"} */
let kind = "rooms";

const stem = () => (kind === "rooms" ? "r/" : "w/");
const chosen = () => field.value.trim().toLowerCase().replace(/\s+/g, "-");

/** @param {(Node | string)[]} words */
function complain(...words) {
  byId("link-problem").replaceChildren(...words);
  field.ariaInvalid = String(words.length > 0);
  if (!words.length) return;
  byId("link").setAttribute("open", "");
  field.focus();
  byId("link-problem").scrollIntoView({ block: "nearest" });
}

/** Say which kind of game is about to be made. @param {typeof kind} [next] */
export function showLink(next = kind) {
  kind = next;
  const { host, pathname } = publicAddress(stem());
  setText("link-stem", host + pathname);
  setText("link-chosen", chosen());
  complain();
}
field.oninput = () => showLink();

/**
 * Make a game at the chosen link, if there is one. A refusal of the link is shown here, not returned.
 * @param {object} settings
 * @returns {Promise<Refusal | void>}
 */
export async function createAtLink(settings) {
  const id = chosen();
  const refusal = await create(kind, { ...settings, id: id || undefined });
  if (refusal?.status === 409) {
    complain(...rich("front-link-taken", { id, link: make("a", { href: address(stem()).href + id }) }));
  } else if (refusal?.field === "id") complain(explain(refusal));
  else return refusal;
}
