// Calls to the page's server side, which is webchat.py.

/**
 * @typedef {object} View
 * @property {string} run
 * @property {number} now
 * @property {{ id: number, name: string, username: string }} bot
 * @property {{ id: number, name: string, language: string }[]} users
 * @property {number | null} me
 * @property {string} language
 * @property {Chat[]} chats
 */

/**
 * @typedef {object} Chat
 * @property {number} id
 * @property {number | null} thread
 * @property {"group" | "private"} kind
 * @property {string} title
 * @property {string[]} members
 * @property {boolean} hasBot
 * @property {Record<string, string>} commands
 * @property {Button | null} appButton The menu button, if it opens a Mini App.
 * @property {Message[]} messages
 * @property {number | null} prompt The id of the ForceReply that awaits this user's answer.
 */

/**
 * @typedef {object} Message
 * @property {number} id
 * @property {{ id: number, name: string }} sender
 * @property {boolean} ephemeral
 * @property {number} sentAt
 * @property {string} text
 * @property {Entity[]} entities
 * @property {boolean} mentionsMe
 * @property {Button[][]} keyboard
 * @property {string} summary
 * @property {{ name: string, summary: string } | null} quote
 * @property {string | null} placeholder
 * @property {{ src: string, width: number, height: number } | null} photo
 * @property {Attachment | null} document
 */

/**
 * @typedef {{ offset: number, length: number } & (
 *   | { type: "bold" | "italic" | "underline" | "strikethrough" | "code" | "pre" | "blockquote" }
 *   | { type: "bot_command" | "url" | "expandable_blockquote" }
 *   | { type: "text_link", url: string }
 *   | { type: "text_mention", user: { id: number } }
 *   | { type: "date_time", unix_time: number, date_time_format: string }
 * )} Entity
 */

/**
 * @typedef {object} Button
 * @property {string} text
 * @property {string | null} url
 * @property {string | null} web_app
 * @property {string | null} style
 */

/** @typedef {{ url: string, themes: Record<"light" | "dark", Record<string, string>> }} Launch */
/** @typedef {{ href: string, name: string, size: number }} Attachment */
/** @typedef {{ toast: string | null, alert?: string | null, url?: string | null }} Answer */

/**
 * What each action answers with.
 * @typedef {{
 *   view: View,
 *   launch: Launch,
 *   press: { press: string },
 *   answer: Answer & { answered: boolean },
 * } & Record<"say" | "upload" | "follow" | "allow-writing" | "add-bot", object>} Results
 */

const ANSWER_POLL_MS = 40;
const ANSWER_WAIT_MS = 15_000;

/** @param {number} ms */
export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * @template {keyof Results} A
 * @param {A} action
 * @param {object} body
 * @param {AbortSignal} [signal]
 * @returns {Promise<Results[A]>}
 */
export async function call(action, body, signal) {
  const response = await fetch(`api/${action}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
    signal,
  }).catch(() => {
    throw new Error("The demo is not running.");
  });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

/**
 * @param {Results["press"]} press
 * @returns {Promise<Answer>}
 */
export async function answerTo(press) {
  for (const end = Date.now() + ANSWER_WAIT_MS; Date.now() < end; await pause(ANSWER_POLL_MS)) {
    const answer = await call("answer", press);
    if (answer.answered) return answer;
  }
  return { toast: "The bot did not answer." };
}

/**
 * @param {File} file
 * @returns {Promise<string>}
 */
export function base64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}
