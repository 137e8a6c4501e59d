// Who is looking: their name, and what the server has of their play.

import { byId, make } from "../shared/dom.js";
import { choose, hasPlayer, myName, unsaved } from "../shared/memory.js";
import { fetchMe } from "../shared/player.js";
import { rich } from "../shared/words.js";
import { showStreak } from "./daily.js";
import { listBests, listRooms } from "./recent.js";

const name = /** @type {HTMLInputElement} */ (byId("name"));

async function refresh() {
  const hadPlayer = hasPlayer();
  const me = await fetchMe();
  if (hadPlayer && !hasPlayer()) {
    byId("forgotten").replaceChildren(...rich("front-forgotten", { link: make("a", { href: "me" }) }));
    byId("forgotten").hidden = false;
  }
  if (!me && hasPlayer()) return; // the server did not answer
  name.readOnly = Boolean(me?.identified);
  if (name.readOnly || document.activeElement !== name) name.value = myName();
  showStreak(me?.streak ?? 0);
  listBests(me?.bests ?? {});
  listRooms();
}

export function mountYou() {
  // As it is typed, since on a phone the next press may leave the page before the field reports a change.
  name.oninput = () => choose("name", name.value.trim());
  name.onblur = () => {
    name.value = myName();
    if (unsaved("name")) refresh();
  };
  name.value = myName();
  refresh();
  // The Back button may restore the page as it was.
  addEventListener("pageshow", ({ persisted }) => persisted && refresh());
}
