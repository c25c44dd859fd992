// The board on the screen. It catches up with the attempt, the faster the further it is behind.

import { centre, Ground } from "./art.js";
import { Camera } from "./camera.js";
import { byId, html, prefersStillness, svg } from "./dom.js";
import { Figure, Motion, stretches, WAYS } from "./motion.js";
import { say } from "./words.js";

/** @import { Attempt } from "./attempt.js" */
/** @import { Frame, Move } from "./types.js" */

const MOST_MOVES_BEHIND = 6;
const MOST_SPEED_UP = 6;
const CELLS_OF_A_CROWD = 100;
const camera = new Camera();

export function toggleZoom() {
  camera.toggle();
}

export class Board {
  /** @type {Frame[]} Those still to be shown, the one under way first. */
  #queue = [];
  #request = 0;

  /** @param {Attempt} attempt @param {() => void} onRest Called when the last move has been shown. */
  constructor(attempt, onRest) {
    const { puzzle, level, frame } = attempt;
    const height = frame.ground.length / level.width;
    this.attempt = attempt;
    this.onRest = onRest;
    this.shown = frame;
    this.ground = new Ground(puzzle, frame.ground, level.width, level.outside);
    /** @type {Figure[]} By the numbers of the pieces. */
    this.figures = [];
    this.movers = svg("g");
    this.arrows = svg("g", { class: "arrows" });
    this.leapers = svg("g");
    this.target = svg("g", { class: "arrows" });
    this.bubble = html("div", "bubble");
    const viewBox = `0 0 ${level.width} ${height}`;
    byId("board").replaceChildren(
      svg("svg", { viewBox, class: "ground" }, this.ground.element),
      svg("svg", { viewBox, class: "movers" }, this.arrows, this.movers, this.leapers, this.target),
      this.bubble,
    );
    byId("board").classList.toggle("shaped", level.outside.length > 0);
    camera.frame(level.width, height);
    this.jump();
  }

  get cellPixels() {
    return byId("board").getBoundingClientRect().width / this.attempt.level.width;
  }

  /** The column and the row under a pointer, which may be off the board. @param {MouseEvent} event */
  placeOf({ clientX, clientY }) {
    const { left, top } = byId("board").getBoundingClientRect();
    return [clientX - left, clientY - top].map((pixels) => Math.floor(pixels / this.cellPixels));
  }

