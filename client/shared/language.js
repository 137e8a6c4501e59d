// Choosing a language. The server words the page, so the choice is a cookie, and takes a reload.

import { address, make } from "./dom.js";
import { t } from "./words.js";

// Apart, so that a friend's link does not erase what was picked.
const [PICKED, LINKED] = ["sweeproom_language", "sweeproom_link_language"];
const YEAR = 365 * 24 * 3600;

/** Whether the browser took it. @type {(name: string, language: string, seconds?: number) => boolean} */
function setCookie(name, language, seconds) {
  const lifetime = seconds === undefined ? "" : `; max-age=${seconds}`;
  document.cookie = `${name}=${language}; path=${address("").pathname}; samesite=lax${lifetime}`;
  return document.cookie.split("; ").includes(`${name}=${language}`);
}

/**
 * The address names the language only where cookies are refused, or else whoever was sent a copy of
 * it would not get their own.
 * @type {(cookie: string, language: string, seconds?: number) => void}
 */
function choose(cookie, language, seconds) {
  const url = new URL(location.href);
  if (setCookie(cookie, language, seconds) || !language) url.searchParams.delete("lang");
  else url.searchParams.set("lang", language);
  history.replaceState(history.state, "", url);
}

/** Stay in the language of a link's `?lang=`, until the browser is closed. */
export function keepLanguage() {
  if (new URLSearchParams(location.search).has("lang")) choose(LINKED, document.documentElement.lang);
}

/** Each language is named in itself, for someone who cannot read this one. */
export function languagePicker() {
  const { lang, dataset } = document.documentElement;
  const options = `${dataset.languages}`.split(" ").map((value) => {
    const [first, ...rest] = new Intl.DisplayNames(value, { type: "language" }).of(value) ?? value;
    return make("option", { value, lang: value, selected: value === lang }, first.toUpperCase() + rest.join(""));
  });
  const picker = make("select", { ariaLabel: t("language") }, ...options, make("option", { value: "" }, t("browser-language")));
  picker.onchange = () => {
    setCookie(LINKED, "", 0);
    choose(PICKED, picker.value, YEAR);
    location.reload();
  };
  return picker;
}
