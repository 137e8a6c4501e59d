// A client on the types from /openapi.json. It is only compiled.
import type { components, operations } from "./api";

type Schemas = components["schemas"];
type Json<T> = { content: { "application/json": T } };
type Move = operations["makeMove"];

declare function post(body: Move["requestBody"]): Promise<Move["responses"][200]>;

async function ask(message: Schemas["ClientMessage"]): Promise<Schemas["ServerMessage"]> {
  const body: Json<typeof message> = { content: { "application/json": message } };
  return (await post(body)).content["application/json"];
}

// Whatever has a default may be left out.
export const room: Schemas["NewRoom"] = { board: ["HM", "HH"], series: { races: 3 } };
export const world: Schemas["NewWorld"] = {};
export const seat: Schemas["NewSeat"] = { name: "Bo" };
export const records: Schemas["Records"] = { bests: { expert: { helped: { time: 99_000 } } } };
export const change: Schemas["MeChange"] = { prefs: { sound: false } };
await ask({ type: "flag", row: 0, col: 0 });

const reply = await ask({ type: "board" });
if (reply.type === "board") {
  reply.board satisfies string[];
  reply.settings.countdown satisfies number;
  reply.settings.series satisfies { final: number } | null;
  // @ts-expect-error: only an update has cells
  reply.cells;
} else if (reply.type === "update") {
  reply.cells satisfies [number, number, string][];
  reply.id satisfies string | number | undefined;
  // @ts-expect-error: it is left out unless true
  reply.more satisfies boolean;
}

declare const ended: Schemas["EndedRound"];
ended.bbbv_left satisfies number;
// @ts-expect-error: only a race has it
ended.post_mortem[0].team satisfies string;

// @ts-expect-error: no such message
await ask({ type: "dig", row: 0, col: 0 });
// @ts-expect-error: no column
await ask({ type: "reveal", row: 0 });
// @ts-expect-error: no such role
await ask({ type: "role", role: "host" });
