// One run of a Mini App: what it is told, and what is done about each of its requests.

import { connect } from "./bridge.js";
import { $ } from "./dom.js";
import { closeSheet, isMinimised, openSheet, paintSheet, prefersDark } from "./sheet.js";

/** @import { Launch } from "./api.js" */
/** @import { EventData, Handlers } from "./bridge.js" */

/**
 * What an app needs from the chat beneath it.
 * @typedef {object} Host
 * @property {string} name
 * @property {(address: string) => unknown} open
 * @property {() => Promise<boolean>} requestWriteAccess
 */

// The header stands above the frame, so nothing covers any of the app.
const NO_INSETS = { top: 0, bottom: 0, left: 0, right: 0 };

/**
 * @param {Launch} launch
 * @param {Host} host
 */
export function openApp({ url, themes }, host) {
  const { frame, signal } = openSheet(url, host.name, {
    back: () => send("back_button_pressed"),
    visibility: sendVisibility,
  });
  // Each is a colour, or the key of one in the theme, which then follows a change of theme.
  const colours = { header: "header_bg_color", background: "bg_color" };
  const theme = () => themes[prefersDark.matches ? "dark" : "light"];
  const showApp = () => frame.classList.add("ready");

  function paint() {
    const { header, background } = colours;
    paintSheet(theme()[header] ?? header, theme()[background] ?? background);
  }

  /**
   * @param {keyof typeof colours} part
   * @param {EventData} data
   */
  function setColour(part, { color, color_key: key }) {
    const chosen = String(color ?? key);
    if (/^#[0-9a-f]{6}$/i.test(chosen) || Object.hasOwn(theme(), chosen)) colours[part] = chosen;
    paint();
  }

  function sendTheme() {
    send("theme_changed", { theme_params: theme() });
  }

  function sendViewport() {
    const { clientWidth: width, clientHeight: height } = frame;
    send("viewport_changed", { width, height, is_expanded: true, is_state_stable: true });
  }

  function sendVisibility() {
    send("visibility_changed", { is_visible: !isMinimised() });
  }

  /** @type {Handlers} */
  const handlers = {
    web_app_request_theme: sendTheme,
    web_app_request_viewport: sendViewport,
    web_app_request_safe_area: () => send("safe_area_changed", NO_INSETS),
    web_app_request_content_safe_area: () => send("content_safe_area_changed", NO_INSETS),
    web_app_ready() {
      showApp();
      if (isMinimised()) sendVisibility(); // It was minimised while it loaded.
    },
    web_app_expand: sendViewport, // The sheet is always at its full height.
    web_app_close: closeSheet,
    web_app_setup_back_button: (data) => ($("app-back").hidden = !data.is_visible),
    web_app_set_header_color: (data) => setColour("header", data),
    web_app_set_background_color: (data) => setColour("background", data),
    // The sheet has no swipes and no bottom bar, so these two are only noted for tests to read.
    web_app_setup_swipe_behavior: (data) =>
      (frame.dataset.verticalSwipes = String(data.allow_vertical_swipe)),
    web_app_set_bottom_bar_color: (data) => (frame.dataset.bottomBarColor = String(data.color)),
    web_app_trigger_haptic_feedback() {},
    web_app_open_tg_link({ path_full: path }) {
      if (typeof path === "string" && path.startsWith("/")) host.open(`https://t.me${path}`);
    },
    async web_app_request_write_access() {
      const allowed = await host.requestWriteAccess();
      send("write_access_requested", { status: allowed ? "allowed" : "cancelled" });
    },
  };
  const send = connect(frame, handlers, signal);

  const resizes = new ResizeObserver(sendViewport);
  resizes.observe(frame);
  signal.addEventListener("abort", () => resizes.disconnect());
  prefersDark.addEventListener("change", paint, { signal });
  prefersDark.addEventListener("change", sendTheme, { signal });
  frame.addEventListener("load", showApp);
  paint();
}
