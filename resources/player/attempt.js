// A person's attempt at a level. A move counts at once, whatever the board is still showing.

import { gradeOf } from "./records.js";

/** @import { Frame, Level, Move, Piece, Puzzle, Rules } from "./types.js" */

/** A board as it was painted, with its movers lifted off. @param {Puzzle} puzzle @param {string} cells */
export function lifted({ tiles }, cells) {
  /** @type {Piece[]} */
  const pieces = [];
  const ground = Array.from(cells, (symbol, cell) => {
    if (!tiles[symbol].mover) return symbol;
    pieces.push({ symbol: tiles[symbol].top, cell, heading: "R" });
    return tiles[symbol].beneath;
  });
  return { ground, pieces };
}

export class Attempt {
  /** @param {Level} level @param {Puzzle} puzzle @param {Rules<unknown>} rules */
  constructor(level, puzzle, rules) {
    this.level = level;
    this.puzzle = puzzle;
    this.rules = rules;
    const state = rules.start;
    const still = { move: null, movements: [], cleared: [] };
    /** @type {Frame[]} */
    this.frames = [
      { state, ending: rules.ending(state), ...lifted(puzzle, level.cells), ...still },
    ];
    /** What the last restart or going back threw away, for Undo. @type {Frame[] | null} */
    this.dropped = null;
    /** The frames that one gesture made together with the frame before. @type {WeakSet<Frame>} */
    this.joined = new WeakSet();
    /** How things stood before each Take Back. @type {[Frame[], Frame[] | null][]} */
    this.undone = [];
  }

  get frame() {
    return this.frames[this.length];
  }

  get length() {
    return this.frames.length - 1;
  }

  /** The moves that were made, with any that Take Back would bring back. */
  get moves() {
    return (this.dropped ?? this.frames).map((frame) => frame.move).join("");
  }

  /** The same, with a small letter for each move that goes on with a gesture. */
  get gestures() {
    return (this.dropped ?? this.frames)
      .map((frame) => (this.joined.has(frame) ? frame.move?.toLowerCase() : frame.move))
      .join("");
  }

  /** What the run has earned, if it has ended well and within the limit. */
  get grade() {
    const inTime = this.length <= (this.level.limit ?? Infinity);
    return this.frame.ending === "won" && inTime ? gradeOf(this.level, this.length) : null;
  }

  /** Make the moves of one key or gesture, and say how many could be made. @param {string} moves */
  play(moves) {
    let made = 0;
    while (made < moves.length && this.#move(/** @type {Move} */ (moves[made]))) {
      if (made++) this.joined.add(this.frame);
    }
    return made;
  }

  /** Whether it was a move. @param {Move} move */
  #move(move) {
    const before = this.frame;
    const step = before.ending ? null : this.rules.step(before.state, move);
    if (!step) return false;
    const pieces = before.pieces.map((piece) => {
      const movement = step.movements.find(([start]) => start === piece?.cell);
      if (!piece || !movement) return piece;
      return movement[2] ? null : { symbol: piece.symbol, cell: movement[1], heading: move };
    });
    const ground = step.cleared.length || step.changed ? [...before.ground] : before.ground;
    for (const cell of step.cleared) ground[cell] = this.puzzle.tiles[ground[cell]].beneath;
    for (const [cell, symbol] of step.changed ?? []) {
      if (this.puzzle.tiles[symbol].mover) {
        const number = pieces.findIndex((piece) => piece?.cell === cell);
        pieces[number < 0 ? pieces.length : number] = { symbol, cell, heading: move };
      } else ground[cell] = symbol;
    }
    this.frames.push({ ...step, ending: this.rules.ending(step.state), ground, pieces, move });
    [this.dropped, this.undone] = [null, []];
    return true;
  }

  undo() {
    if (!this.dropped && !this.length) return;
    this.undone.push([this.frames, this.dropped]);
    let { length } = this;
    while (this.joined.has(this.frames[length])) length--;
    [this.frames, this.dropped] = [this.dropped ?? this.frames.slice(0, length), null];
  }

  redo() {
    [this.frames, this.dropped] = this.undone.pop() ?? [this.frames, this.dropped];
  }

  /** @param {number} length */
  goBackTo(length) {
    if (length >= this.length) return;
    [this.dropped, this.undone] = [this.frames, []];
    this.frames = this.frames.slice(0, length + 1);
  }
}
