// The shapes of a score sheet's view, and of what the page keeps for it.

/** @import { Action, Face, Row, Sheet } from "./types.js" */

/**
 * tgbot/miniapp/views/scorepad/ makes these.
 * @typedef {"light" | "dark"} Side
 * @typedef {{ key: string, name: string, points: number, face: Face }} ScoringCard
 * @typedef {{ cards: ScoringCard[], colors: string[], knockout: number, most: number,
 *   unlikely: number }} Deck
 * @typedef {{ seats: { id: number, name: string }[], start: number, total: number,
 *   outlook: string, part: number | null, leads: boolean, gone: boolean }} Column
 * @typedef {{ headline: string, notes: string[], actions: Action[], rows: Row[] }} Prompt
 * @typedef {{ waiting: { seat: number, question: string }[], note: string }} DealerDraw
 */

/**
 * A row of the grid. The coming round has a `serial`, and a saved one has `scores`.
 * @typedef {{ number: number, seats: number[], marks: Record<string, string>,
 *   cards: Record<string, string[]>, timeUp: boolean, side: Side | null, dealer: number | null,
 *   serial?: number, text?: string, scores?: Record<string, number>, winners?: number[],
 *   scoresOnly?: boolean, unsent?: string[] }} ScoreRound
 */

/**
 * @typedef {{ language: string, setup: string, step: number, serial: number, numbering: number, me: number | null,
 *   mayChange: boolean, over: boolean, byTotal: boolean, winnerScores: boolean, columns: Column[],
 *   count: number, drawn: Record<string, string>[], rows: ScoreRound[], coming: ScoreRound | null,
 *   decks: { light: Deck, dark?: Deck }, draw: DealerDraw | null, prompt: Prompt | null,
 *   extras: Action[], timer: { endsAt: number | null, rang: string | null, timeUp: string } | null,
 *   undo: (Action & { own: boolean }) | null, redo: Action | null, news: string[], successor: string | null,
 *   sheet: Sheet | null, now: number, connected: boolean }} ScoreView
 */

/**
 * An entry names its round for good. tgbot/miniapp/entries.py reads it.
 * @typedef {{ kind: string, cards?: string[], points?: number }} TappedHand
 * @typedef {{ number: number, serial: number | null, numbering: number,
 *   hands: Record<string, TappedHand>, time_up: boolean, side: Side | null,
 *   seen: Record<string, string>, seen_time_up: boolean }} Entry
 * @typedef {{ id: string, command: string, fields: any, turn: number, deal: number,
 *   at: number }} Command
 * @typedef {{ digits: string, cards: string[] }} Keys
 */

/**
 * @typedef {object} Keypad
 * @property {Entry} entry A correction gathers hands here until the round is whole again.
 * @property {number | null} seat Null while a correction asks who went out.
 * @property {boolean} byTotal
 * @property {boolean} goesOn Whether Next opens another hand that is missing.
 * @property {boolean} scoresOnly
 */

export {};
