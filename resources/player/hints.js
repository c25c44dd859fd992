// The next move from wherever a player stands: along a known win, or else by a search.

import { winsIn } from "./records.js";

/** @import { Attempt } from "./attempt.js" */
/** @import { Move, Rules } from "./types.js" */

/** How a known win goes on from a position. @typedef {{move: Move, toGo: number, isShortest: boolean}} Way */
/** Why there is no way to give. Only "unknown" is not proved. @typedef {"hopeless" | "late" | "unknown"} Obstacle */
/** A way to win, or how many moves back one is known. @typedef {Way | {obstacle: Obstacle, back: number}} Hint */

const MOST_POSITIONS = 100_000;
const MOST_KEY_CHARACTERS = 20_000_000;
const PATIENCE_MS = 2500;
const SLICE_MS = 12;

export class Guide {
  /** The best way known from each position, by its key. @type {Map<string, Way>} */
  #ways = new Map();

  /** @param {Attempt} attempt */
  constructor(attempt) {
    this.attempt = attempt;
    const { rules, level } = attempt;
    this.learn(rules.start, level.solution, level.solution.length === level.fewest);
  }

  /**
   * Remember a win, or moves to a position from which a known one takes `rest` more.
   * @param {unknown} origin @param {string} moves @param {boolean} isShortest
   */
  learn(origin, moves, isShortest, rest = 0) {
    const { rules } = this.attempt;
    let state = origin;
    for (const [done, move] of /** @type {Move[]} */ ([...moves]).entries()) {
      const [key, toGo] = [rules.key(state), moves.length - done + rest];
      if (isShortest || toGo < (this.#ways.get(key)?.toGo ?? Infinity)) {
        this.#ways.set(key, { move, toGo, isShortest });
      }
      state = rules.step(state, move)?.state;
    }
  }

  /** @param {() => boolean} isWanted @returns {Promise<Hint>} */
  async hint(isWanted) {
    const { length } = this.attempt;
    const states = this.attempt.frames.map((frame) => frame.state);
    const goesOn = withPatience(isWanted);
    const found = await this.#wayFrom(states[length], length, goesOn);
    if (typeof found !== "string") return found;

    const lastKnown = () =>
      states.map((state, n) => Boolean(this.#win(state, n))).lastIndexOf(true);
    // Look for where the game was lost, in growing strides back, since late positions are the
    // quickest to search. No position after a lost one can be won.
    let [low, lost] = [lastKnown(), length];
    for (let stride = 1; found !== "unknown" && lost - low > 1 && goesOn(); stride *= 2) {
      const probe = Math.max(lost - stride, (low + lost) >> 1);
      const earlier = await this.#wayFrom(states[probe], probe, goesOn);
      if (earlier === "hopeless" || earlier === "late") lost = probe;
      else low = probe;
    }
    return { obstacle: found, back: length - lastKnown() };
  }

  /** Why no win is left from here, if that can be proved. @param {() => boolean} isWanted */
  async obstacle(isWanted) {
    const { frame, length } = this.attempt;
    const found = await this.#wayFrom(frame.state, length, withPatience(isWanted));
    return found === "hopeless" || found === "late" ? found : null;
  }

  /** The known way from a position, if it wins in time. @param {unknown} state @param {number} spent */
  #win(state, spent) {
    const way = this.#ways.get(this.attempt.rules.key(state));
    return way && winsIn(this.attempt.level, spent + way.toGo) ? way : null;
  }

  /**
   * A known way that is too slow proves nothing unless it is a shortest one, so then this searches.
   * @param {unknown} state @param {number} spent @param {() => boolean} goesOn
   * @returns {Promise<Way | Obstacle>}
   */
  async #wayFrom(state, spent, goesOn) {
    const { rules, puzzle } = this.attempt;
    if (!this.#win(state, spent) && !this.#ways.get(rules.key(state))?.isShortest) {
      const result = await search(rules, puzzle.moves, state, this.#ways, goesOn);
      if (typeof result === "string") return result;
      this.learn(state, result.moves, !result.rest, result.rest);
      if (result.rest) return this.#win(state, spent) ?? "unknown";
    }
    return this.#win(state, spent) ?? "late";
  }
}

/** Whether a search that starts now should go on. @param {() => boolean} isWanted */
function withPatience(isWanted) {
  const deadline = performance.now() + PATIENCE_MS;
  return () => isWanted() && performance.now() < deadline;
}

/**
 * Breadth first, in slices between which the page goes on answering. If it has to give up, it
 * returns the best way that it found to join one of the `known` ones.
 * @param {Rules<unknown>} rules @param {Move[]} alphabet @param {unknown} origin
 * @param {Map<string, Way>} known @param {() => boolean} goesOn
 * @returns {Promise<{moves: string, rest: number} | "hopeless" | "unknown">}
 */
async function search(rules, alphabet, origin, known, goesOn) {
  if (rules.hopeless?.(origin)) return "hopeless";
  const queue = [{ state: origin, moves: "" }];
  const key = rules.key(origin);
  const seen = new Set([key]);
  const most = Math.min(MOST_POSITIONS, MOST_KEY_CHARACTERS / key.length);
  let detour = { moves: "", rest: Infinity };
  const giveUp = () => (detour.moves ? detour : "unknown");
  let pause = performance.now() + SLICE_MS;
  for (const { state, moves } of queue) {
    for (const move of alphabet) {
      const step = rules.step(state, move);
      if (!step) continue;
      const reached = rules.key(step.state);
      if (seen.size === seen.add(reached).size) continue;
      const ending = rules.ending(step.state);
      if (ending === "won") return { moves: moves + move, rest: 0 };
      if (ending || rules.hopeless?.(step.state)) continue;
      queue.push({ state: step.state, moves: moves + move });
      const rest = known.get(reached)?.toGo ?? Infinity;
      if (moves.length + 1 + rest < detour.moves.length + detour.rest) {
        detour = { moves: moves + move, rest };
      }
    }
    if (queue.length > most) return giveUp();
    if (performance.now() > pause) {
      await new Promise((resume) => setTimeout(resume));
      if (!goesOn()) return giveUp();
      pause = performance.now() + SLICE_MS;
    }
  }
  return "hopeless";
}
