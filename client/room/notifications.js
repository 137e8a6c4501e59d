// The system's notifications, for a player who has asked for them.

import { make } from "../shared/dom.js";
import { read, write } from "../shared/memory.js";
import { t } from "../shared/words.js";

const ABOUT = t("notify-about");

const isPossible = () => isSecureContext && "Notification" in window;
const isOn = () => isPossible() && Notification.permission === "granted" && Boolean(read("notifications"));

/** @param {string} body */
export function notify(body) {
  if (!isOn()) return;
  try {
    const notification = new Notification("Sweeproom", { body });
    notification.onclick = () => focus();
    return notification;
  } catch {
    // Chrome on Android has them only for a service worker.
  }
}

export function notificationSwitch() {
  const input = make("input", { type: "checkbox", checked: isOn() });
  const about = make("small", { role: "status" }, ABOUT);
  input.onchange = async () => {
    const isWanted = input.checked;
    const isBlocked = isWanted && (await Notification.requestPermission()) !== "granted";
    write("notifications", isWanted);
    write("notifications", Boolean(notify(t("notify-on")))); // only a try tells if they work
    for (const each of document.querySelectorAll(/** @type {"input"} */ (".notify input"))) each.checked = isOn();
    const problem = isBlocked ? t("notify-blocked") : t("notify-impossible");
    about.textContent = isWanted && !input.checked ? problem : ABOUT;
  };
  return make("label", { className: "notify", hidden: !isPossible() }, input, make("span", {}, t("notify-switch"), about));
}
