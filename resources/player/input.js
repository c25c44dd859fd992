// Keys, swipes and buttons, in a tab of their own or in another site's frame.

import { byId } from "./dom.js";

/** @import { Move } from "./types.js" */

/** By their place on the keyboard, whatever is printed there. @type {Record<string, Move>} */
const STEERING = { KeyW: "U", KeyS: "D", KeyA: "L", KeyD: "R" };
/** @type {Record<string, Move>} */
const ARROWS = { ArrowUp: "U", ArrowDown: "D", ArrowLeft: "L", ArrowRight: "R" };
/** @type {Record<string, string>} */
const COMMANDS = {
  z: "undo",
  u: "undo",
  backspace: "undo",
  r: "restart",
  h: "hint",
  b: "back",
  l: "levels",
  f: "zoom",
  "?": "rules",
  n: "next",
  enter: "next",
  " ": "next",
};
/** How many heights of a text each key scrolls it. @type {Record<string, number>} */
const SCROLLING = { PageUp: -0.8, PageDown: 0.8, Home: -1000, End: 1000 };
const SWIPE_PIXELS = 22;

/** @param {(move: Move) => void} steer @param {Record<string, () => void>} commands */
export function listen(steer, commands) {
  addEventListener("keydown", (event) => press(event, steer, commands));
  for (const button of document.querySelectorAll("button")) {
    const { move, command } = button.dataset;
    if (!move && !command) continue;
    button.addEventListener("click", (event) => {
      if (event.detail) button.blur(); // or Enter would press it again, and not go on
      if (command) commands[command]();
      else steer(/** @type {Move} */ (move));
    });
  }
  swipes(byId("stage"), steer);
  // A frame gets no keys until it has the focus.
  addEventListener("pointerdown", () => window.focus(), true);
  window.focus();
}

/**
 * @param {KeyboardEvent} event @param {(move: Move) => void} steer
 * @param {Record<string, () => void>} commands
 */
function press(event, steer, commands) {
  // A Korean layout types no Latin letters, so there a key's place stands in.
  const isLatin = /^[ -~]+$/.test(event.key) && event.key !== "Process";
  const key = (isLatin ? event.key : event.code.replace("Key", "")).toLowerCase();
  const held = event.ctrlKey || event.metaKey;
  if (event.altKey || (held && key !== "z")) return;
  const move = held ? undefined : (ARROWS[event.key] ?? STEERING[event.code]);
  const sheet = document.querySelector("dialog[open]");
  if (move) {
    event.preventDefault();
    if (sheet) browse(sheet, move);
    else steer(move);
    return;
  }
  if (Object.hasOwn(SCROLLING, event.key)) {
    event.preventDefault();
    const text = sheet?.querySelector(".scroller") ?? byId("story");
    text.scrollBy(0, SCROLLING[event.key] * text.clientHeight);
    return;
  }
  const pressesButton = event.target instanceof HTMLButtonElement && ["enter", " "].includes(key);
  if (sheet || pressesButton) return;
  const command = Object.hasOwn(COMMANDS, key) ? COMMANDS[key] : "";
  if (command) event.preventDefault();
  if (command && (!event.repeat || command === "undo")) commands[command]();
}

/** In a sheet, the arrows go from level to level, or else scroll it. @param {Element} sheet @param {Move} move */
function browse(sheet, move) {
  const cards = [...sheet.querySelectorAll("li button")];
  if (!cards.length) {
    sheet.querySelector(".scroller")?.scrollBy(0, { U: -60, D: 60, L: 0, R: 0 }[move]);
    return;
  }
  const columns = getComputedStyle(byId("cards")).gridTemplateColumns.split(" ").length;
  const at = cards.indexOf(/** @type {Element} */ (document.activeElement));
  const card = cards[at < 0 ? 0 : at + { U: -columns, D: columns, L: -1, R: 1 }[move]];
  if (card instanceof HTMLElement) card.focus();
}

/** One move a swipe, as soon as its way is clear. @param {HTMLElement} area @param {(move: Move) => void} steer */
function swipes(area, steer) {
  /** @type {PointerEvent | null} */
  let down = null;
  area.addEventListener("pointerdown", (event) => {
    down = event.button === 0 ? event : null;
  });
  const track = (/** @type {PointerEvent} */ event) => {
    if (event.pointerId !== down?.pointerId) return;
    const [x, y] = [event.clientX - down.clientX, event.clientY - down.clientY];
    const isSwipe = event.type !== "pointercancel" && Math.hypot(x, y) >= SWIPE_PIXELS;
    if (isSwipe || event.type !== "pointermove") down = null;
    if (isSwipe) steer(Math.abs(x) > Math.abs(y) ? (x < 0 ? "L" : "R") : y < 0 ? "U" : "D");
  };
  addEventListener("pointermove", track);
  addEventListener("pointerup", track);
  addEventListener("pointercancel", track);
  // Some phones scroll the page around a frame in spite of touch-action.
  area.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
}
