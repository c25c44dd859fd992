// The sheet of Send My Results: what the line holds, and buttons that copy it and save it.

import { byId, showText } from "./dom.js";
import { logOf } from "./play_log.js";
import { levelsToSend, resultsLine } from "./results_line.js";
import { openSheet } from "./sheets.js";
import { tr } from "./words.js";

/** @import { Level, Pack } from "./types.js" */

const field = /** @type {HTMLTextAreaElement} */ (byId("results-line"));

field.addEventListener("click", () => field.select());

// Unlike navigator.clipboard, this command works in a frame and on a page that is not secure.
byId("copy-results").addEventListener("click", () => {
  field.select();
  const isCopied = document.execCommand("copy");
  showText(
    "results-done",
    isCopied
      ? tr("Copied. Paste it into a chat or an e-mail.")
      : tr("The browser would not copy it. It is selected, so you can copy it yourself."),
  );
});

byId("save-results").addEventListener("click", () => {
  const link = document.createElement("a");
  link.href = `data:text/plain,${field.value}%0A`;
  link.download = `${document.title} - ${tr("Results")}.txt`;
  link.click();
  showText("results-done", tr("If no file was saved, copy the line instead."));
});

/** @param {Pack} pack @param {Level} current */
export async function showResults(pack, current) {
  const levels = levelsToSend(pack.levels, current);
  const logs = levels.map(logOf).filter(Boolean);
  const attempts = logs.join("!").split("!").filter(Boolean).length;
  field.value = await resultsLine(pack, levels);
  field.setAttribute("aria-label", tr("Results"));
  showText("results-title", tr("Send My Results"));
  showText(
    "results-holds",
    tr(
      "This line holds {attempts} {attempts:attempt|attempts} at {n} {n:level|levels}: your moves, take-backs, restarts and hints, and where you stopped. A random number tells it from other players' lines. It holds no name and no time.",
      { attempts, n: logs.length },
    ),
  );
  showText("results-how", tr("Nothing is sent from here. Give it to whoever made the levels."));
  showText("copy-results", tr("Copy"));
  showText("save-results", tr("Save as a File"));
  showText("results-done", "");
  openSheet("results");
}
