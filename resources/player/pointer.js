// Taps, swipes and drags on the board, by a finger or a mouse.

import { byId } from "./dom.js";
import { Gestures, towards } from "./gestures.js";

/** @import { Board } from "./board.js" */
/** @import { Move } from "./types.js" */

const SWIPE_PIXELS = 22;

/**
 * A swipe counts as soon as its way is clear, and a dragged piece when it is dropped.
 * @param {() => Board} currentBoard @param {(moves: string) => void} steer
 */
export function listenToBoard(currentBoard, steer) {
  const stage = byId("stage");
  /** @type {{event: PointerEvent, place: number[], isDrag: boolean} | null} */
  let down = null;
  let isTap = false;

  /** @param {number[]} start @param {number[]} end @param {Move | ""} swipe */
  function act(start, end, swipe) {
    const board = currentBoard();
    const moves = new Gestures(board.attempt).movesFor(start, end, swipe);
    if (moves) steer(moves);
    else if (!board.attempt.frame.ending) board.refuse(end);
  }

  /** @param {PointerEvent} event */
  function press(event) {
    const board = currentBoard();
    const place = board.placeOf(event);
    // A second finger, wherever it lands, makes it a pinch, which is left to the browser.
    const isOurs =
      event.isPrimary && event.button === 0 && stage.contains(/** @type {Node} */ (event.target));
    down = isOurs ? { event, place, isDrag: new Gestures(board.attempt).canDrag(place) } : null;
    isTap = isOurs && !byId("unfocused").offsetParent; // or the click only asks for the keys
    board.aim(null);
  }

  /** @param {PointerEvent} event */
  function track(event) {
    if (event.pointerId !== down?.event.pointerId) return;
    const [board, { place: start, isDrag }] = [currentBoard(), down];
    const [x, y] = [event.clientX - down.event.clientX, event.clientY - down.event.clientY];
    const least = Math.min(SWIPE_PIXELS / (visualViewport?.scale ?? 1), 0.75 * board.cellPixels);
    const isSwipe = event.type !== "pointercancel" && Math.hypot(x, y) >= least;
    const goesOn = event.type === "pointermove" && (isDrag || !isSwipe);
    isTap &&= !isSwipe;
    board.aim(goesOn && isSwipe ? board.placeOf(event) : null);
    if (goesOn) return;
    down = null;
    if (isSwipe) act(start, board.placeOf(event), towards([0, 0], [x, y]));
  }

  addEventListener("pointerdown", press, true);
  addEventListener("pointermove", track);
  addEventListener("pointerup", track);
  addEventListener("pointercancel", track);
  stage.addEventListener("click", (event) => {
    const place = currentBoard().placeOf(event);
    if (isTap) act(place, place, "");
  });
  // Some phones scroll the page around a frame in spite of touch-action.
  const holdStill = (/** @type {TouchEvent} */ event) => {
    if (event.touches.length === 1 && event.cancelable) event.preventDefault();
  };
  stage.addEventListener("touchmove", holdStill, { passive: false });
}
