// The game: which level is being played, and what each command does.

import { Attempt } from "./attempt.js";
import { Board, toggleZoom } from "./board.js";
import { commentOn } from "./commentary.js";
import { byId, scrollToTop } from "./dom.js";
import { celebrate } from "./fanfare.js";
import { Guide } from "./hints.js";
import { listen } from "./input.js";
import { rulesFrom } from "./move_table.js";
import { showAttempt, showNames } from "./panel.js";
import { logged } from "./play_log.js";
import { listenToBoard } from "./pointer.js";
import { placeToResume, restoreAttempt, saveAttempt } from "./progress.js";
import { keep, medalOf, noteFinish, recall } from "./records.js";
import { showResults } from "./results_sheet.js";
import { rulesFromScript } from "./script_rules.js";
import { showLevels, showRules } from "./sheets.js";
import { speak } from "./words.js";

/** @import { Hint, Obstacle } from "./hints.js" */
/** @import { Action } from "./play_log.js" */
/** @import { Kind, Move, Pack, Rules } from "./types.js" */

/** @param {Pack} pack @param {Record<string, Kind<unknown>>} scripts */
export function start(pack, scripts = {}) {
  const { levels } = pack;
  const languages = Object.keys(pack.languages);
  const spoken = [recall("language") ?? "", ...navigator.languages.map((tag) => tag.slice(0, 2))];
  let language = spoken.find((code) => languages.includes(code)) ?? languages[0];
  const otherLanguage = () => languages[(languages.indexOf(language) + 1) % languages.length];

  let place = 0;
  /** @type {Attempt} */
  let attempt;
  /** @type {Board} */
  let board;
  /** @type {Guide | null} */
  let guide = null;
  /** @type {Hint | "searching" | null} */
  let hint = null;
  /** What a player who asked to be warned is told of this position. @type {Obstacle | null} */
  let obstacle = null;
  let warns = recall("warns") === "true";
  /** Notes often give the idea away, so they wait for a hint or a win. */
  let knowsNotes = false;
  /** Winning the last level that was left ends the game, wherever in the pack it lies. */
  let wasComplete = levels.every(medalOf);
  const isLast = () => place === levels.length - 1 || (!wasComplete && levels.every(medalOf));

  /** @param {number} chosen */
  function open(chosen) {
    const level = levels[chosen];
    const rules = /** @type {Rules<unknown>} */ (
      typeof level.rules === "string"
        ? rulesFromScript(scripts[level.rules], level)
        : rulesFrom(level.rules, pack.kinds[level.kind].moves)
    );
    attempt = new Attempt(level, pack.kinds[level.kind], rules);
    restoreAttempt(attempt);
    [place, guide, knowsNotes] = [chosen, null, false];
    board?.stop();
    board = new Board(attempt, () => {
      if (attempt.grade?.medal) celebrate(byId("fanfare"), attempt.grade.medal);
    });
    changed();
    scrollToTop(document.body);
  }

  /** Open a level, unless it is being played. A won one starts afresh. @param {number} chosen */
  function choose(chosen) {
    if (levels[chosen] !== attempt?.level || attempt.grade?.medal) open(chosen);
  }

  function changed() {
    hint = null;
    if (attempt.grade) {
      noteFinish(attempt.level, attempt.length);
      guide ??= new Guide(attempt);
      guide.learn(attempt.rules.start, attempt.moves, false);
    }
    saveAttempt(attempt);
    knowsNotes ||= Boolean(attempt.grade?.medal);
    byId("fanfare").replaceChildren();
    lookAhead();
  }

  /** Show the attempt, and then warn a player who asked if it can no longer be won. */
  async function lookAhead() {
    obstacle = null;
    show();
    const { frame } = attempt;
    const isWanted = () => warns && attempt.frame === frame;
    if (!warns || frame.ending) return;
    guide ??= new Guide(attempt);
    const found = await guide.obstacle(isWanted);
    if (!found || !isWanted()) return;
    obstacle = found;
    show();
  }

  function show() {
    const hinted = hint && hint !== "searching" && "move" in hint ? hint.move : null;
    const progress = { knowsNotes, isLast: isLast(), hinted, warns };
    showAttempt(pack, place, attempt, commentOn(attempt, hint, obstacle), progress);
    board.point(hinted);
  }

  /** @param {string} moves Those of one key or gesture. */
  function steer(moves) {
    const made = logged(attempt, "move", () => attempt.play(moves));
    if (made) {
      changed();
      board.play(made);
    } else if (!attempt.frame.ending) board.nudge(/** @type {Move} */ (moves[0]));
  }

  /** @param {Action} action @param {() => void} change */
  function rewind(action, change) {
    logged(attempt, action, change);
    changed();
    board.jump();
  }

  async function giveHint() {
    if (attempt.frame.ending || hint) return;
    const { frame } = attempt;
    const isWanted = () => attempt.frame === frame && hint === "searching";
    guide ??= new Guide(attempt);
    [hint, knowsNotes] = ["searching", true];
    logged(attempt, "hint", () => {});
    board.jump();
    show();
    const found = await guide.hint(isWanted);
    if (!isWanted()) return;
    hint = found;
    show();
  }

  /** The level that a link asks for. It is taken off the address, which a reload would obey again. */
  function takePlaceFromAddress() {
    if (!/^#\d+$/.test(location.hash)) return null;
    const asked = Number(location.hash.slice(1)) - 1;
    try {
      history.replaceState(null, "", location.href.split("#")[0]);
    } catch {
      // A sandboxed frame may have no address of its own to change.
    }
    return asked in levels ? asked : null;
  }

  function translate() {
    speak(pack, language);
    showNames(pack, otherLanguage());
  }

  translate();
  addEventListener("hashchange", () => {
    const asked = takePlaceFromAddress();
    if (asked !== null) choose(asked);
  });
  const showFocus = () =>
    document.body.classList.toggle("unfocused", self !== top && !document.hasFocus());
  addEventListener("focus", showFocus);
  addEventListener("blur", showFocus);
  listenToBoard(() => board, steer);
  listen(steer, {
    undo: () => rewind("undo", () => attempt.undo()),
    redo: () => rewind("redo", () => attempt.redo()),
    restart: () => rewind("restart", () => attempt.goBackTo(0)),
    hint: giveHint,
    warn() {
      warns = !warns;
      keep("warns", `${warns}`);
      lookAhead();
    },
    back() {
      const { back } = commentOn(attempt, hint);
      if (!back) return;
      rewind("undo", () => attempt.goBackTo(attempt.length - back));
      giveHint();
    },
    next() {
      if (!attempt.grade) return;
      if (!isLast()) return open(place + 1);
      showLevels(pack, place, choose, true);
      wasComplete = levels.every(medalOf);
      show();
    },
    levels: () => showLevels(pack, place, choose, false),
    rules: () => showRules(attempt),
    results: () => showResults(pack, attempt.level),
    zoom: toggleZoom,
    language() {
      language = otherLanguage();
      keep("language", language);
      translate();
      board.jump();
      show();
    },
  });
  showFocus();
  // This comes last, so that the other levels can be chosen if this one's script fails.
  open(takePlaceFromAddress() ?? placeToResume(levels));
}
