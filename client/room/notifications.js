// The system's notifications, for a player who has asked for them.

import { make } from "../shared/dom.js";
import { read, write } from "../shared/memory.js";

const ABOUT = "If a friend comes or a race starts while I am in another tab.";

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
    write("notifications", Boolean(notify("Notifications are on."))); // only a try tells if they work
    for (const each of document.querySelectorAll(/** @type {"input"} */ (".notify input"))) each.checked = isOn();
    const problem = isBlocked ? "The browser's settings block them for this site." : "This browser cannot show them.";
    about.textContent = isWanted && !input.checked ? problem : ABOUT;
  };
  return make("label", { className: "notify", hidden: !isPossible() }, input, make("span", {}, "Notify me", about));
}
