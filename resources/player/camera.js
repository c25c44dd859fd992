// How large the board is, and which part of it shows when the whole would be too small to play.

import { byId } from "./dom.js";

// The sides of a cell in pixels: too small to play, small enough to offer a closer view, and close.
const TINY_CELL = 15;
const SMALL_CELL = 24;
const CLOSE_CELL = 32;
const LARGEST_CELL = 120;

export class Camera {
  constructor() {
    this.cells = [1, 1];
    this.target = [0.5, 0.5];
    this.wantsWhole = false;
    this.room = [0, 0];
    new ResizeObserver(() => this.#measure()).observe(byId("stage"));
    addEventListener("resize", () => this.#fit()); // zooming changes the pixels, too
  }

  /** @param {number} width @param {number} height */
  frame(width, height) {
    this.cells = [width, height];
    this.#measure();
    this.wantsWhole = this.#fitting >= TINY_CELL;
    this.#fit();
  }

  /** @param {number[]} target */
  follow(target) {
    this.target = target;
    this.#fit();
  }

  toggle() {
    this.wantsWhole = !this.wantsWhole;
    this.#fit();
  }

  /** The side of a cell when the whole board shows. */
  get #fitting() {
    return Math.min(...this.room.map((side, axis) => side / this.cells[axis]), LARGEST_CELL);
  }

  #measure() {
    this.room = [byId("stage").clientWidth, byId("stage").clientHeight];
    this.#fit();
  }

  #fit() {
    const [stage, board, zoom] = ["stage", "board", "zoom"].map(byId);
    const { room } = this;
    const fitting = this.#fitting;
    zoom.hidden = fitting >= SMALL_CELL;
    zoom.setAttribute("aria-pressed", `${!this.wantsWhole}`);
    const isClose = !zoom.hidden && !this.wantsWhole;
    // Whole pixels of the device keep the lines between cells even.
    const snapped = (/** @type {number} */ length) =>
      Math.floor(length * devicePixelRatio) / devicePixelRatio;
    const cell = snapped(isClose ? CLOSE_CELL : fitting) || fitting;
    const [left, top] = room.map((side, axis) => {
      const spare = side - cell * this.cells[axis];
      const centred = side / 2 - cell * this.target[axis];
      return snapped(spare >= 0 ? spare / 2 : Math.min(Math.max(centred, spare), 0));
    });
    stage.classList.toggle("close", isClose);
    stage.style.setProperty("--cell", `${cell}px`);
    Object.assign(board.style, {
      width: `${cell * this.cells[0]}px`,
      height: `${cell * this.cells[1]}px`,
      translate: `${left}px ${top}px`,
    });
  }
}
