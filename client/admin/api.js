// The admin token, and the requests that carry it.

import { request } from "../shared/request.js";
import { explain } from "../shared/refusals.js";

const KEY = "sweeproom:admin";

export let token = "";
try {
  token = sessionStorage.getItem(KEY) ?? "";
} catch {
  // Storage is blocked, so the token lasts as long as the page.
}

/** @param {string} given empty to sign out */
export function keepToken(given) {
  token = given;
  try {
    if (given) sessionStorage.setItem(KEY, given);
    else sessionStorage.removeItem(KEY);
  } catch {
    // As above.
  }
}

/** @type {(method: string, path: string, body?: object, bearer?: string) => Promise<any>} */
export const asAdmin = (method, path, body, bearer = token) =>
  request(method, `api/${path}`, body, { Authorization: `Bearer ${bearer}` });

/** An operator is best served by the server's own words, if it was the server that refused. @param {Refusal} refusal */
export const word = (refusal) => refusal.message?.replaceAll("`", "") || explain(refusal);
