// What a player is told about the attempt.

import { gradeOf } from "./records.js";
import { medalName, moveName, say, tr } from "./words.js";

/** @import { Attempt } from "./attempt.js" */
/** @import { Hint } from "./hints.js" */

/**
 * `astray`: a hint has shown that the player had better go back to the solution.
 * @typedef {{tone: "" | "good" | "warning" | "bad", headline: string, detail: string, astray?: boolean}} Comment
 */

/** @param {Attempt} attempt @param {Hint | "searching" | null} hint @returns {Comment} */
export function commentOn(attempt, hint) {
  const { frame, level, length, grade } = attempt;
  if (grade) {
    const praise = say(grade.praise);
    if (!grade.medal) return { tone: "warning", headline: tr("Finished"), detail: praise };
    const detail = tr("{medal}. {praise}", { medal: medalName(grade.medal), praise });
    return { tone: "good", headline: tr("You win!"), detail };
  }
  if (frame.ending === "lost") {
    const event = attempt.rules.whyLost(frame.state);
    const why = event ? tr("On the last move {event}.", { event }) : "";
    return { tone: "bad", headline: tr("You lose"), detail: why || wayOut() };
  }
  if (frame.ending) return late(tr("Done, but too late for a win."));
  if (hint) return advice(attempt, hint);
  if (length >= (level.limit ?? Infinity)) return late(wayOut());
  return { tone: "", headline: "", detail: say(level.goal) };
}

/** @param {Attempt} attempt @param {Hint | "searching"} hint @returns {Comment} */
function advice({ level, length }, hint) {
  if (hint === "searching") return { tone: "", headline: tr("Solving…"), detail: "" };
  if (hint === "hopeless") {
    return { tone: "bad", headline: tr("No way to win"), detail: wayOut(), astray: true };
  }
  if (hint === "too big") {
    const detail = tr("You have left the known solution.");
    return { tone: "warning", headline: tr("No hint from here"), detail, astray: true };
  }
  const headline = tr("Hint: {move}", { move: moveName(hint.move) });
  const total = length + hint.toGo;
  if (total > (level.limit ?? Infinity) || !gradeOf(level, total).medal) {
    return {
      tone: "warning",
      headline,
      detail: tr("That way ends too late to win."),
      astray: true,
    };
  }
  const detail = hint.unproved ? tr("It follows the best way found, which is not proved.") : "";
  return { tone: "", headline, detail };
}

/** @param {string} detail @returns {Comment} */
function late(detail) {
  return { tone: "warning", headline: tr("Over the limit"), detail };
}

function wayOut() {
  return tr("Take a move back, or restart.");
}