  /** Show the attempt's last moves, after those that are still waiting. @param {number} count */
  play(count) {
    if (prefersStillness() || document.hidden) {
      this.jump();
      this.onRest();
      return;
    }
    if (this.#queue.length >= MOST_MOVES_BEHIND) {
      this.#rest(this.#queue[this.#queue.length - 1]);
      this.stop();
    }
    this.#queue.push(...this.attempt.frames.slice(-count));
    if (this.#queue.length === count) this.#animate();
  }

  /** Show where the attempt stands, at once. */
  jump() {
    this.stop();
    this.#rest(this.attempt.frame);
  }

  stop() {
    cancelAnimationFrame(this.#request);
    this.#queue = [];
  }

  /** Answer a key that moves nothing. @param {Move} move */
  nudge(move) {
    if (prefersStillness()) return;
    const [x, y] = WAYS[move];
    byId("board").animate(
      { transform: ["none", `translate(${4 * x}px, ${4 * y}px)`, "none"] },
      130,
    );
  }

  /** Outline the cell that a piece is dragged over. @param {number[] | null} place @param {string} sign A path to draw in it. */
  aim(place, sign = "") {
    const shape = { d: `M.06 .06H.94V.94H.06Z${sign}`, transform: `translate(${place})` };
    const names = place ? ["halo", "target"] : [];
    this.target.replaceChildren(...names.map((name) => svg("path", { class: name, ...shape })));
  }

  /** Answer a gesture that makes no move, with a cross that fades. @param {number[]} place */
  refuse(place) {
    this.aim(place, "M.35 .35L.65 .65M.65 .35L.35 .65");
    for (const path of this.target.children)
      path.animate({ opacity: [1, 1, 0] }, { duration: 700, fill: "forwards" });
  }

  /** An arrow for each piece that a direction would move. A fifth move has none. @param {Move | null} move */
  point(move) {
    const { rules, frame, level } = this.attempt;
    const movements = (move && move !== "A" && rules.step(frame.state, move)?.movements) || [];
    const arrows = movements.flatMap(stretches).flatMap(([start, end]) => {
      if (start === end) return [];
      const [[x1, y1], [x2, y2]] = [centre(start, level.width), centre(end, level.width)];
      const tip = Math.hypot(x2 - x1, y2 - y1) - 0.15; // short of what lies there
      const angle = (Math.atan2(y2 - y1, x2 - x1) * 180) / Math.PI;
      const transform = `translate(${x1} ${y1}) rotate(${angle})`;
      const d = `M0 0H${tip}m-.2 -.2l.2 .2l-.2 .2`;
      return ["halo", "arrow"].map((name) => svg("path", { class: name, d, transform }));
    });
    this.arrows.replaceChildren(...arrows);
  }

  #animate() {
    const { puzzle, level, rules } = this.attempt;
    const [before, after] = [this.shown, this.#queue[0]];
    const looks = rules.looks(before.state);
    const motion = new Motion(puzzle, level.width, before, after, looks);
    if (motion.pickups.length) {
      const ground = [...before.ground];
      for (const { cell } of motion.pickups) ground[cell] = after.ground[cell];
      this.ground.show(ground, looks.passability);
      this.leapers.replaceChildren(...motion.pickups.map((pickup) => pickup.element));
    }
    this.#follow(after);
    let fraction = 0;
    let last = performance.now();
    const tick = () => {
      const now = performance.now();
      fraction +=
        ((now - last) * Math.min(this.#queue.length ** 1.5, MOST_SPEED_UP)) / motion.milliseconds;
      last = now;
      if (fraction < 1) {
        motion.draw(this.figures, fraction);
        this.#request = requestAnimationFrame(tick);
        return;
      }
      this.#queue.shift();
      this.#rest(after);
      if (this.#queue.length) this.#animate();
      else this.onRest();
    };
    this.#request = requestAnimationFrame(tick);
  }

  /** @param {Frame} frame */
  #rest(frame) {
    const { level, rules, puzzle } = this.attempt;
    const looks = rules.looks(frame.state);
    this.shown = frame;
    this.ground.show(frame.ground, looks.passability);
    this.leapers.replaceChildren();
    for (const [number, piece] of frame.pieces.entries()) {
      if (!piece) continue;
      const tile = puzzle.tiles[piece.symbol];
      const old = this.figures[number];
      const figure =
        old?.tile === tile ? old : new Figure(tile, frame.ground.length > CELLS_OF_A_CROWD);
      if (!old) this.movers.append(figure.element);
      else if (old !== figure) old.element.replaceWith(figure.element);
      this.figures[number] = figure;
      figure.wear(looks.badge);
      figure.pose(centre(piece.cell, level.width), piece.heading);
    }
    this.figures.forEach((figure, number) => {
      figure.element.style.display = frame.pieces[number] ? "" : "none";
    });
    const at = this.#follow(frame);
    this.bubble.textContent = at && frame.ending === "won" ? say(puzzle.winSpeech) : "";
    this.bubble.classList.toggle("below", Boolean(at && at[1] < 1));
    this.bubble.style.setProperty("--x", `${at?.[0]}`);
    this.bubble.style.setProperty("--y", `${at?.[1]}`);
  }

  /** Keep a leading piece in view, and give its place. @param {Frame} frame */
  #follow(frame) {
    const { level, puzzle } = this.attempt;
    const leader = frame.pieces.find(
      (piece) => piece && puzzle.tiles[piece.symbol].mover?.is_primary,
    );
    const at = leader && centre(leader.cell, level.width);
    if (at) camera.follow(at);
    return at;
  }
}
