// What a link means to a Telegram app.

/**
 * @typedef {(
 *   | { kind: "web" | "start" | "app", url: string, text?: undefined }
 *   | { kind: "share", url?: undefined, text: string }
 *   | { kind: "group" | "private" | "unknown", url?: undefined, text?: undefined }
 * )} Link
 */

/**
 * @param {string} address
 * @param {string} botName
 * @returns {Link}
 */
export function readLink(address, botName) {
  const full = /^t\.me\//i.test(address) ? `https://${address}` : address;
  if (!/^https?:/i.test(full) || !URL.canParse(full)) return { kind: "unknown" };
  const { hostname, pathname, searchParams: query } = new URL(full);
  if (hostname !== "t.me") return { kind: "web", url: full };

  const path = pathname.toLowerCase().replace(/\/$/, "");
  if (["/share", "/share/url"].includes(path) && query.get("url")) {
    const lines = [query.get("url"), query.get("text")];
    return { kind: "share", text: lines.filter(Boolean).join("\n") };
  }
  if (path !== `/${botName}`) return { kind: "unknown" };
  if (query.has("startapp")) return { kind: "app", url: full };
  if (query.has("startgroup")) return { kind: "group" };
  const payload = query.get("start");
  return payload ? { kind: "start", url: `t.me/${botName}?start=${payload}` } : { kind: "private" };
}
