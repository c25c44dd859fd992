// Writes the line of results that editor/model/results_line.py reads. See docs/play-tests.md.

import { logOf } from "./play_log.js";
import { keep, recall } from "./records.js";

/** @import { Level, Pack } from "./types.js" */

const MAX_EVENTS = 200000;
const MAX_LEVELS = 2000;
const END_OF_LOG = 255;
const MOVES = [..."UDLRA"];
const PAIRS = MOVES.flatMap((first) => MOVES.map((move) => first + move));
const TRIPLES = PAIRS.flatMap((pair) => MOVES.map((move) => pair + move));
const TOKENS = [..."<?!", ...MOVES, ...PAIRS, ...TRIPLES];
/** @type {Record<string, string>} */
const ESCAPES = { z: "za", "+": "zb", "/": "zc", "=": "" };

/**
 * The levels that were played, as far as they fit in a line, and last the current one.
 * @param {Level[]} levels @param {Level} current
 */
export function levelsToSend(levels, current) {
  const chosen = new Map([[current.fingerprint, current]]);
  let room = MAX_EVENTS - logOf(current).length;
  for (const level of levels) {
    const { length } = logOf(level);
    if (!length || length > room || chosen.has(level.fingerprint)) continue;
    if (chosen.size < MAX_LEVELS) chosen.set(level.fingerprint, level);
    room -= length;
  }
  return [...chosen.values()].slice(1).concat(current);
}

/** @param {Pack} pack @param {Level[]} levels */
export async function resultsLine(pack, levels) {
  const logs = levels.flatMap((level) => {
    const tokens = logOf(level).match(/[UDLRA]{1,3}|./g) ?? [];
    return [...level.key, ...tokens.map((token) => TOKENS.indexOf(token)), END_OF_LOG];
  });
  const data = new Blob([new Uint8Array([...playerId(), ...pack.key, ...logs])]);
  const stream = data.stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const body = base64.replace(/[z+/=]/g, (character) => ESCAPES[character]);
  return `Tiltfin-results-v1-n${body.length}x-${body}-zzend`;
}

/** Six random bytes, which tell this player's results from those of others. */
function playerId() {
  if (!/^\d+(,\d+){5}$/.test(recall("player") ?? ""))
    keep("player", crypto.getRandomValues(new Uint8Array(6)).join());
  return (recall("player") ?? "").split(",").map(Number);
}
