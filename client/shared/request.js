import { fetchJson } from "./http.js";

/**
 * A request by any method. A reply with no body is `{}`.
 * @type {(method: string, path: string, body?: object, headers?: HeadersInit) => Promise<any>}
 */
export async function request(method, path, body, headers) {
  const reply = await fetchJson(path, { method, headers, body: body && JSON.stringify(body) });
  return reply.status === 204 ? {} : reply;
}
