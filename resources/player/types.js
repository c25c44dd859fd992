// The shapes that the player works with. editor/export/web/contents.py writes those of a pack.
// A cell is a number, counted in reading order from 0.

/** @typedef {"U" | "D" | "L" | "R"} Direction */
/** @typedef {Direction | "A"} Move */
/** @typedef {"won" | "lost" | null} Ending */
/** @typedef {"edible" | "passable" | "blocking"} Passability */
/** @typedef {"gold" | "silver" | "bronze"} Medal */
/** @typedef {[start: number, end: number, leaves: boolean, ...via: number[]]} Movement */
/** @typedef {[cell: number, symbol: string]} Change */
/** @typedef {{status: string, badge: string, passability: Record<string, Passability>}} Looks */

/**
 * An English template and its values. A null one stands for the player's count.
 * @typedef {{template: string, values: {[name: string]: string | number | Message | null}}} Message
 */

/**
 * How one level goes. `step` gives null for no move, and is never called after the end.
 * @template State
 * @typedef {object} Rules
 * @property {State} start
 * @property {(state: State, move: Move) => {state: State, movements: Movement[], cleared: number[], changed?: Change[]} | null} step
 * @property {(state: State) => Ending} ending
 * @property {(state: State) => string} key The same for states that are the same position.
 * @property {(state: State) => Looks} looks
 * @property {(state: State) => string} whyLost
 * @property {(state: State) => boolean} [hopeless] True only if there is surely no win.
 */

/**
 * The rules as a script gives them. It may leave out what it has no use for.
 * @template State
 * @typedef {Pick<Rules<State>, "start" | "ending" | "key"> & Partial<Omit<Rules<State>, "step">> & {
 *   step: (state: State, move: Direction) => {state: State, movements: Movement[], cleared?: number[], changed?: Change[]} | null
 * }} ScriptRules
 */

/**
 * What the script of a kind exports as `rules`.
 * @template State
 * @typedef {(cells: string, width: number, tr: (template: string, values?: Message["values"]) => string) => ScriptRules<State>} Kind
 */

/**
 * What a move of a move table shows. Whatever is empty is left out.
 * @typedef {object} Effect
 * @property {Movement[]} [movements]
 * @property {number[]} [cleared]
 * @property {Change[]} [changed]
 * @property {Ending} [ending]
 * @property {Message} [status]
 * @property {string} [badge]
 * @property {Record<string, Passability>} [passability]
 * @property {Message} [whyLost]
 */

/** @typedef {{edges: number[], shows: number[], effects: Effect[]}} MoveTable */

/**
 * @typedef {object} Tile
 * @property {Message} name
 * @property {string} sprite
 * @property {string | null} face The emblem that turns as it rolls.
 * @property {string} label
 * @property {boolean} wall
 * @property {boolean} fills Whether it hides what is beneath it.
 * @property {string} top The symbol of the piece alone, if it lies on another tile.
 * @property {string} beneath
 * @property {{rolls: boolean, is_primary: boolean, colour: string} | null} mover
 * @property {Message | null} rule
 */

/**
 * @typedef {object} Puzzle
 * @property {Message} title
 * @property {Message | null} rules
 * @property {Message | null} action The name of its fifth move.
 * @property {Message | null} winSpeech
 * @property {Message} measure
 * @property {Message} counter
 * @property {Move[]} moves The kind's alphabet, in the order of a move table's edges.
 * @property {string} empty
 * @property {Record<string, Tile>} tiles
 */

/**
 * What a run earns from `length` on. With no medal it is merely finished.
 * @typedef {{length: number, medal: Medal | null, praise: Message | null}} Grade
 */

/**
 * @typedef {object} Level
 * @property {string} fingerprint
 * @property {number[]} key The bytes that stand for it in a line of results.
 * @property {string} kind
 * @property {Message | string} name
 * @property {Message | string} chapter The title of the chapter that it is in, if any.
 * @property {Message | string} intro
 * @property {Message | string} notes
 * @property {string} cells
 * @property {number} width
 * @property {number[]} outside The cells beyond the walls, where nothing is drawn.
 * @property {number | null} limit
 * @property {string} solution
 * @property {boolean} unproved
 * @property {number} fewest No win has fewer moves.
 * @property {boolean} walked Whether a tap walks its leading piece to a cell, or else tilts once.
 * @property {Message} goal
 * @property {Message} par
 * @property {Grade[]} grades
 * @property {string[]} legend The symbols of the tiles that need a name or a rule.
 * @property {string | MoveTable} rules The name of a script, or else every move that there is.
 */

/**
 * @typedef {object} Pack
 * @property {Message | string} title
 * @property {string} author
 * @property {number[]} key The bytes that stand for it in a line of results.
 * @property {Record<string, {name: string, words: Record<string, string>}>} languages
 * @property {Record<string, Puzzle>} kinds
 * @property {Level[]} levels
 */

/** @typedef {{symbol: string, cell: number, heading: Move}} Piece */

/**
 * The position after a move, and how the move led there. `ground` is the board without its
 * movers. A piece keeps its place in `pieces`, which holds null once it has left.
 * @typedef {object} Frame
 * @property {unknown} state
 * @property {Ending} ending
 * @property {string[]} ground
 * @property {(Piece | null)[]} pieces
 * @property {Move | null} move
 * @property {Movement[]} movements
 * @property {number[]} cleared
 */

export {};
