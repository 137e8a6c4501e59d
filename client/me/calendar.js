// The daily boards that were cleared, month by month.

/** @typedef {import("../shared/player.js").Me} Me */

import { byId, make, setText } from "../shared/dom.js";
import { today } from "../shared/player.js";
import { commas, LOCALE, numeral, t } from "../shared/words.js";

// A date is a day and not a moment, so all of this is reckoned in UTC.
const MONTH = new Intl.DateTimeFormat(LOCALE, { month: "long", year: "numeric", timeZone: "UTC" });
const locale = /** @type {any} */ (new Intl.Locale(LOCALE));
const FIRST_WEEKDAY = (locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? 1; // Monday, where a browser cannot say

/** @type {(back: number, day?: number) => Date} a day of the month that many before this one */
function dayInMonth(back, day = 1) {
  const now = new Date(today());
  return new Date(Date.UTC(now.getUTCFullYear(), now.getUTCMonth() - back, day));
}

/** @param {Date} day */
const dateOf = (day) => day.toISOString().slice(0, 10);

/** @type {(back: number, cleared: Set<string>) => HTMLElement} */
function month(back, cleared) {
  const [first, length, now] = [dayInMonth(back), dayInMonth(back - 1, 0).getUTCDate(), today()];
  const days = Array.from({ length }, (_, index) => {
    const date = dateOf(dayInMonth(back, index + 1));
    const kinds = [cleared.has(date) ? "cleared" : date > now && "future", date === now && "today"];
    return make("span", { className: kinds.filter(Boolean).join(" ") }, numeral(index + 1));
  });
  days[0].style.gridColumnStart = `${((first.getUTCDay() + 7 - FIRST_WEEKDAY) % 7) + 1}`;
  const won = days.filter((day) => day.matches(".cleared")).map((day) => day.textContent);
  const name = MONTH.format(first);
  const ariaLabel = t("me-month", { month: name, count: won.length, days: commas(...won) });
  return make("div", { className: "month", role: "img", ariaLabel }, make("b", {}, name), ...days);
}

/** @param {Me} me */
export function showCalendar({ days, streak }) {
  const [calendar, cleared] = [byId("calendar"), new Set(days)];
  const length = days[0] < dateOf(dayInMonth(5)) ? 12 : 6;
  calendar.replaceChildren(...Array.from({ length }, (_, index) => month(length - 1 - index, cleared)));
  calendar.scrollLeft = document.dir === "rtl" ? -calendar.scrollWidth : calendar.scrollWidth;
  const goal = streak ? t("me-keep-streak") : t("me-begin-streak");
  setText("streak", cleared.has(today()) ? t("me-cleared-today") : goal);
}
