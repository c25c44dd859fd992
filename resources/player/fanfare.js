// The medal and the confetti of a win.

import { html, picture, prefersStillness, use } from "./dom.js";

/** @import { Medal } from "./types.js" */

const FLAKE_COLOURS = ["#fbc531", "#fff3b0", "#e2452f", "#6aa5ff", "#5bd189", "#ffffff"];
const FLAKES = { gold: 60, silver: 28, bronze: 12 };
const MILLISECONDS = 1900;

/** It goes by itself. @param {HTMLElement} place @param {Medal} medal */
export function celebrate(place, medal) {
  if (prefersStillness()) return;
  const prize = html("div", `prize ${medal}`, picture(use(`medals-${medal}`)));
  const flakes = Array.from({ length: FLAKES[medal] }, flake);
  place.replaceChildren(...flakes, prize);
  const frames = [
    { scale: 0.2, opacity: 0, easing: "cubic-bezier(.2, 1.6, .5, 1)" },
    { scale: 1, opacity: 1, offset: 0.25 },
    { scale: 1, opacity: 1, offset: 0.85 },
    { scale: 0.8, opacity: 0 },
  ];
  prize.animate(frames, MILLISECONDS).onfinish = () => {
    for (const part of [prize, ...flakes]) part.remove();
  };
}

/** @param {unknown} _ @param {number} number */
function flake(_, number) {
  const element = html("i", "flake");
  element.style.background = FLAKE_COLOURS[number % FLAKE_COLOURS.length];
  const angle = Math.random() * 2 * Math.PI;
  const reach = 14 + Math.random() * 30;
  const [x, y] = [Math.cos(angle) * reach, Math.sin(angle) * reach - 8];
  const spin = (Math.random() - 0.5) * 1400;
  const frames = [
    { translate: "0 0", rotate: "0deg", opacity: 1, easing: "cubic-bezier(.1, .8, .4, 1)" },
    { translate: `${x}vmin ${y}vmin`, opacity: 1, offset: 0.4, easing: "ease-in" },
    { translate: `${x * 1.15}vmin ${y + 26}vmin`, rotate: `${spin}deg`, opacity: 0 },
  ];
  element.animate(frames, MILLISECONDS);
  return element;
}
