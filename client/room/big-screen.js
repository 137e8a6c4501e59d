// The way from the invitation to the page for a projector.

import { address, make } from "../shared/dom.js";
import { routesOf } from "../shared/memory.js";
import { explain } from "../shared/refusals.js";
import { t } from "../shared/words.js";

/** @type {{seat: string, token: string} | undefined} handed out for the screen of a closed room */
let pass;

/** @param {Room} room */
export function bigScreen(room) {
  const page = address(`${routesOf(room.id).page}/screen`).href;
  const { closed } = room;
  if (!room.players.has(pass?.seat ?? "")) pass = undefined;
  const target = () => (closed && pass ? `${page}#token=${pass.token}` : page);
  const link = make("a", { id: "big-screen", href: target(), target: "_blank" }, t("invite-screen"));
  const problem = make("p", { className: "problem", role: "alert" });

  // A closed room takes no newcomer, so the screen needs a seat of its own.
  link.onclick = async (event) => {
    if (!closed || pass) return;
    event.preventDefault();
    if (link.ariaBusy) return;
    link.ariaBusy = "true";
    const reply = await room.fetch("seats", true, { name: t("invite-screen"), role: "spectator" });
    link.ariaBusy = null;
    problem.textContent = reply.type === "error" ? explain(reply) : "";
    if (reply.type === "error") return;
    pass = reply;
    link.href = target();
    link.click();
  };
  const about = room.race ? t("invite-screen-race") : t("invite-screen-about");
  const hidden = closed && !(room.actsAsHost && room.noun === "room"); // a world hands out no seats
  return make("div", { className: "big-screen", hidden }, link, make("small", {}, about), problem);
}
