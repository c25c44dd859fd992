// Keys and buttons, in a tab of their own or in another site's frame.

import { byId } from "./dom.js";

/** @import { Direction, Move } from "./types.js" */

/** @type {Record<string, Direction>} */
const MOVES = {
  w: "U",
  s: "D",
  a: "L",
  d: "R",
  arrowup: "U",
  arrowdown: "D",
  arrowleft: "L",
  arrowright: "R",
};
/** @type {Record<string, string>} */
const COMMANDS = {
  z: "undo",
  u: "undo",
  backspace: "undo",
  y: "redo",
  r: "restart",
  h: "hint",
  t: "warn",
  b: "back",
  l: "levels",
  f: "zoom",
  "?": "rules",
  n: "next",
  enter: "next",
  " ": "next",
};
/** They make the fifth move, in a kind that has one. */
const ACTION_KEYS = [" ", "x"];
/** How many heights of a text each key scrolls it. @type {Record<string, number>} */
const SCROLLING = { PageUp: -0.8, PageDown: 0.8, Home: -1000, End: 1000 };
const HOLD_MS = 350;
const REPEAT_MS = 140;
const DOUBLE_TAP_MS = 700;

/** @param {(move: Move) => void} steer @param {Record<string, () => void>} commands */
export function listen(steer, commands) {
  addEventListener("keydown", (event) => press(event, steer, commands));
  for (const button of document.querySelectorAll("button")) {
    const { move, command } = button.dataset;
    if (!move && !command) continue;
    button.addEventListener("click", (event) => {
      if (event.detail) button.blur(); // or Enter would press it again, and not go on
      if (command) commands[command]();
    });
    if (move) repeatWhileHeld(button, () => steer(/** @type {Move} */ (move)));
  }
  ignoreStrayTaps();
  // A frame gets no keys until it has the focus, which stays with its host until it is clicked.
  addEventListener("pointerdown", () => window.focus(), true);
}

/** A second tap on a button does not press whatever the first has put in that button's place. */
function ignoreStrayTaps() {
  /** @type {{button: Element, box: DOMRect, time: number} | null} */
  let last = null;
  const filter = (/** @type {MouseEvent} */ event) => {
    if (!event.detail) return; // a key pressed it
    const { clientX: x, clientY: y, timeStamp: time } = event;
    const button = /** @type {Element} */ (event.target).closest("button");
    if (last && button !== last.button && time - last.time < DOUBLE_TAP_MS) {
      const { left, right, top, bottom } = last.box;
      if (left < x && x < right && top < y && y < bottom) {
        event.stopPropagation();
        button?.blur();
        return;
      }
    }
    last = button && { button, box: button.getBoundingClientRect(), time };
  };
  addEventListener("click", filter, true);
}

/**
 * @param {KeyboardEvent} event @param {(move: Move) => void} steer
 * @param {Record<string, () => void>} commands
 */
function press(event, steer, commands) {
  // A key is the letter printed on it. A Korean layout types no Latin ones, so there its place stands in.
  const isLatin = /^[ -~\p{Script=Latin}]+$/u.test(event.key) && event.key !== "Process";
  const key = (isLatin ? event.key : event.code.replace("Key", "")).toLowerCase();
  const held = event.ctrlKey || event.metaKey;
  if (event.altKey || (held && key !== "z")) return;
  const move = Object.hasOwn(MOVES, key) ? MOVES[key] : null;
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
  if (sheet && key === " " && !pressesButton) event.preventDefault(); // it could scroll a host
  if (sheet || pressesButton) return;
  if (ACTION_KEYS.includes(key) && !byId("action").hidden) {
    event.preventDefault();
    steer("A");
    return;
  }
  const command = Object.hasOwn(COMMANDS, key) ? COMMANDS[key] : "";
  if (command) event.preventDefault();
  if (command && (!event.repeat || command === "undo" || command === "redo")) commands[command]();
}

/** In a sheet, the arrows go from level to level, or else scroll it. @param {Element} sheet @param {Direction} move */
function browse(sheet, move) {
  const cards = [...sheet.querySelectorAll("li button")];
  if (!cards.length) {
    sheet.querySelector(".scroller")?.scrollBy(0, { U: -60, D: 60, L: 0, R: 0 }[move]);
    return;
  }
  const columns = getComputedStyle(byId("cards")).gridTemplateColumns.split(" ").length;
  const at = cards.indexOf(/** @type {Element} */ (document.activeElement));
  const card =
    at < 0
      ? sheet.querySelector(".suggested")
      : cards[at + { U: -columns, D: columns, L: -1, R: 1 }[move]];
  if (card instanceof HTMLElement) card.focus();
}

/** An arrow makes a move when it is clicked, or one after another while it is held. @param {HTMLElement} button @param {() => void} act */
function repeatWhileHeld(button, act) {
  let timer = 0;
  let hasRepeated = false;
  const repeat = () => {
    hasRepeated = true;
    timer = setTimeout(repeat, REPEAT_MS);
    act();
  };
  button.addEventListener("pointerdown", (event) => {
    clearTimeout(timer);
    hasRepeated = false;
    if (event.button === 0) timer = setTimeout(repeat, HOLD_MS);
  });
  for (const end of ["pointerup", "pointercancel", "pointerleave"])
    button.addEventListener(end, () => clearTimeout(timer));
  addEventListener("blur", () => clearTimeout(timer));
  button.addEventListener("contextmenu", (event) => event.preventDefault()); // a long touch opens it
  button.addEventListener("click", (event) => {
    if (!(hasRepeated && event.detail)) act();
  });
}
