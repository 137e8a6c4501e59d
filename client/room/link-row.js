// A link to pass on, with the button that copies it.

import { copy } from "../shared/copy.js";
import { address, make, publicAddress } from "../shared/dom.js";
import { rich, t } from "../shared/words.js";

/** For a QR code's route. Behind a proxy that strips its sub-path, only we know the server's address. */
export const BASE = `?${new URLSearchParams({ base: address("").href })}`;

/** @type {(id: string, ariaLabel: string, value: string, state: HTMLElement) => {element: HTMLElement, copyLink: () => void}} */
export function linkRow(id, ariaLabel, value, state) {
  const field = make("input", { id, ariaLabel, value, readOnly: true, dir: "ltr" });
  async function copyLink() {
    field.select();
    state.textContent = (await copy(value)) ? t("invite-copied") : t("invite-not-copied");
  }
  const button = make("button", { className: "primary", onclick: copyLink }, t("invite-copy"));
  return { element: make("div", { className: "row" }, field, button), copyLink };
}

export const localWarning = () =>
  make(
    "p",
    { className: "quiet", hidden: !/^(localhost|127\.[\d.]+|\[::1\])$/.test(publicAddress("").hostname) },
    ...rich("invite-local", { option: make("code", { dir: "ltr" }, "--host 0.0.0.0") }),
  );
