// The screens of the pages other than a table and home, by the name that the server gives.

import * as league from "./league.js";
import * as replay from "./replay.js";
import * as sheet from "./score-sheet.js";

/** @import { Child } from "./dom.js" */

/**
 * @typedef {object} PageScreen
 * @property {(view: any) => Child} draw The bar, and all that is under it.
 * @property {(view: any, isFirst: boolean) => void} [receive] Called before a new view is drawn.
 * @property {(event: KeyboardEvent) => void} [onKey]
 * @property {(name: string, fields: object) => boolean} [command] If it sends commands by itself.
 * @property {(answer: any) => boolean} [takeAnswer] Returns true if nothing more is to be said.
 */

/** @type {Record<string, PageScreen>} */
export const PAGES = { league, replay, sheet };
