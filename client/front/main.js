// The front page: start a game, join one, or go back to one.

import { byId } from "../shared/dom.js";
import { keepLanguage, languagePicker } from "../shared/language.js";
import { mountDaily } from "./daily.js";
import { Lobby } from "./lobby.js";
import { mountModes } from "./modes.js";
import { mountRecent } from "./recent.js";
import { drawScenes } from "./scenes.js";
import { mountYou } from "./you.js";

keepLanguage();
mountYou();
mountModes(new Lobby());
mountDaily();
mountRecent();
drawScenes();
byId("footer").append(languagePicker());
