// The unfinished moves on each level, and which level was played last. They outlive the visit.

import { keep, medalOf, recall } from "./records.js";

/** @import { Attempt } from "./attempt.js" */
/** @import { Level } from "./types.js" */

/**
 * What is stored of a level's attempt. `moves` go on past `length` after a restart, for Take Back.
 * @param {Level} level
 */
function savedOf(level) {
  const fields = /^(\d+) (\d+) ([UDLRAudlr]*)$/.exec(recall(`attempt:${level.fingerprint}`) ?? "");
  const [, time, length, moves] = fields ?? ["", "0", "0", ""];
  return { time: Number(time), length: Number(length), moves };
}

/** Store the unfinished moves. A win leaves none. @param {Attempt} attempt */
export function saveAttempt(attempt) {
  const inHand = attempt.grade?.medal ? "0 " : `${attempt.length} ${attempt.gestures}`;
  keep(`attempt:${attempt.level.fingerprint}`, `${Date.now()} ${inHand}`);
}

/** Play the stored moves, as far as the rules allow: they may have changed. @param {Attempt} attempt */
export function restoreAttempt(attempt) {
  const { length, moves } = savedOf(attempt.level);
  for (const gesture of moves.split(/(?=[UDLRA])/)) {
    if (attempt.play(gesture.toUpperCase()) < gesture.length) break;
  }
  attempt.goBackTo(length);
  if (attempt.grade?.medal) attempt.undo();
}

/** The level that was left unfinished, or else the first that is not won. @param {Level[]} levels */
export function placeToResume(levels) {
  const saved = levels.map(savedOf);
  const last = saved.reduce((found, { time }, n) => (time > saved[found].time ? n : found), 0);
  if (saved[last].length || !medalOf(levels[last])) return last;
  return Math.max(levels.map(medalOf).indexOf(null), 0);
}
