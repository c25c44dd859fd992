// The words, counters and buttons around the board.

import { byId, html, picture, showParts, showText, use } from "./dom.js";
import { medalOf } from "./records.js";
import { rulesOf } from "./sheets.js";
import { howToAct, howToSteer, levelName, moveName, say, tr } from "./words.js";

/** @import { Attempt } from "./attempt.js" */
/** @import { Comment } from "./commentary.js" */
/** @import { Move, Pack } from "./types.js" */

/** What changes only with the language. @param {Pack} pack @param {string} otherLanguage */
export function showNames(pack, otherLanguage) {
  const author = pack.author && tr("by {author}", { author: pack.author });
  document.title = say(pack.title);
  for (const prefix of ["", "shelf-"]) {
    showText(`${prefix}title`, say(pack.title));
    showText(`${prefix}author`, author);
  }
  /** @type {Record<string, string>} */
  const names = {
    undo: tr("Take Back"),
    restart: tr("Restart"),
    hint: tr("Hint"),
    warn: tr("Warn Me"),
    back: tr("Go Back"),
    levels: tr("Levels"),
    rules: tr("Rules"),
    zoom: tr("Close-Up"),
    close: tr("Close"),
  };
  for (const button of document.querySelectorAll("button")) {
    const { command, name } = button.dataset;
    const text = names[name ?? command ?? ""];
    const caption = button.querySelector("span");
    if (!text) continue;
    if (caption) caption.textContent = text;
    button.title = text;
    button.setAttribute("aria-label", text);
  }
  byId("warn").title = tr("Tell me when I cannot win");
  showText("language", pack.languages[otherLanguage].name);
  byId("language").lang = otherLanguage;
  showText("unfocused", tr("Click the board to play with the keys."));
  showText("credit", tr("Made with Tiltfin"));
}

/**
 * @param {Pack} pack @param {number} place @param {Attempt} attempt @param {Comment} comment
 * @param {{knowsNotes: boolean, isLast: boolean, hinted: Move | null, warns: boolean}} progress
 */
export function showAttempt(pack, place, attempt, comment, { knowsNotes, isLast, hinted, warns }) {
  const { level, puzzle, frame, length, grade } = attempt;
  const name = levelName(level, place);
  showText("place", `${place + 1} / ${pack.levels.length}`);
  showText("name", name);
  const author = pack.author && tr("by {author}", { author: pack.author });
  showText("author", [say(level.chapter), author].filter(Boolean).join(" · "));
  showText("intro", say(level.intro));
  byId("name").title = name;
  showText("steering", [!place && howToSteer(), howToAct(puzzle)].filter(Boolean).join(" "));
  const notes = knowsNotes ? say(level.notes) : "";
  if (notes && byId("notes").hidden) byId("story").scrollTop = 0; // they come above the intro
  showText("notes", notes);
  const medal = medalOf(level);
  showParts("medal", ...(medal ? [picture(use(`medals-${medal}`))] : []));
  byId("board").setAttribute("aria-label", `${say(puzzle.title)}: ${name}`);

  const limit = level.limit === null ? "" : say(puzzle.measure, level.limit);
  showText("count", say(puzzle.counter, length));
  showText("par", say(level.par));
  showText("limit", limit && tr("Limit: {length}", { length: limit }));
  showText("gauges", attempt.rules.looks(frame.state).status);
  byId("spent").style.width = `${Math.min((100 * length) / (level.solution.length || 1), 100)}%`;
  byId("spent").classList.toggle("over", length > level.solution.length);

  showParts("status", html("b", "", comment.headline), new Text(` ${comment.detail}`));
  byId("status").className = comment.tone;
  showParts("key", ...rulesOf(attempt));

  byId("back").hidden = !comment.back;
  showText("next", grade ? (isLast ? tr("See the Summary") : tr("Next Level")) : "");
  byId("warn").setAttribute("aria-pressed", `${warns}`);
  showText("action", say(puzzle.action));
  for (const button of byId("pad").querySelectorAll("button")) {
    const move = /** @type {Move} */ (button.dataset.move);
    button.title = moveName(move, puzzle);
    button.setAttribute("aria-label", button.title);
    button.classList.toggle("hinted", move === hinted);
    button.setAttribute("aria-disabled", `${Boolean(frame.ending)}`);
  }
  const idle = { undo: !length && !attempt.dropped, restart: !length, hint: Boolean(frame.ending) };
  // A button that is truly disabled would swallow the keys while it has the focus.
  for (const [id, isIdle] of Object.entries(idle))
    byId(id).setAttribute("aria-disabled", `${isIdle}`);
}
