// The rules of Sokoban for a web page. `tiltfin check --kind-file` holds them to sokoban.py.

/** @import { Kind, Movement } from "../../../resources/player/types.js" */

/** `boxes` are in reading order. @typedef {{keeper: number, boxes: number[]}} Warehouse */

const NOWHERE = -1;
const AXES = ["UD", "LR"];

/** @type {Kind<Warehouse>} */
export const rules = (cells, width) => {
  const find = (/** @type {string} */ symbols) =>
    Array.from(cells, (_, cell) => cell).filter((cell) => symbols.includes(cells[cell]));
  const goals = new Set(find(".*+"));

  /** The next cell, or NOWHERE for a wall or the edge. @param {number} cell @param {string} move */
  function next(cell, move) {
    const column = cell % width;
    if (move === "L" ? column === 0 : move === "R" && column === width - 1) return NOWHERE;
    const to = cell + [-width, width, -1, 1]["UDLR".indexOf(move)];
    return (cells[to] ?? "#") === "#" ? NOWHERE : to;
  }

  // The cells from which a box can be pushed to a goal are found by pulling one from each goal.
  const live = new Set(goals);
  for (const box of live) {
    for (const move of "UDLR") {
      const to = next(box, move);
      if (to !== NOWHERE && next(to, move) !== NOWHERE) live.add(to);
    }
  }

  /**
   * Whether a box can never again be pushed to any purpose. The `fixed` boxes count as walls.
   * @param {number} box @param {number[]} boxes @param {number[]} fixed @returns {boolean}
   */
  function isFrozen(box, boxes, fixed) {
    return AXES.every((axis) => {
      const sides = Array.from(axis, (move) => next(box, move));
      return (
        sides.some((side) => side === NOWHERE || fixed.includes(side)) ||
        sides.every((side) => !live.has(side)) ||
        sides.some((side) => boxes.includes(side) && isFrozen(side, boxes, [...fixed, box]))
      );
    });
  }

  return {
    start: { keeper: find("@+")[0], boxes: find("$*") },
    key: ({ keeper, boxes }) => `${keeper}/${boxes}`,

    step({ keeper, boxes }, move) {
      const to = next(keeper, move);
      if (to === NOWHERE) return null;
      /** @type {Movement[]} */
      const movements = [[keeper, to, false]];
      if (!boxes.includes(to)) return { state: { keeper: to, boxes }, movements };
      const beyond = next(to, move);
      if (beyond === NOWHERE || boxes.includes(beyond)) return null;
      const pushed = boxes.map((box) => (box === to ? beyond : box)).sort((a, b) => a - b);
      movements.push([to, beyond, false]);
      return { state: { keeper: to, boxes: pushed }, movements };
    },

    ending: ({ boxes }) => (boxes.every((box) => goals.has(box)) ? "won" : null),

    hopeless: ({ boxes }) =>
      boxes.some((box) => !goals.has(box) && (!live.has(box) || isFrozen(box, boxes, []))),
  };
};
