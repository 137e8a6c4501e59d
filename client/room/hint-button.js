// The button that asks for a hint. The rest loads with the first hint, ours or anyone's.

import { byId } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { loadOn } from "./later.js";
import { loadForPress, toast } from "./notices.js";

/** @type {(keyboard: Keyboard, asking?: import("./hints.js").Asking) => void} */
export function mountHintButton(keyboard, asking) {
  const { room } = keyboard;
  async function load() {
    /** @type {typeof import("./hints.js") | undefined} */
    const module = await loadForPress("room/hints.js", "board/card.css");
    return module && new module.Hints(keyboard, asking);
  }
  const loadHints = loadOn(room, ["hint"], load, ["update"]);

  byId("ask").onclick = async () => {
    keyboard.offer = { act: () => toast(t("hint-not-yet")) };
    const hints = await loadHints();
    if (hints) hints.ask();
    else keyboard.offer = undefined;
  };
  room.on(["welcome", "round", "player"], () => {
    byId("ask").hidden = !room.settings.hints || !room.isPlayer;
  });
}
