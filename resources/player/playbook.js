// The rules of a level whose kind has no script: every move is looked up in its graph.

import { say } from "./words.js";

/** @import { Effect, Playbook, Rules } from "./types.js" */

const NO_MOVE = -1;

/** @param {Playbook} playbook @returns {Rules<{position: number, effect: Effect}>} */
export function rulesFrom({ edges, shows, effects }) {
  return {
    start: { position: 0, effect: effects[0] },
    key: (state) => String(state.position),
    step(state, move) {
      const edge = state.position * 4 + "UDLR".indexOf(move);
      if (edges[edge] === NO_MOVE) return null;
      const effect = effects[shows[edge]];
      const { travels = [], cleared = [], changed } = effect;
      return { state: { position: edges[edge], effect }, travels, cleared, changed };
    },
    ending: (state) => state.effect.ending ?? null,
    looks: ({ effect: { gauges, badge = "", standing = {} } }) => ({
      gauges: say(gauges),
      badge,
      standing,
    }),
    whyLost: (state) => say(state.effect.whyLost),
  };
}
