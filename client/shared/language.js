// Choosing a language. The server words the page, so the choice is a cookie, and takes a reload.

import { address, make } from "./dom.js";
import { t } from "./words.js";

const COOKIE = "sweeproom_language";
const YEAR = 365 * 24 * 3600;

const chosen = () => document.cookie.match(`(?:^|; )${COOKIE}=([\\w-]+)`)?.[1] ?? "";

/**
 * The address of this page once a language is chosen. It names the language only where cookies are
 * refused, or else whoever was sent a copy of it would not get their own.
 * @param {string} language empty for the browser's
 */
function choose(language, lifetime = "") {
  document.cookie = `${COOKIE}=${language}; path=${address("").pathname}; samesite=lax${lifetime}`;
  const url = new URL(location.href);
  if (chosen() === language) url.searchParams.delete("lang");
  else url.searchParams.set("lang", language);
  history.replaceState(history.state, "", url);
}

/** Stay in the language of a link's `?lang=`, until the browser is closed. */
export function keepLanguage() {
  const { lang } = document.documentElement;
  if (new URLSearchParams(location.search).has("lang") && chosen() !== lang) choose(lang);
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
    choose(picker.value, `; max-age=${YEAR}`);
    location.reload();
  };
  return picker;
}
