// The front page: start a game, join one, or go back to one.

import { byId } from "../shared/dom.js";
import { myName, saveName } from "../shared/memory.js";
import { mountDaily } from "./daily.js";
import { Lobby } from "./lobby.js";
import { mountModes } from "./modes.js";
import { mountRecent } from "./recent.js";
import { drawScenes } from "./scenes.js";

const name = /** @type {HTMLInputElement} */ (byId("name"));
// As it is typed, since on a phone the next press may leave the page before the field reports a change.
name.oninput = () => saveName(name.value.trim());
name.onblur = onpageshow = () => (name.value = myName());
name.value = myName();

mountModes(new Lobby());
mountDaily();
mountRecent();
drawScenes();
