// The protocol's types, for the page and for the npm package. docs/messages.md explains the fields.

export type Cell = [row: number, col: number];
export type Run = [row: number, col: number, text: string];
export type Status = "ready" | "playing" | "won" | "lost";
export type Role = "player" | "spectator";

export interface Seat {
  id: string; name: string; color: number; role: Role; online: boolean;
  unclaimed?: boolean; muted?: boolean; asking?: boolean; demoted?: boolean; admin?: boolean;
  bot?: boolean; ready?: boolean; http?: boolean; entrant?: boolean;
}

export interface Rules {
  host: string; locked: boolean; closed: boolean; strict: boolean; slow: number; bans: number;
  listed?: boolean; title?: string;
}

export interface SeriesSettings { races: number | null; pause: number | null; final: number }

export interface RaceSettings {
  mode?: "coop" | "race"; teams?: number | null; countdown?: number; freeze?: number;
  time_limit?: number | null; cutoff?: number | null; open_view?: boolean; series?: SeriesSettings | null;
}

/** As a client gives them. */
export interface Settings extends Omit<RaceSettings, "series"> {
  preset?: "beginner" | "intermediate" | "expert"; rows?: number; cols?: number; mines?: number;
  board?: string | readonly string[] | (string | number)[][]; start?: Cell | null;
  lives?: number | null; seed?: string | number | null; no_guess?: boolean; hints?: boolean;
  series?: Partial<SeriesSettings> | null;
}

export interface NewRoom extends Settings {
  id?: string; strict?: boolean; slow?: number; listed?: boolean; title?: string;
  daily?: boolean; date?: string; practice?: boolean;
}

/** As the server shows them. */
export interface PublicSettings extends RaceSettings {
  lives: number | null; no_guess: boolean; hints: boolean; given: boolean;
  seeded?: boolean; chosen_by?: string | null; daily?: string; practice?: boolean;
}

export interface Round {
  round: number; rows: number; cols: number; mines: number; status: Status; lives: number | null;
  flags: number; left: number; started_at: number | null; ended_at: number | null; settings: PublicSettings;
}

export interface Update extends Pick<Round, "status" | "lives" | "flags" | "left"> {
  by: string; action: "reveal" | "flag" | "chord"; row: number; col: number; seq: number; at: number; cells: Run[];
}

export interface Chat { by: string; name: string; at: number; text: string }

/** What a `text` or a `message` says, for a client that words it in another language. */
export interface Phrase { code: string; values?: Record<string, string | number> }

export interface Refusal {
  code: string; message: string; field?: string; retry_after?: number; choices?: string[]; advice?: string;
  phrases?: Phrase[]; status?: number;
}

export interface Team {
  team: string; players: string[]; status: Status; left: number; lives: number | null;
  frozen_until: number | null; time: number | null; rank: number | null; mines_hit: number;
  wins: number; reason: string | null; names: string[];
}

export interface SeriesRow {
  team: string; names: string[]; rank: number; points: number; played: number; wins: number;
  time: number; final: number | null;
}

export interface Series {
  race: number; races: number | null; phase: "heats" | "final" | "over"; next_at: number | null;
  table: SeriesRow[]; finalists: string[];
}

export interface RaceState {
  phase: "lobby" | "countdown" | "running" | "over"; starts_at: number | null; ends_at: number | null;
  teams: Team[]; unranked?: string | null; series?: Series | null;
}

export type State = "connecting" | "online" | "reconnecting" | "ended";

/** What a listener can hear, by `type`. */
export interface Messages {
  welcome: Round & Rules & {
    you: Seat & { token: string; identified?: boolean; known?: boolean };
    players: Seat[]; chat: Chat[]; now: number; seq: number; cells: Run[];
    race?: RaceState | null; team?: string | null;
  };
  update: Update;
  round: Round & { by: string; seq: number; cells: Run[] };
  board: Round & { seq: number; board: string[] };
  race: RaceState;
  player: { by: string; player: Seat; removed?: boolean; purged?: boolean };
  room: Rules & { by: string };
  chat: Chat;
  hint: {
    by: string; kind: "safe" | "mine" | "guess"; row: number; col: number; risk: number; exact: boolean;
    because: Cell[]; text: string; phrases?: Phrase[]; local?: boolean;
  };
  laying: { by: string; on: boolean; failed?: boolean };
  point: { by: string; row: number; col: number };
  cursors: { cursors: [seat: string, row: number, col: number][] };
  notice: { text: string; at: number };
  ack: { seq: number };
  pong: { now: number };
  error: Refusal;
  /** The client's own. */
  connection: { state: State; reason?: Refusal };
}

export type Message<T extends keyof Messages = keyof Messages> = {
  [K in T]: Messages[K] & { type: K; id?: string | number };
}[T];

type Move = { row: number; col: number; round?: number };

/** What a client may send, by `type`: its fields, and the types of its reply. */
export interface Requests {
  reveal: [Move & { first?: boolean }, "update" | "ack"];
  flag: [Move & { on?: boolean }, "update" | "ack"];
  chord: [Move & { marks?: Cell[] }, "update" | "ack"];
  restart: [{ settings?: Settings; round?: number }, "round"];
  board: [{}, "board"];
  hint: [{}, "hint"];
  chat: [{ text: string; once?: boolean }, "chat" | "ack"];
  point: [{ row: number; col: number }, "point"];
  rename: [{ name: string }, "player" | "ack"];
  leave: [{}, "player"];
  role: [{ role: Role; player?: string }, "player" | "ack"];
  ask: [{ on?: boolean }, "player" | "ack"];
  mute: [{ player: string; on?: boolean }, "player" | "ack"];
  kick: [{ player: string; ban?: boolean; purge?: boolean }, "player"];
  unban: [{}, "room" | "ack"];
  lock: [{ on?: boolean; closed?: boolean }, "room" | "ack"];
  rules: [{ strict?: boolean; slow?: number; listed?: boolean; title?: string }, "room" | "ack"];
  host: [{ player: string }, "room" | "ack"];
  team: [{ team: string; player?: string }, "race"];
  start: [{ round?: number; ranked?: boolean }, "race"];
  finish: [{ round?: number }, "race"];
  ready: [{ on?: boolean }, "player" | "ack"];
  follow: [{ team: string | null }, "welcome"];
  ping: [{}, "pong"];
}

export type Outgoing = { type: string; id?: string; [field: string]: unknown };
