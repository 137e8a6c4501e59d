// Links to places in a world: reading them, copying them, and finding them in chat.

import { linkRow } from "../room/link-row.js";
import { loadForPress, toast } from "../room/notices.js";
import { copy } from "../shared/copy.js";
import { make } from "../shared/dom.js";
import { routesOf } from "../shared/memory.js";
import { t } from "../shared/words.js";

const PLACE = /#(-?\d+)(?:,|%2C)(-?\d+)/i;
const LINK = new RegExp(`https?://[^\\s#]+${PLACE.source}`, "gi");

/** @type {(url: string) => Cell | undefined} */
export function linkedCell(url) {
  const [, row, col] = url.match(PLACE) ?? [];
  return row ? [+row, +col] : undefined;
}

/** @type {(world: Room, cell: Cell) => Promise<void>} */
export async function copyLinkTo(world, cell) {
  const link = `${world.invite}#${cell}`;
  if (await copy(link)) return toast(t("world-link-copied", { place: world.place(cell) }));
  /** @type {typeof import("../room/menu.js") | undefined} */
  const menu = await loadForPress("room/menu.js", "room/dialogs.css");
  const state = make("p", { role: "status" });
  const row = linkRow("place-link", t("world-link-label"), link, state);
  menu?.openMenu(t("world-link-title"), [row.element, state], [], t("world-link-done"));
  row.copyLink();
}

/**
 * A line of chat, in which links to this world's places can be pressed. Players may reach one server
 * by several addresses, so the host is not compared. That is safe, as a press never leaves the page.
 * @type {(text: string, world: Room, go: (cell: Cell) => void) => (Node | string)[]}
 */
export function withPlaceLinks(text, world, go) {
  const words = [];
  let done = 0;
  for (const { 0: link, 1: row, 2: col, index } of text.matchAll(LINK)) {
    if (!link.split(/[?#]/)[0].toLowerCase().endsWith(`/${routesOf(world.id).page}`)) continue;
    const cell = world.nearest([+row, +col]);
    /** @param {MouseEvent} event */
    const onclick = (event) => {
      event.preventDefault();
      go(cell);
    };
    words.push(text.slice(done, index), make("a", { href: `#${cell}`, onclick }, link));
    done = index + link.length;
  }
  return [...words, text.slice(done)];
}
