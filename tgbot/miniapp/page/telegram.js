// The bridge to the Telegram app that this page is in. No other module knows how it works.

const launch = new URLSearchParams(location.hash.slice(1));
const fields = new URLSearchParams(launch.get("tgWebAppData") ?? "");
/** @type {any} */
const host = window;
/** @type {Map<string, (data: any) => void>} */
const listeners = new Map();

export const initData = launch.get("tgWebAppData") ?? "";
export const startParam = fields.get("start_param") ?? "";
/** @type {{ id?: number, language_code?: string, allows_write_to_pm?: boolean }} */
export const user = parse(fields.get("user"));

/** @param {unknown} json */
function parse(json) {
  try {
    return JSON.parse(String(json)) ?? {};
  } catch {
    return {};
  }
}

/** A Telegram app ignores an event that it is too old for. */
function post(/** @type {string} */ eventType, eventData = {}) {
  if (host.TelegramWebviewProxy) {
    host.TelegramWebviewProxy.postEvent(eventType, JSON.stringify(eventData));
  } else if (parent !== window) {
    // The Content-Security-Policy has settled who the parent can be.
    parent.postMessage(JSON.stringify({ eventType, eventData }), "*");
  }
}

/** @param {string} eventType @param {unknown} eventData */
function receive(eventType, eventData) {
  listeners.get(eventType)?.(eventData ?? {});
}

/** @param {Record<string, string>} colors */
function setTheme(colors) {
  const root = document.documentElement;
  for (const [name, color] of Object.entries(colors)) {
    root.style.setProperty(`--tg-${name.replaceAll("_", "-")}`, color);
  }
  const green = parseInt(colors.bg_color?.slice(3, 5), 16);
  const dark = isNaN(green) ? matchMedia("(prefers-color-scheme: dark)").matches : green < 128;
  root.dataset.theme = dark ? "dark" : "light";
}

/** @param {string} area */
function setInsets(area) {
  return (/** @type {Record<string, number>} */ insets) => {
    for (const side of ["top", "right", "bottom", "left"]) {
      document.documentElement.style.setProperty(`--${area}-${side}`, `${insets[side] ?? 0}px`);
    }
  };
}

/** @param {{ onBack: () => void, onVisible: (visible: boolean) => void }} handlers */
export function start({ onBack, onVisible }) {
  host.Telegram = { WebView: { receiveEvent: receive } };
  host.TelegramGameProxy = { receiveEvent: receive };
  addEventListener("message", ({ source, data }) => {
    const { eventType, eventData } = source === parent ? parse(data) : {};
    receive(eventType, eventData);
  });
  listeners.set("theme_changed", (data) => setTheme(data.theme_params ?? {}));
  listeners.set("safe_area_changed", setInsets("device"));
  listeners.set("content_safe_area_changed", setInsets("controls"));
  listeners.set("back_button_pressed", onBack);
  listeners.set("visibility_changed", (data) => onVisible(Boolean(data.is_visible)));

  setTheme(parse(launch.get("tgWebAppThemeParams")));
  post("web_app_ready");
  post("web_app_expand");
  post("web_app_setup_swipe_behavior", { allow_vertical_swipe: false });
  for (const what of ["theme", "safe_area", "content_safe_area"]) post(`web_app_request_${what}`);
}

/** @param {boolean} shown */
export function showBackButton(shown) {
  post("web_app_setup_back_button", { is_visible: shown });
}

/** @param {"light" | "medium" | "success" | "warning" | "error"} kind */
export function vibrate(kind) {
  const impact = { type: "impact", impact_style: kind };
  const notification = { type: "notification", notification_type: kind };
  post(
    "web_app_trigger_haptic_feedback",
    ["light", "medium"].includes(kind) ? impact : notification,
  );
}

/** @param {string} path On t.me. */
export function openLink(path) {
  post("web_app_open_tg_link", { path_full: path });
}

/** The bot needs this to tell a player of their turn once they have closed the app. */
export function askToWrite() {
  if (!user.allows_write_to_pm) post("web_app_request_write_access");
  user.allows_write_to_pm = true;
}
