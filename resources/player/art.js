// Tiles and the ground, as editor/drawing draws them. A cell is one unit wide.

import { lifted } from "./attempt.js";
import { byId, svg, use } from "./dom.js";

/** @import { Level, Puzzle, Passability, Tile } from "./types.js" */

const SHADE_DOWN = 0.085;
const SHADE_ACROSS = 0.05;
const MOST_DRAWN_SINGLY = 200;
const MOST_CELLS_ACROSS_A_THUMBNAIL = 20;

/** The id of each drawing that has been made of a tile. @type {Map<Tile, Record<string, string>>} */
const drawn = new Map();

/** @param {Tile} tile @param {string} purpose @param {() => SVGElement} draw */
function once(tile, purpose, draw) {
  const ids = drawn.get(tile) ?? {};
  drawn.set(tile, ids);
  if (!ids[purpose]) {
    const shared = byId("pictures");
    const drawing = shared.appendChild(draw());
    drawing.id = `drawn-${shared.childElementCount}`;
    ids[purpose] = drawing.id;
  }
  return ids[purpose];
}

/** A piece's size, in the corner of its cell. @param {string} text @param {boolean} strong */
export function label(text, strong) {
  const plate = svg("rect", { x: -17, y: -17, width: 34, height: 34, rx: 8 });
  const letters = svg("text", { y: 9.5, "font-size": text.length > 2 ? 18 : 27 }, text);
  const parts = strong ? [plate, letters] : [letters];
  return svg("g", { class: strong ? "label strong" : "label" }, ...(text ? parts : []));
}

/**
 * A tile without what lies under it. Its passability shows in shape as well as in colour.
 * @param {Tile} tile @param {Passability} [passability]
 */
export function top(tile, passability) {
  const draw = () => {
    const group = svg("g");
    if (passability === "edible") group.append(svg("circle", { class: "edible", r: 0.44 }));
    if (passability === "blocking") {
      group.append(svg("rect", { class: "blocking", x: -0.5, y: -0.5, width: 1, height: 1 }));
    }
    const body = svg("g", { opacity: passability === "passable" ? 0.4 : 1 }, use(tile.sprite));
    if (tile.face) body.append(use(tile.face));
    group.append(body, label(tile.label, Boolean(tile.mover) || passability === "blocking"));
    return group;
  };
  return use(once(tile, passability ?? "plain", draw));
}

/** A whole cell. @param {Puzzle} puzzle @param {string} symbol @param {Passability} [passability] */
export function whole({ tiles }, symbol, passability) {
  const tile = tiles[symbol];
  return [...(tile.fills ? [] : [top(tiles[tile.beneath])]), top(tile, passability)];
}

/** @param {number} cell @param {number} width @returns {[x: number, y: number]} */
export function centre(cell, width) {
  return [(cell % width) + 0.5, Math.floor(cell / width) + 0.5];
}

/** @param {number} cell @param {number} width @param {Node[]} parts */
export function placed(cell, width, ...parts) {
  return svg("g", { transform: `translate(${centre(cell, width)})` }, ...parts);
}

/** Every tile that does not move, in a layer for each symbol. Only those that change are redrawn. */
export class Ground {
  /** @type {Map<string, {held: string, element: SVGElement}>} */
  #layers = new Map();
  #shown = { cells: /** @type {string[]} */ ([]), passabilities: "" };

