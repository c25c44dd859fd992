// The rules of a level whose kind has a script, with defaults for what that leaves out.

import { tr } from "./words.js";

/** @import { Direction, Kind, Level, Rules } from "./types.js" */

/** @param {Kind<unknown>} script @param {Level} level @returns {Rules<unknown>} */
export function rulesFromScript(script, { cells, width }) {
  const rules = script(cells, width, tr);
  return {
    start: rules.start,
    key: (state) => String(rules.key(state)),
    step(state, move) {
      const step = rules.step(state, /** @type {Direction} */ (move)); // or A, if the kind has it
      return step ? { cleared: [], ...step } : null;
    },
    ending: (state) => rules.ending(state) ?? null,
    looks: (state) => ({ status: "", badge: "", passability: {}, ...rules.looks?.(state) }),
    whyLost: (state) => rules.whyLost?.(state) ?? "",
    hopeless: (state) => Boolean(rules.hopeless?.(state)),
  };
}
