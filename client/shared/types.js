// Types that every module may name, for the checker. No page loads this file.

/**
 * @typedef {[row: number, col: number]} Cell
 * @typedef {[row: number, col: number, text: string]} Run
 * @typedef {"ready" | "playing" | "won" | "lost"} Status
 * @typedef {"player" | "spectator"} Role
 * @typedef {{id: string, name: string, color: number, role: Role, online: boolean,
 *   unclaimed?: boolean, muted?: boolean, asking?: boolean, demoted?: boolean, admin?: boolean,
 *   bot?: boolean, ready?: boolean, http?: boolean, entrant?: boolean}} Seat
 * @typedef {{host: string, locked: boolean, closed: boolean, strict: boolean, slow: number,
 *   bans: number, listed?: boolean, title?: string}} Rules
 * @typedef {{rows?: number, cols?: number, mines?: number, board?: string[], start?: Cell,
 *   lives?: number | null, seed?: null, no_guess?: boolean, hints?: boolean} & RaceSettings} Settings
 * @typedef {{type: string, id?: string, [field: string]: unknown}} Outgoing
 */

/**
 * @typedef {object} Round
 * @property {number} round
 * @property {number} rows
 * @property {number} cols
 * @property {number} mines
 * @property {Status} status
 * @property {number | null} lives
 * @property {number} flags
 * @property {number} left
 * @property {number | null} started_at
 * @property {number | null} ended_at
 * @property {{lives: number | null, no_guess: boolean, hints: boolean, given: boolean,
 *   seeded?: boolean, chosen_by?: string | null, daily?: string, practice?: boolean} & RaceSettings} settings
 */

/**
 * @typedef {{id: string, name: string, color: number, opened: number, flags: number,
 *   wrong_flags: number, mines_hit: number, hints: number, moves?: number}} Tally
 * @typedef {{seq: number, by: string, row: number, col: number, cause: string, text: string,
 *   cell: Cell | null, flagged_by: string | null, team?: string}} MineHit
 * @typedef {Round & {cells: Run[], start: Cell | null, bbbv: number, bbbv_left: number, players: Tally[],
 *   post_mortem: MineHit[], standings?: Standing[] | null, team?: string,
 *   board: string[], withheld_until?: number | null, unranked?: string | null}} EndedRound
 * @typedef {{by: string, name: string, at: number, text: string}} Chat
 * @typedef {{code: string, message: string, field?: string, retry_after?: number,
 *   choices?: string[], status?: number}} Refusal
 * @typedef {{by: string, action: "reveal" | "flag" | "chord", row: number, col: number,
 *   seq: number, at: number, cells: Run[]} & Pick<Round, "status" | "lives" | "flags" | "left">} Update
 */

/**
 * @typedef {{mode?: string, teams?: number | null, countdown?: number, freeze?: number,
 *   time_limit?: number | null, cutoff?: number | null, open_view?: boolean,
 *   series?: SeriesSettings | null}} RaceSettings
 * @typedef {{races: number | null, pause: number | null, final: number}} SeriesSettings
 * @typedef {{team: string, players: string[], status: Status, left: number, lives: number | null,
 *   frozen_until: number | null, time: number | null, rank: number | null, mines_hit: number,
 *   wins: number, reason: string | null, names: string[]}} Team
 * @typedef {Team} Standing
 * @typedef {{team: string, names: string[], rank: number, points: number, played: number,
 *   wins: number, time: number, final: number | null}} SeriesRow
 * @typedef {{race: number, races: number | null, phase: "heats" | "final" | "over",
 *   next_at: number | null, table: SeriesRow[], finalists: string[]}} Series
 * @typedef {Series & {first: number, rounds: number[], results: Standing[][]}} SeriesResults
 * @typedef {{phase: "lobby" | "countdown" | "running" | "over", starts_at: number | null,
 *   ends_at: number | null, teams: Team[], unranked?: string | null, series?: Series | null}} RaceState
 */

/**
 * @typedef {object} Messages
 * @property {Round & Rules & {you: Seat & {token: string, identified?: boolean, known?: boolean},
 *   players: Seat[], chat: Chat[], now: number, seq: number, cells: Run[],
 *   race?: RaceState | null, team?: string | null}} welcome
 * @property {Update} update
 * @property {Round & {by: string, seq: number, cells: Run[]}} round
 * @property {{seq: number}} ack
 * @property {Refusal} error
 * @property {{by: string, player: Seat, removed?: boolean, purged?: boolean}} player
 * @property {Rules & {by: string}} room
 * @property {{text: string}} notice
 * @property {Chat} chat
 * @property {{by: string, kind: "safe" | "mine" | "guess", row: number, col: number,
 *   because: Cell[], text: string, local?: boolean}} hint
 * @property {{by: string, on: boolean, failed?: boolean}} laying
 * @property {{by: string, row: number, col: number}} point
 * @property {{cursors: [seat: string, row: number, col: number][]}} cursors
 * @property {{now: number}} pong
 * @property {RaceState} race
 * @property {{}} forgotten the server no longer knows our player; the page tells this to itself
 * @property {{seconds: number}} tick of a countdown; so too
 * @property {{action: string, row: number, col: number, round: number, why: string,
 *   isSure: boolean}} unplayed a move of ours; the page tells this to itself too
 * @property {{row: number, col: number, rows: number, cols: number, cells: Run[]}} view
 * @property {{row: number, col: number}} spawn
 */

/**
 * @template {keyof Messages} [T=keyof Messages]
 * @typedef {{[K in T]: Messages[K] & {type: K, id?: string | number}}[T]} Message
 */

/**
 * What `room/main.js` needs of a way to play.
 * @typedef {object} Mode
 * @property {Room} room
 * @property {Moves} moves
 * @property {View} view
 * @property {Voice} voice
 * @property {string} help the module that fills the dialog
 * @property {(keyboard: Keyboard) => void} mount its own parts
 * @property {boolean} [flagsAreFinal]
 * @property {() => boolean} [showsCursor] whether others are told of it just now
 * @property {(text: string) => (Node | string)[]} [wordsOf] a line of chat
 * @property {import("../room/hints.js").Asking} [hints]
 */

/**
 * @typedef {import("../board/camera.js").Camera} Camera
 * @typedef {import("../board/markers.js").Markers} Markers
 * @typedef {import("../board/unfinished.js").Unfinished} Unfinished
 * @typedef {import("../board/view.js").View} View
 * @typedef {import("../race/race.js").Race} Race
 * @typedef {import("../race/screens.js").Screens} Screens
 * @typedef {import("../race/tries.js").Tries} Tries
 * @typedef {import("../room/keyboard.js").Keyboard} Keyboard
 * @typedef {import("../sweeproom.js").Mirror} Mirror
 * @typedef {import("../sweeproom.js").Aim} Aim
 * @typedef {import("../sweeproom.js").Moves} Moves
 * @typedef {import("../room/room.js").Room} Room
 * @typedef {import("../room/voice.js").Voice} Voice
 * @typedef {import("./player.js").Me} Me
 * @typedef {import("./player.js").Best} Best
 * @typedef {import("./player.js").DailyTable} DailyTable
 * @typedef {"dig" | "flag" | "chord" | "point"} Action
 */
