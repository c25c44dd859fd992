// What a player is told about the attempt.

import { medalName, moveName, say, tr } from "./words.js";

/** @import { Attempt } from "./attempt.js" */
/** @import { Hint, Obstacle } from "./hints.js" */

/**
 * `back`: how many moves a hint advises the player to go back.
 * @typedef {{tone: "" | "good" | "warning" | "bad", headline: string, detail: string, back?: number}} Comment
 */

/**
 * @param {Attempt} attempt @param {Hint | "searching" | null} hint
 * @param {Obstacle | null} obstacle One to warn of. @returns {Comment}
 */
export function commentOn(attempt, hint, obstacle = null) {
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
  if (obstacle) return { ...headlineOf(obstacle), detail: wayOut() };
  return { tone: "", headline: "", detail: say(level.goal) };
}

/** @param {Attempt} attempt @param {Hint | "searching"} hint @returns {Comment} */
function advice({ level, puzzle }, hint) {
  if (hint === "searching") return { tone: "", headline: tr("Solving…"), detail: "" };
  if ("move" in hint) {
    const isUnproved = level.unproved && !hint.isShortest;
    const detail = isUnproved ? tr("It follows the best way found, which is not proved.") : "";
    return {
      tone: "",
      headline: tr("Hint: {move}", { move: moveName(hint.move, puzzle) }),
      detail,
    };
  }
  const { obstacle, back } = hint;
  const detail = tr("A win is known from {n} {n:move|moves} back.", { n: back });
  return { ...headlineOf(obstacle), detail, back };
}

/** @param {Obstacle} obstacle @returns {Omit<Comment, "detail">} */
function headlineOf(obstacle) {
  const headline = {
    hopeless: tr("No way to win"),
    late: tr("Too late to win"),
    unknown: tr("No hint from here"),
  }[obstacle];
  return { tone: obstacle === "hopeless" ? "bad" : "warning", headline };
}

/** @param {string} detail @returns {Comment} */
function late(detail) {
  return { tone: "warning", headline: tr("Over the limit"), detail };
}

function wayOut() {
  return tr("Take moves back, or restart.");
}
