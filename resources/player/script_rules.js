// The rules of a level whose kind has a script, with defaults for what that leaves out.

import { showText } from "./dom.js";
import { tr } from "./words.js";

/** @import { Direction, Kind, Level, Rules } from "./types.js" */

/** @param {Kind<unknown>} script @param {Level} level @returns {Rules<unknown>} */
export function rulesFromScript(script, { cells, width }) {
  const rules = run(() => script(cells, width, tr));
  return {
    start: rules.start,
    key: (state) => String(run(() => rules.key(state))),
    step(state, move) {
      const step = run(() => rules.step(state, /** @type {Direction} */ (move))); // or A
      return step ? { cleared: [], ...step } : null;
    },
    ending: (state) => run(() => rules.ending(state)) ?? null,
    looks: (state) => ({
      status: "",
      badge: "",
      passability: {},
      ...run(() => rules.looks?.(state)),
    }),
    whyLost: (state) => run(() => rules.whyLost?.(state)) ?? "",
    hopeless: (state) => Boolean(run(() => rules.hopeless?.(state))),
  };
}

/**
 * Call a script's code, and tell the player if it fails. An export may not have checked it.
 * @template T @param {() => T} call
 */
function run(call) {
  try {
    return call();
  } catch (error) {
    showText("status", tr("This game's script has a mistake. The browser's console shows it."));
    throw error;
  }
}
