// The ways into a world, the likeliest first: where people are, where we were, or a new one.

import { address, byId, isolated, make, setText } from "../shared/dom.js";
import { routesOf, visits } from "../shared/memory.js";
import { explain } from "../shared/refusals.js";
import { t } from "../shared/words.js";
import { createAtLink } from "./link.js";

const PATIENCE_MS = 1500; // for the lobby's first answer

/** @type {(id: string, title: string, about: string) => HTMLElement} */
function wayTo(id, title, about) {
  const href = address(routesOf(id).page).href;
  return make("a", { href }, make("span", {}, title), make("small", {}, about));
}

async function makeWorld() {
  const listed = /** @type {HTMLInputElement} */ (byId("list-world")).checked;
  setText("world-problem", "");
  const refusal = await createAtLink({ listed });
  if (refusal) setText("world-problem", explain(refusal));
}

/** The offers stay as they are while they show, whatever the lobby does next. @param {import("./lobby.js").Lobby} lobby */
export async function offerWorlds(lobby) {
  await Promise.race([lobby.answered, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  const [busiest] = lobby.rooms.filter(({ mode }) => mode === "world").sort((a, b) => b.online - a.online);
  const own = visits().find(({ id, gone }) => id.startsWith("world:") && !gone);
  const offers = [];
  if (busiest) {
    const title = busiest.title ? t("front-join-titled", { title: isolated(busiest.title) }) : t("front-join-world");
    offers.push(wayTo(`world:${busiest.id}`, title, t("front-there-now", { count: busiest.online })));
  }
  if (own && own.id !== `world:${busiest?.id}`) {
    offers.push(wayTo(own.id, t("front-own-world"), own.id.replace("world:", "")));
  }
  const words = [make("span", {}, t("front-new-world")), make("small", {}, t("front-new-world-about"))];
  byId("worlds").replaceChildren(...offers, make("button", { onclick: makeWorld }, ...words));
  byId("list-world-label").hidden = lobby.isOff;
}
