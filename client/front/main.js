// The front page: start a game, join one, or go back to one.

import { mountDaily } from "./daily.js";
import { Lobby } from "./lobby.js";
import { mountModes } from "./modes.js";
import { mountRecent } from "./recent.js";
import { drawScenes } from "./scenes.js";
import { mountYou } from "./you.js";

mountYou();
mountModes(new Lobby());
mountDaily();
mountRecent();
drawScenes();