  /** @param {Puzzle} puzzle @param {string[]} cells @param {number} width @param {number[]} outside */
  constructor(puzzle, cells, width, outside) {
    this.puzzle = puzzle;
    this.width = width;
    this.outside = new Set(outside);
    const inside = [...cells.keys()].filter((cell) => !this.outside.has(cell));
    this.tiles = svg("g");
    this.shade = svg("path", { class: "shade" });
    this.element = svg(
      "g",
      {},
      svg("path", { d: squares(inside, width), fill: this.#pattern(puzzle.empty) }),
      this.tiles,
      this.shade,
    );
  }

  /** @param {string[]} cells @param {Record<string, Passability>} passabilities */
  show(cells, passabilities) {
    const asked = { cells, passabilities: JSON.stringify(passabilities) };
    if (cells === this.#shown.cells && asked.passabilities === this.#shown.passabilities) return;
    this.#shown = asked;
    for (const symbol of Object.keys(this.puzzle.tiles)) {
      if (symbol === this.puzzle.empty) continue;
      const places = [...cells.keys()].filter((cell) => cells[cell] === symbol);
      const held = `${passabilities[symbol]} ${places}`;
      const old = this.#layers.get(symbol);
      if (old?.held === held) continue;
      old?.element.remove();
      if (this.puzzle.tiles[symbol].wall) {
        this.shade.setAttribute("d", shade(this.puzzle, cells, this.width, this.outside));
      }
      const element = this.tiles.appendChild(this.#layer(symbol, places, passabilities[symbol]));
      this.#layers.set(symbol, { held, element });
    }
  }

  /** @param {string} symbol @param {number[]} places @param {Passability} [passability] */
  #layer(symbol, places, passability) {
    const { puzzle, width } = this;
    if (places.length <= MOST_DRAWN_SINGLY && !puzzle.tiles[symbol].wall) {
      const tile = puzzle.tiles[symbol];
      const parts = () =>
        tile.beneath === puzzle.empty
          ? [top(tile, passability)]
          : whole(puzzle, symbol, passability);
      return svg("g", {}, ...places.map((cell) => placed(cell, width, ...parts())));
    }
    return svg("path", { d: squares(places, width), fill: this.#pattern(symbol, passability) });
  }

  /** A fill that repeats a cell. @param {string} symbol @param {Passability} [passability] */
  #pattern(symbol, passability) {
    const unit = { width: 1, height: 1, patternUnits: "userSpaceOnUse" };
    const draw = () =>
      svg("pattern", unit, placed(0, 1, ...whole(this.puzzle, symbol, passability)));
    return `url(#${once(this.puzzle.tiles[symbol], `pattern ${passability}`, draw)})`;
  }
}

/**
 * The outline of some cells. One shape has no seams, and costs the same however many it covers.
 * @param {number[]} places @param {number} width
 */
function squares(places, width) {
  return places.map((cell) => `M${cell % width} ${Math.floor(cell / width)}h1v1h-1z`).join("");
}

/**
 * What walls cast, in light from the top left.
 * @param {Puzzle} puzzle @param {string[]} cells @param {number} width @param {Set<number>} outside
 */
function shade({ tiles }, cells, width, outside) {
  const isWall = (/** @type {number} */ cell) => cell >= 0 && tiles[cells[cell]].wall;
  const strips = cells.map((_, cell) => {
    if (isWall(cell) || outside.has(cell)) return "";
    const [x, y] = [cell % width, Math.floor(cell / width)];
    const strip = (/** @type {number} */ across, /** @type {number} */ down) =>
      `M${x} ${y}h${across}v${down}h${-across}z`;
    const above = isWall(cell - width) ? strip(1, SHADE_DOWN) : "";
    const left = x && isWall(cell - 1) ? strip(SHADE_ACROSS, 1) : "";
    return above + left || (x && isWall(cell - width - 1) ? strip(SHADE_ACROSS, SHADE_DOWN) : "");
  });
  return strips.join("");
}

/** A level at its start. Of a large one, the top left corner. @param {Puzzle} puzzle @param {Level} level */
export function thumbnail(puzzle, level) {
  const most = MOST_CELLS_ACROSS_A_THUMBNAIL;
  const width = Math.min(level.width, most);
  const symbols = [...level.cells];
  const corner = [...symbols.keys()].filter(
    (n) => n % level.width < most && n / level.width < most,
  );
  const { ground: cells, pieces } = lifted(puzzle, corner.map((n) => symbols[n]).join(""));
  const outside = [...corner.keys()].filter((cell) => level.outside.includes(corner[cell]));
  const ground = new Ground(puzzle, cells, width, outside);
  ground.show(cells, {});
  const movers = pieces.map(({ symbol, cell }) => placed(cell, width, top(puzzle.tiles[symbol])));
  const height = cells.length / width;
  const share = (/** @type {number} */ side) => `${(100 * side) / Math.max(width, height)}%`;
  const size = { viewBox: `0 0 ${width} ${height}`, width: share(width), height: share(height) };
  return svg("svg", size, ground.element, ...movers);
}
