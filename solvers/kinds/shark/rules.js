// The rules of the shark's sea for a web page. A test holds them to rules.py, move for move.

/** @import { Kind, Direction, Passability } from "../../../resources/player/types.js" */

/**
 * `meals` are those since the shark last grew. `eaten` has a bit a cell, sixteen to a character.
 * @typedef {{cell: number, size: number, meals: number, eaten: string}} SharkState
 */

const FISH = "123456";

/** @type {Kind<SharkState>} */
export const rules = (cells, width, tr) => {
  /** @type {(state: SharkState, cell: number) => number} The size of a fish still there, or 0. */
  const fishAt = (state, cell) =>
    (state.eaten.charCodeAt(cell >> 4) >> (cell & 15)) & 1 ? 0 : FISH.indexOf(cells[cell]) + 1;

  /** @type {(state: SharkState, cell: number, move: Direction) => number} The next cell, or -1. */
  const ahead = (state, cell, move) => {
    const to = cell + { U: -width, D: width, L: -1, R: 1 }[move];
    const wraps = (move === "L" && cell % width === 0) || (move === "R" && to % width === 0);
    return wraps || !cells[to] || fishAt(state, to) > state.size ? -1 : to;
  };

  /** @type {(state: SharkState) => boolean} */
  const canReachEdible = (state) => {
    const reached = [state.cell];
    const seen = new Set([-1, state.cell]);
    for (let n = 0; n < reached.length; n++) {
      for (const move of /** @type {Direction[]} */ (["U", "D", "L", "R"])) {
        const to = ahead(state, reached[n], move);
        if (seen.has(to)) continue;
        if (fishAt(state, to) > 0 && fishAt(state, to) < state.size) return true;
        seen.add(to);
        reached.push(to);
      }
    }
    return false;
  };
  /** Only a meal can end the game, so the last answer holds while `eaten` stays the same. */
  let last = { eaten: "", goesOn: true };

  return {
    start: {
      cell: cells.indexOf("9"),
      size: 2,
      meals: 0,
      eaten: "\0".repeat((cells.length >> 4) + 1),
    },
    key: (state) => `${state.cell}/${state.eaten}`,

    step(state, move) {
      const cell = ahead(state, state.cell, move);
      if (cell < 0) return null;
      let { size, meals, eaten } = state;
      const eats = fishAt(state, cell) > 0 && fishAt(state, cell) < size;
      if (eats) {
        const at = cell >> 4;
        const bits = String.fromCharCode(eaten.charCodeAt(at) | (1 << (cell & 15)));
        eaten = eaten.slice(0, at) + bits + eaten.slice(at + 1);
        meals = (meals + 1) % size;
        if (!meals) size += 1;
      }
      const after = { cell, size, meals, eaten };
      return { state: after, movements: [[state.cell, cell, false]], cleared: eats ? [cell] : [] };
    },

    ending(state) {
      if (state.eaten !== last.eaten) last = { eaten: state.eaten, goesOn: canReachEdible(state) };
      return last.goesOn ? null : "won";
    },

    looks({ size, meals }) {
      /** @type {Record<string, Passability>} */
      const passability = {};
      for (const fish of FISH) {
        passability[fish] = +fish < size ? "edible" : +fish > size ? "blocking" : "passable";
      }
      const status = tr("Size {size} · grows in {n} {n:meal|meals}", { size, n: size - meals });
      return { status, badge: String(size), passability };
    },

    whyLost: () => "",
  };
};
