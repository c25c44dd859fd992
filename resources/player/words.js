// Text in the player's language, from the editor's own templates and translations.

import { isTouchScreen } from "./dom.js";

/** @import { Level, Medal, Message, Move, Pack, Puzzle } from "./types.js" */

/** @type {Record<string, string>} */
let translations = {};

/** @param {Pack} pack @param {string} language */
export function speak(pack, language) {
  translations = pack.languages[language].words;
  document.documentElement.lang = language;
}

/**
 * Translate and fill a template, which must be a literal: that is how it is found.
 * @param {string} template @param {Message["values"]} values
 */
export function tr(template, values = {}) {
  return say({ template, values });
}

/**
 * A plain string is the designer's own, and is left as it is.
 * @param {Message | string | null | undefined} message @returns {string}
 */
export function say(message, count = 0) {
  if (!message || typeof message === "string") return message ?? "";
  const { template, values } = message;
  const text = Object.hasOwn(translations, template) ? translations[template] : template;
  return text.replace(/\{\{|\}\}|\{(\w+)(?:!\w)?(?::([^}]*))?\}/g, (whole, name, form = "") => {
    if (!name) return whole[0];
    const value = values[name] ?? count;
    return formatted(typeof value === "object" ? say(value, count) : value, form);
  });
}

/** @param {string | number} value @param {string} form */
function formatted(value, form) {
  const text = String(value);
  if (form.includes("|")) return form.split("|")[value === 1 ? 0 : 1];
  if (form === "lower") return text.charAt(0).toLowerCase() + text.slice(1);
  if (form === "capital") return text.charAt(0).toUpperCase() + text.slice(1);
  return form === "," ? value.toLocaleString("en") : text;
}

/** @param {Move} move @param {Puzzle} puzzle */
export function moveName(move, { action }) {
  return { U: tr("Up"), D: tr("Down"), L: tr("Left"), R: tr("Right"), A: say(action) }[move];
}

export function howToSteer() {
  return isTouchScreen()
    ? tr("Swipe across the board, or tap where to go.")
    : tr("Steer with the arrow keys, or click where to go.");
}

/** @param {Puzzle} puzzle */
export function howToAct({ action }) {
  return action && !isTouchScreen() ? tr("{action}: Space or X.", { action }) : "";
}

/** @param {Medal} medal */
export function medalName(medal) {
  return { gold: tr("Gold medal"), silver: tr("Silver medal"), bronze: tr("Bronze medal") }[medal];
}

/** @param {Level} level @param {number} place */
export function levelName(level, place) {
  return say(level.name) || tr("Level {n}", { n: place + 1 });
}
