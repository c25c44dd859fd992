// The log of how each level went, as solvers/teaching/play_log.py has it: the letter of each move,
// "<" for a move taken back, "?" for a hint, and "!" before a new attempt.

import { keep, recall } from "./records.js";

/** @import { Attempt } from "./attempt.js" */
/** @import { Level } from "./types.js" */
/** @typedef {"move" | "undo" | "redo" | "restart" | "hint"} Action */

const MAX_LOG = 20000;

/** @param {Level} level */
export function logOf(level) {
  const log = recall(`log:${level.fingerprint}`) ?? "";
  return /^[UDLRA<?!]*$/.test(log) ? log.slice(0, MAX_LOG) : "";
}

/**
 * Do something to an attempt, and log what that changed.
 * @template T @param {Attempt} attempt @param {Action} action @param {() => T} act
 */
export function logged(attempt, action, act) {
  const onBoard = () => attempt.frames.map((frame) => frame.move).join("");
  const before = onBoard();
  const result = act();
  keep(`log:${attempt.level.fingerprint}`, extend(logOf(attempt.level), action, before, onBoard()));
  return result;
}

/** @param {string} log @param {Action} action @param {string} before @param {string} after */
function extend(log, action, before, after) {
  if (log.length >= MAX_LOG || (before === after && action !== "hint")) return log;
  if (action === "undo" && !before && movesInHand(log.slice(0, -1)) === after)
    [log, before] = [log.replace(/!$/, ""), after]; // the restart is taken back
  // The level was opened afresh, or played before there was any log.
  if (movesInHand(log) !== before) log = withNewAttempt(log) + before;
  if (action === "hint") return log.replace(/\??$/, "?");
  if (["restart", "redo"].includes(action) && !after) return withNewAttempt(log);
  let kept = 0;
  while (kept < before.length && before[kept] === after[kept]) kept++;
  return log + "<".repeat(before.length - kept) + after.slice(kept);
}

/** @param {string} log */
function withNewAttempt(log) {
  return log ? log.replace(/!?$/, "!") : "";
}

/** The moves that are on the board at the end of a log. @param {string} log */
function movesInHand(log) {
  const moves = [];
  for (const event of log.slice(log.lastIndexOf("!") + 1)) {
    if (event === "<") moves.pop();
    else if (event !== "?") moves.push(event);
  }
  return moves.join("");
}
