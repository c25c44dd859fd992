// Turns a tap or a drag on the board into moves, by trying the rules' `step`.
// It follows solvers/teaching/gestures.py, which gives the reasons. A test holds the two together.

/** @import { Attempt } from "./attempt.js" */
/** @import { Move, Movement } from "./types.js" */

/** A cell's column and row, which may be off the board. @typedef {number[]} Place */
/** @typedef {{route: string, walker: number, carried: number, state: unknown}} Stop */

const MAX_POSITIONS = 30_000;
const MOVES = /** @type {Move[]} */ (["U", "D", "L", "R"]);

/** @param {number[]} start @param {number[]} end @returns {Move | ""} */
export function towards([x1, y1], [x2, y2]) {
  if (Math.abs(x2 - x1) > Math.abs(y2 - y1)) return x2 < x1 ? "L" : "R";
  return y2 === y1 ? "" : y2 < y1 ? "U" : "D";
}

/** @param {Movement[]} movements @param {number} cell */
function cellAfter(movements, cell) {
  return movements.find(([start]) => start === cell)?.[1] ?? cell;
}

/** What gestures mean in the position that an attempt has reached. */
export class Gestures {
  /** @param {Attempt} attempt */
  constructor({ level, puzzle, rules, frame }) {
    this.rules = rules;
    this.frame = frame;
    this.tiles = puzzle.tiles;
    this.size = [level.width, frame.ground.length / level.width];
    this.leaders = frame.pieces.flatMap((piece) =>
      piece && puzzle.tiles[piece.symbol].mover?.is_primary ? [piece.cell] : [],
    );
    this.canAct = Boolean(puzzle.action);
    this.walks = level.walked && this.leaders.length === 1;
  }

  /** Whether a piece lies there that can be dragged. @param {Place} place */
  canDrag(place) {
    return this.walks && this.frame.pieces.some((piece) => piece?.cell === this.#cell(place));
  }

  /**
   * The moves that a gesture asks for. There are none if there is no way to do it.
   * @param {Place} start @param {Place} end @param {Move | ""} swipe It is empty for a tap.
   */
  movesFor(start, end, swipe) {
    if (this.frame.ending) return "";
    if (!swipe && this.canAct && this.leaders.includes(this.#cell(end))) return "A";
    if (swipe && !this.canDrag(start)) return swipe;
    if (!this.walks) return this.#tappedSide(end);
    const [walker] = this.leaders;
    const [carried, goal] = [swipe ? this.#cell(start) : walker, this.#cell(end)];
    if (carried === goal) return carried === walker ? swipe : "";
    const route = goal < 0 ? "" : this.#findRoute(carried, goal);
    if (route || carried !== walker) return route;
    const move = towards(this.#place(walker), end);
    const step = move && this.rules.step(this.frame.state, move);
    return step && this.#distance(walker, cellAfter(step.movements, walker)) > 1 ? move : "";
  }

  /** A* search for the moves that bring a piece to a cell. @param {number} piece @param {number} goal */
  #findRoute(piece, goal) {
    const [leader] = this.leaders;
    const isWalk = piece === leader;
    const straight = isWalk ? this.#lineTo(leader, goal) : "";
    /** @type {Map<number, Stop[]>} By what a route disturbs, and then by its estimated length. */
    const queue = new Map();
    queue.set(0, [{ route: "", walker: leader, carried: piece, state: this.frame.state }]);
    const seen = new Set();
    while (queue.size && seen.size < MAX_POSITIONS) {
      const rank = Math.min(...queue.keys());
      const stops = queue.get(rank) ?? [];
      const { route, walker, carried, state } = /** @type {Stop} */ (stops.pop());
      if (!stops.length) queue.delete(rank);
      if (carried === goal) return route;
      if (seen.has(`${walker} ${carried}`) || this.rules.ending(state)) continue;
      seen.add(`${walker} ${carried}`);
      for (const move of MOVES) {
        const step = this.rules.step(state, move);
        if (!step) continue;
        let after = [walker, carried].map((cell) => cellAfter(step.movements, cell));
        const pushes = step.movements.some(
          ([start]) => after.includes(start) && start !== walker && start !== carried,
        );
        let slides = this.#distance(walker, after[0]) > 1;
        if (isWalk && this.#enters(walker, move, after[0], goal))
          [after, slides] = [[goal, goal], false];
        if ((pushes || slides) && route + move !== straight.repeat(route.length + 1)) continue;
        const disturbs = pushes || slides || step.cleared.length || step.changed?.length;
        const cost = Math.floor(rank / MAX_POSITIONS) + (disturbs ? 1 : 0);
        const gap = Math.max(this.#distance(after[0], after[1]) - 1, 0);
        const next = cost * MAX_POSITIONS + route.length + this.#distance(after[1], goal) + gap;
        const stop = {
          route: route + move,
          walker: after[0],
          carried: after[1],
          state: step.state,
        };
        if (!queue.get(next)?.push(stop)) queue.set(next, [stop]);
      }
    }
    return "";
  }

  /**
   * Whether a move ends in a cell, slides over it, or steps in and is taken elsewhere.
   * @param {number} start @param {Move} move @param {number} end @param {number} cell
   */
  #enters(start, move, end, cell) {
    const goesThrough = this.#distance(start, cell) === 1 || this.#lineTo(cell, end) === move;
    return cell === end || (this.#lineTo(start, cell) === move && goesThrough);
  }

  /** The way from one cell to another, if they share a row or a column. @param {number} start @param {number} end */
  #lineTo(start, end) {
    const [from, to] = [this.#place(start), this.#place(end)];
    return from[0] === to[0] || from[1] === to[1] ? towards(from, to) : "";
  }

  /** The side of the nearest leading piece that a place is on, or of the board for its rim. @param {Place} place */
  #tappedSide(place) {
    const cell = this.#cell(place);
    const inside = place.map((at, axis) => Math.min(Math.max(at, 1), this.size[axis] - 2));
    const side = towards(inside, place);
    if (cell < 0 || (side && this.tiles[this.frame.ground[cell]].wall)) return side;
    const [nearest] = [...this.leaders].sort(
      (a, b) => this.#distance(a, cell) - this.#distance(b, cell),
    );
    const origin = this.leaders.length ? this.#place(nearest) : this.size.map((n) => n >> 1);
    return towards(origin, place);
  }

  /** The number of a place's cell, or -1 off the board. @param {Place} place */
  #cell(place) {
    const isInside = place.every((at, axis) => at >= 0 && at < this.size[axis]);
    return isInside ? place[1] * this.size[0] + place[0] : -1;
  }

  /** @param {number} cell */
  #place(cell) {
    return [cell % this.size[0], Math.floor(cell / this.size[0])];
  }

  /** @param {number} one @param {number} other */
  #distance(one, other) {
    const [[x1, y1], [x2, y2]] = [this.#place(one), this.#place(other)];
    return Math.abs(x2 - x1) + Math.abs(y2 - y1);
  }
}
