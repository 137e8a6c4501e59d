// What the page hears beyond a room's messages: a world's, and those that it tells to itself.

import type { Run } from "sweeproom/protocol";

declare module "sweeproom/protocol" {
  interface Messages {
    view: { row: number; col: number; rows: number; cols: number; cells: Run[] };
    spawn: { row: number; col: number };
    /** The server no longer knows our player. */
    forgotten: {};
    /** Of a countdown. */
    tick: { seconds: number };
    /** A move of ours. */
    unplayed: { action: string; row: number; col: number; round: number; why: string; isSure: boolean };
  }
}
