// What opens over the game: the levels with their medals, which is the ending too, and the rules.

import { thumbnail, whole } from "./art.js";
import { byId, html, picture, scrollToTop, showText, use } from "./dom.js";
import { celebrate } from "./fanfare.js";
import { medalOf, recordOf } from "./records.js";
import { howToSteer, levelName, medalName, say, tr } from "./words.js";

/** @import { Attempt } from "./attempt.js" */
/** @import { Medal, Pack, Passability } from "./types.js" */

/** @type {Medal[]} */
const MEDALS = ["gold", "silver", "bronze"];

for (const sheet of document.querySelectorAll("dialog")) {
  sheet.addEventListener("click", ({ target }) => {
    if (target === sheet || /** @type {Element} */ (target).closest(".closes")) sheet.close();
  });
  // The focus returns to the button that opened it, where it would take Enter from the game.
  sheet.addEventListener("close", () => byId("stage").focus());
}

/** @param {string} id */
export function openSheet(id) {
  /** @type {HTMLDialogElement} */ (byId(id)).showModal();
  scrollToTop(byId(id));
}

/**
 * @param {Pack} pack @param {number} current @param {(place: number) => void} choose
 * @param {boolean} isEnding
 */
export function showLevels(pack, current, choose, isEnding) {
  const medals = pack.levels.map(medalOf);
  const count = (/** @type {Medal} */ medal) => medals.filter((its) => its === medal).length;
  const [won, n] = [medals.filter(Boolean).length, medals.length];
  const goldLeft = n - count("gold");
  let headline = tr("{won} of {n} {n:level|levels} won", { won, n });
  let detail = "";
  if (won === n) {
    headline = goldLeft ? tr("Pack complete!") : tr("A perfect pack!");
    detail = goldLeft
      ? tr("Every level is won. Gold is left on {n}.", { n: goldLeft })
      : tr("Every level is won, and with gold.");
  }
  showText("sum", headline);
  showText("sum-detail", detail);
  byId("shelf").classList.toggle("complete", won === n);
  byId("won").style.width = `${(100 * won) / n}%`;
  const tallies = MEDALS.map((medal) => {
    const tally = html("span", "tally", picture(use(`medals-${medal}`)), `${count(medal)}`);
    tally.setAttribute("role", "img");
    tally.setAttribute("aria-label", `${medalName(medal)}: ${count(medal)}`);
    return tally;
  });
  byId("tallies").replaceChildren(...tallies);
  const cards = listLevels(pack, choose);
  cards[current].setAttribute("aria-current", "true");
  showText("send-results", tr("Send My Results"));
  openSheet("shelf");
  const leftToDo = medals.includes(null)
    ? medals.indexOf(null)
    : medals.findIndex((its) => its !== "gold");
  // At the ending no card has the focus, or one Enter too many would close it.
  cards[isEnding && leftToDo >= 0 ? leftToDo : current].classList.add("suggested");
  (isEnding ? byId("sum") : cards[current]).focus();
  if (isEnding && won === n) celebrate(byId("finale"), goldLeft ? "silver" : "gold");
}

/** A thumbnail is drawn only once it comes into view. @param {Pack} pack @param {(place: number) => void} choose */
function listLevels(pack, choose) {
  const watcher = new IntersectionObserver((entries) => {
    for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
      const level = pack.levels[Number(/** @type {HTMLElement} */ (target).dataset.place)];
      target.append(thumbnail(pack.kinds[level.kind], level));
      watcher.unobserve(target);
    }
  });
  const list = byId("cards");
  list.replaceChildren();
  return pack.levels.map((level, place) => {
    const [medal, record] = [medalOf(level), recordOf(level)];
    const length = say(pack.kinds[level.kind].measure, record ?? 0);
    const result = medal
      ? tr("Won in {length}", { length })
      : tr("Finished in {length}", { length });
    const name = levelName(level, place);
    const view = html("span", "thumbnail");
    view.dataset.place = `${place}`;
    watcher.observe(view);
    const caption = level.name ? [html("b", "", `${place + 1}`), ` ${name}`] : [name];
    const card = html("button", "card closes", view, html("span", "name", ...caption));
    card.append(html("small", "", record === null ? "" : result));
    if (medal) card.append(picture(use(`medals-${medal}`)));
    const facts = [`${place + 1}. ${name}`, record !== null && result, medal && medalName(medal)];
    card.setAttribute("aria-label", facts.filter(Boolean).join(", "));
    card.title = name;
    card.addEventListener("click", () => choose(place));
    const chapter = say(level.chapter);
    if (chapter && chapter !== say(pack.levels[place - 1]?.chapter))
      list.append(html("li", "chapter", html("h3", "", chapter)));
    list.append(html("li", "", card));
    return card;
  });
}

/** What the looks of tiles mean now, the names and rules of the level's tiles, and the kind's rules.
 * @param {Attempt} attempt */
export function rulesOf({ puzzle, level, rules, frame }) {
  const line = (/** @type {Node[]} */ parts, /** @type {(Node | string)[]} */ ...text) =>
    html("p", "legend", picture(...parts), html("span", "", ...text));
  const passabilities = Object.entries(rules.looks(frame.state).passability);
  /** @type {[Passability, string][]} */
  const meanings = [
    ["edible", tr("Can be eaten")],
    ["passable", tr("Can be passed")],
    ["blocking", tr("Blocks the way")],
  ];
  const looks = meanings.flatMap(([look, meaning]) => {
    const found = passabilities.find(([, its]) => its === look);
    return found ? [line(whole(puzzle, found[0], look), meaning)] : [];
  });
  const entry = (/** @type {string} */ symbol) => {
    const { name, rule } = puzzle.tiles[symbol];
    return line(whole(puzzle, symbol), html("b", "", say(name)), say(rule));
  };
  const named = level.legend.filter((symbol) => !puzzle.tiles[symbol].rule).map(entry);
  const explained = level.legend.filter((symbol) => puzzle.tiles[symbol].rule).map(entry);
  const tiles = [html("div", "names", ...named), ...explained];
  const paragraphs = say(puzzle.rules).split("\n").filter(Boolean);
  return [...looks, ...tiles, ...paragraphs.map((text) => html("p", "", text))];
}

/** @param {Attempt} attempt */
export function showRules(attempt) {
  const { puzzle } = attempt;
  const keys = [
    ["← ↑ → ↓ / W A S D", tr("Move")],
    ...(puzzle.action ? [["Space / X", say(puzzle.action)]] : []),
    ["Z", tr("Take Back")],
    ["R", tr("Restart")],
    ["H", tr("Hint")],
    ["T", tr("Tell me when I cannot win")],
    ["L", tr("Levels")],
    ["Enter", tr("Next Level")],
  ].map(([key, meaning]) => html("p", "shortcut", meaning, html("kbd", "", key)));
  const goal = say(attempt.level.goal);
  showText("rules-title", say(puzzle.title));
  byId("rules-text").replaceChildren(
    html("p", "goal", goal),
    // The rules of a designer's kind begin with its goal.
    ...rulesOf(attempt).filter((paragraph) => paragraph.textContent !== goal),
    html("p", "", howToSteer()),
    html("div", "shortcuts", ...keys),
  );
  openSheet("rules");
}
