// Types that every module may name, for the checker. No page loads this file.

/**
 * @typedef {import("sweeproom/protocol").Cell} Cell
 * @typedef {import("sweeproom/protocol").Run} Run
 * @typedef {import("sweeproom/protocol").Status} Status
 * @typedef {import("sweeproom/protocol").Role} Role
 * @typedef {import("sweeproom/protocol").Seat} Seat
 * @typedef {import("sweeproom/protocol").Rules} Rules
 * @typedef {import("sweeproom/protocol").Settings} Settings
 * @typedef {import("sweeproom/protocol").Outgoing} Outgoing
 * @typedef {import("sweeproom/protocol").Round} Round
 * @typedef {import("sweeproom/protocol").Chat} Chat
 * @typedef {import("sweeproom/protocol").Refusal} Refusal
 * @typedef {import("sweeproom/protocol").Phrase} Phrase
 * @typedef {import("sweeproom/protocol").Update} Update
 * @typedef {import("sweeproom/protocol").RaceSettings} RaceSettings
 * @typedef {import("sweeproom/protocol").SeriesSettings} SeriesSettings
 * @typedef {import("sweeproom/protocol").Team} Team
 * @typedef {import("sweeproom/protocol").SeriesRow} SeriesRow
 * @typedef {import("sweeproom/protocol").Series} Series
 * @typedef {import("sweeproom/protocol").RaceState} RaceState
 */

/**
 * @typedef {{id: string, name: string, color: number, opened: number, flags: number,
 *   wrong_flags: number, mines_hit: number, hints: number, moves?: number}} Tally
 * @typedef {{seq: number, by: string, row: number, col: number, cause: string, text: string,
 *   phrases?: Phrase[], cell: Cell | null, flagged_by: string | null, team?: string}} MineHit
 * @typedef {Round & {cells: Run[], start: Cell | null, bbbv: number, bbbv_left: number, players: Tally[],
 *   post_mortem: MineHit[], standings?: Standing[] | null, team?: string,
 *   board: string[], withheld_until?: number | null, unranked?: string | null}} EndedRound
 * @typedef {Team} Standing
 * @typedef {Series & {first: number, rounds: number[], results: Standing[][]}} SeriesResults
 */

/** @typedef {import("sweeproom/protocol").Messages} Messages */

/**
 * @template {keyof Messages} [T=keyof Messages]
 * @typedef {import("sweeproom/protocol").Message<T>} Message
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
 * @typedef {import("../board/past.js").Past | import("./connection.js").Connection} Mirror
 * @typedef {import("../room/moves.js").Aim} Aim
 * @typedef {import("../room/moves.js").Moves} Moves
 * @typedef {import("../room/room.js").Room} Room
 * @typedef {import("../room/voice.js").Voice} Voice
 * @typedef {import("./player.js").Me} Me
 * @typedef {import("./player.js").Best} Best
 * @typedef {import("./player.js").DailyTable} DailyTable
 * @typedef {"dig" | "flag" | "chord" | "point" | "question"} Action
 */
