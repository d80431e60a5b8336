// The shapes of what the server sends. tgbot/miniapp/views/ makes them.

/**
 * @typedef {{ name: string, face: string, number: number | null, color?: string, draws?: number,
 *   skips?: boolean, reverses?: boolean, skipsAll?: boolean, sheds?: boolean, flips?: boolean,
 *   swaps?: boolean, shuffles?: boolean, hunts?: boolean, namesColor?: boolean,
 *   custom?: boolean, wild?: boolean }} Face
 * @typedef {{ language: string, words: Record<string, string>, deck: Record<string, Face>,
 *   about: Record<string, string>,
 *   reactions: { emoji: string, name: string }[], languages: Record<string, string> }} Words
 */

/** @typedef {Record<string, string | number>} Choices */
/** @typedef {{ name: string, key: string, view: any }} Page */

/**
 * A button. It has one of `command`, `sheet`, `share`, `key`, `home`, `back` and `run`.
 * @typedef {object} Action
 * @property {string} label
 * @property {string} [command]
 * @property {Record<string, unknown>} [fields]
 * @property {string} [sheet]
 * @property {string} [share] A path on t.me.
 * @property {string} [key] Of another page.
 * @property {Choices} [choices] What that page is to show.
 * @property {boolean} [home]
 * @property {boolean} [back] It says that the player is no longer away.
 * @property {(text?: string) => void} [run] For the page's own buttons.
 * @property {string} [ask] A question to put first.
 * @property {string} [yes] The answer to that question, if it is not the label.
 * @property {string} [style]
 * @property {string} [color]
 * @property {boolean} [chosen]
 * @property {boolean} [off]
 */

/**
 * @typedef {{ kind: string, label?: string, about?: string, value?: string, actions: Action[] }} Row
 * @typedef {{ heading: string, rows: Row[] }} Section
 * @typedef {{ name: string, title: string, sections: Section[], result?: BetweenRounds,
 *   chart?: import("./chart.js").Chart }} Sheet
 */

/**
 * @typedef {{ length: number, endsAt?: number, left?: number }} Clock
 * @typedef {{ player: number, name: string, count: number, held: string, total: string | null,
 *   uno: boolean, place: number | null, gone: boolean, away: boolean, side: number | null,
 *   knockedOut: boolean, inDanger: boolean }} Seat
 * @typedef {{ text: string, dealer: number, draws: { player: number, card: string }[][] }} Opening
 * @typedef {{ seats: Seat[], turn: number, direction: number, discards: string[], played: number,
 *   top: string, color: string | null, number: number | null, owed: number, racer: number | null,
 *   owesColor: boolean, flipped: boolean, mercy: number,
 *   turnClock: Clock | null, roundClock: Clock | null, opening: Opening | null }} Round
 * @typedef {{ naming: string, answers: { kind: string, label: string, color?: string }[] }} Way
 * @typedef {{ command: string, others: string[], ways: Way[][] }} Plays
 * @typedef {{ seat: number | null, cards: string[], yourTurn: boolean, alert: boolean,
 *   hurry: string | null,
 *   status: string, advice: string, plays: Record<string, Plays>, colors: Action[],
 *   backs: string[][], pileBack: string | null,
 *   buttons: { left?: Action, middle?: Action, right?: Action } }} Hand
 */

/**
 * @typedef {{ player: number, name: string, tag: string | null, side: number | null }} Guest
 * @typedef {{ player: number, name: string, place: number | null, cards: string[], points: number,
 *   won: boolean, remarks: string }} HandLeft
 * @typedef {{ heading: string, target: number,
 *   lines: { rank: number, name: string, total: number, gained: number }[] }} Standings
 * @typedef {{ headline: string, notes: string[], hint?: string, actions: Action[], won?: boolean,
 *   players?: Guest[], hands?: HandLeft[], standings?: Standings, flipped?: boolean,
 *   links?: Action[], matchOver?: boolean }} BetweenRounds
 */

/**
 * During a round it has `round` and `hand`, and otherwise `between`.
 * @typedef {{ key: string, name: string, title: string, phase: string, turn: number, deal: number,
 *   sides: string[][], me: number | null, awaitsTouch: boolean, sheet: Sheet | null,
 *   question: { text: string, actions: Action[] } | null,
 *   round: Round | null, hand?: Hand, between?: BetweenRounds }} TableView
 * @typedef {{ index: number, what: string, seat: number, other: number | null, count: number,
 *   cards: string[], text: string }} GameEvent
 * @typedef {{ key: string, name: string, players: string, status: string,
 *   yourTurn: boolean }} HomeEntry
 * @typedef {{ greeting: string, actions: Action[], tables: HomeEntry[], sheets: HomeEntry[] }} HomeView
 */

/**
 * @typedef {{ type: "table", view: TableView, events: GameEvent[], first: boolean, now: number }} TableMessage
 * @typedef {TableMessage
 *   | { type: "home", view: HomeView }
 *   | ({ type: "page" } & Page)
 *   | ({ type: "words" } & Words)
 *   | { type: "log", deal: number, events: GameEvent[] }
 *   | { type: "match", deal: number, blocks: import("./blocks.js").Block[] }
 *   | { type: "turn", key: string | null }
 *   | { type: "reaction", player: number, reaction: number }
 *   | { type: "done", id: string, text: string, refused: boolean }
 *   | { type: "toast" | "refused", text: string, retry?: boolean }
 *   | { type: "reload" | "pong" }} Message
 */

export {};
