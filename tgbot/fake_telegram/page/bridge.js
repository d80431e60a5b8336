// The messages between a web client and a Mini App: JSON strings, sent with postMessage.

/** @typedef {Record<string, unknown>} EventData */
/** @typedef {Record<string, (data: EventData) => unknown>} Handlers */

/**
 * Passes the app's events to their handlers until `signal` aborts, and gives a way to answer.
 * A frame that has moved to another origin is neither heard nor told anything.
 * @param {HTMLIFrameElement} frame
 * @param {Handlers} handlers
 * @param {AbortSignal} signal
 * @returns {(eventType: string, eventData?: EventData) => void}
 */
export function connect(frame, handlers, signal) {
  const { origin } = new URL(frame.src);
  let heard = false; // Until the app has loaded, the frame has our origin and would refuse a post.

  /** @param {MessageEvent} message */
  function receive(message) {
    if (message.source !== frame.contentWindow || message.origin !== origin) return;
    heard = true;
    const { eventType, eventData } = parse(message.data);
    if (typeof eventType !== "string" || !Object.hasOwn(handlers, eventType)) return;
    handlers[eventType](Object(eventData));
  }

  addEventListener("message", receive, { signal });
  return (eventType, eventData) => {
    if (heard) frame.contentWindow?.postMessage(JSON.stringify({ eventType, eventData }), origin);
  };
}

/**
 * @param {string} text
 * @returns {EventData}
 */
function parse(text) {
  try {
    return Object(JSON.parse(text));
  } catch {
    return {}; // Telegram ignores what it cannot read.
  }
}
