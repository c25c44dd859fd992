// One moment of a move: pieces rolling, dropping and swimming, and tiles being picked up.
// The figures are those of editor/drawing/path_layout.py.

import { centre, label, placed, top } from "./art.js";
import { svg, use } from "./dom.js";

/** @import { Frame, Looks, Move, Piece, Puzzle, Tile, Movement } from "./types.js" */

/** @type {Record<Move, [x: number, y: number]>} */
export const WAYS = { U: [0, -1], D: [0, 1], L: [-1, 0], R: [1, 0], A: [0, 0] };
const GATHERING = 1.6;
const DROP_LENGTH = 1.2;
const TOUCH = 0.55;
const PICKUP_LENGTH = 4.5;
const CELLS_A_TURN = 2;
const BALL_RADIUS = 0.26;

const clamped = (/** @type {number} */ share) => Math.min(Math.max(share, 0), 1);

/** @param {number} start @param {number} end @param {number} width */
function distance(start, end, width) {
  const [[x1, y1], [x2, y2]] = [centre(start, width), centre(end, width)];
  return Math.abs(x2 - x1) + Math.abs(y2 - y1);
}

/** The ends of each straight stretch. @param {Movement} movement */
export function stretches([start, end, , ...via]) {
  return [...via, end].map((cell, n) => [n ? via[n - 1] : start, cell]);
}

/** Where a piece is once it has covered this many cells. @param {Movement} movement @param {number} covered @param {number} width */
function placeAfter(movement, covered, width) {
  let left = covered;
  for (const [from, to] of stretches(movement)) {
    const length = distance(from, to, width);
    const [start, end] = [centre(from, width), centre(to, width)];
    if (left < length)
      return start.map((part, axis) => part + ((end[axis] - part) * left) / length);
    left -= length;
  }
  return centre(movement[1], width);
}

/** The drawing of a mover. */
export class Figure {
  /** @param {Tile} tile @param {boolean} isInCrowd Then a leading swimmer wears a halo, to be found. */
  constructor(tile, isInCrowd) {
    this.tile = tile;
    this.body = use(tile.sprite);
    this.face = tile.face ? use(tile.face) : svg("g");
    this.label = label("", true);
    this.element = svg("g", { class: "piece" }, this.body, this.face, this.label);
    if (isInCrowd && tile.mover?.is_primary && !tile.mover.rolls) {
      this.element.prepend(svg("circle", { class: "spot", r: 0.58, stroke: tile.mover.colour }));
    }
  }

  /** @param {string} badge */
  wear(badge) {
    const { tile } = this;
    const text = (tile.mover?.is_primary && badge) || tile.label;
    const worn = label(text, true);
    this.label.replaceWith(worn);
    this.label = worn;
    const growth = tile.label ? Number(text) - Number(tile.label) || 0 : 0;
    this.size = Math.min(0.95 + 0.06 * growth, 1.3);
  }

  /** @param {number[]} at @param {Move} heading */
  pose(at, heading, { turns = 0, sunk = 0, stroke = 0 } = {}) {
    this.element.setAttribute("transform", `translate(${at}) scale(${1 - 0.7 * sunk})`);
    this.element.setAttribute("opacity", `${1 - sunk ** 2}`);
    const [right, down] = WAYS[heading];
    if (this.tile.mover?.rolls) {
      const angle = (((turns + 0.25) % 0.5) - 0.25) * 2 * Math.PI; // an emblem on both poles
      const shift = BALL_RADIUS * Math.sin(angle);
      const squash = Math.max(Math.cos(angle), 0.01);
      const scale = right ? [squash, 1] : [1, squash];
      this.face.setAttribute(
        "transform",
        `translate(${right * shift} ${down * shift}) scale(${scale})`,
      );
    } else {
      const { size = 1 } = this;
      const angle = 90 * down + 6 * Math.sin(stroke * 2 * Math.PI);
      this.body.setAttribute(
        "transform",
        `rotate(${angle}) scale(${right < 0 ? -size : size} ${size})`,
      );
    }
  }
}

/** A move under way. All pieces go at one speed, so that those in a row never overlap. */
export class Motion {
  /**
   * @param {Puzzle} puzzle @param {number} width @param {Frame} before @param {Frame} after
   * @param {Looks} looks Those before the move.
   */
  constructor({ tiles }, width, before, after, looks) {
    this.width = width;
    this.move = after.move ?? "R";
    /** @type {{number: number, piece: Piece, movement: Movement, length: number}[]} */
    this.journeys = before.pieces.flatMap((piece, number) => {
      const movement = after.movements.find(([start]) => start === piece?.cell);
      if (!piece || !movement) return [];
      const length = stretches(movement).reduce((sum, [a, b]) => sum + distance(a, b, width), 0);
      return [{ number, piece, movement, length }];
    });
    const collectors = this.journeys.filter(({ piece }) => {
      const { mover } = tiles[piece.symbol];
      return mover?.rolls && mover.is_primary;
    });
    this.pickups = after.cleared.flatMap((cell) => {
      const touches = collectors
        .filter(({ movement }) =>
          stretches(movement).some(
            ([a, b]) =>
              distance(a, cell, width) + distance(cell, b, width) === distance(a, b, width),
          ),
        )
        .map(({ piece }) => Math.max(distance(piece.cell, cell, width) - TOUCH, 0));
      if (!touches.length) return [];
      const symbol = before.ground[cell];
      const glints = svg("path", { class: "glints" });
      const leaper = svg("g", {}, glints, top(tiles[symbol], looks.passability[symbol]));
      const element = placed(cell, width, leaper);
      return [{ cell, touch: Math.min(...touches), glints, leaper, element }];
    });
    this.span = Math.max(
      1,
      ...this.journeys.map(({ movement, length }) => length + (movement[2] ? DROP_LENGTH : 0)),
      ...this.pickups.map(({ touch }) => touch + PICKUP_LENGTH),
    );
    /** Longer rolls gather pace. A person's own moves are quicker than a replay. */
    this.milliseconds = 140 * Math.sqrt(this.span);
  }

  /** @param {Figure[]} figures @param {number} fraction */
  draw(figures, fraction) {
    const rolled = this.span * fraction ** GATHERING;
    for (const { number, movement, length } of this.journeys) {
      const covered = figures[number].tile.mover?.rolls ? rolled : this.span * fraction;
      const share = length ? clamped(covered / length) : 1;
      figures[number].pose(placeAfter(movement, covered, this.width), this.move, {
        turns: share * Math.max(Math.round(length / CELLS_A_TURN), 1),
        sunk: movement[2] ? clamped((covered - length) / DROP_LENGTH) : 0,
        stroke: fraction,
      });
    }
    for (const { touch, glints, leaper } of this.pickups) {
      const gone = clamped((rolled - touch) / PICKUP_LENGTH);
      const rise = Math.sin((gone * Math.PI) / 2);
      leaper.setAttribute("opacity", `${1 - gone ** 3}`);
      leaper.setAttribute("transform", `translate(0 ${-0.55 * rise}) scale(${1 + 0.35 * rise})`);
      glints.setAttribute("d", gone ? rays(rise) : "");
    }
  }
}

/** @param {number} spread */
function rays(spread) {
  const ray = (/** @type {unknown} */ _, /** @type {number} */ n) => {
    const way = [Math.cos, Math.sin].map((part) => part(((n + 0.5) * Math.PI) / 4));
    const [from, to] = [0.3 + 0.15 * spread, 0.36 + 0.22 * spread];
    return `M${way.map((part) => part * from)}L${way.map((part) => part * to)}`;
  };
  return Array.from({ length: 8 }, ray).join("");
}
