// Makes recorded moves with a kind's script, for script_check.py, which puts the files beside it.
// It writes a line for each at once, so that the lines tell where an error or a hang came.

import { openSync, readFileSync, writeSync } from "node:fs";
import "./rules.mjs";

const output = openSync(new URL("output.jsonl", import.meta.url), "w");
const levels = JSON.parse(readFileSync(new URL("input.json", import.meta.url), "utf8"));
const tr = (template, values = {}) => template.replace(/\{(\w+)\}/g, (_, name) => values[name]);
const inOrder = (lists) => [...new Set(lists.map((list) => JSON.stringify(list)))].sort();

for (const { cells, width, empty, edges } of levels) {
  const rules = globalThis.tiltfinRules(cells, width, tr);
  const states = [];
  for (const [source, move, target] of edges) {
    const step = move ? rules.step(states[source], move) : { state: rules.start, movements: [] };
    if (step) states[target] ??= step.state;
    writeSync(output, `${JSON.stringify(step ? describe(rules, step, empty) : null)}\n`);
  }
}
process.exit(); // a script's own timers are not waited for

function describe(rules, { state, movements, cleared = [], changed = [] }, empty) {
  const ending = rules.ending(state) ?? null;
  const moved = movements.filter(([start, end, leaves]) => start !== end || leaves);
  return {
    movements: inOrder(moved.map(([start, end, leaves]) => [start, end, Boolean(leaves)])),
    changed: inOrder([...changed, ...cleared.map((cell) => [cell, empty])]),
    ending,
    status: rules.looks?.(state).status ?? "",
    key: String(rules.key(state)),
    hopeless: !ending && Boolean(rules.hopeless?.(state)),
  };
}
