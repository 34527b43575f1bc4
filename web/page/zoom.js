// Zoom, offered whenever the board's letters or lines come out small.

import { game } from "./storage.js";
import { $ } from "./text.js";

const board = $("board");
let factor = 1, gameSeen, marksSeen;

// sizes returns the height of a letter and the width of the finest line, in pixels.
function sizes() {
  const scale = board.firstElementChild.getScreenCTM()?.a ?? 0; // Firefox has none in a hidden frame
  const widths = [...board.querySelectorAll(".line line, line.setup")].map((line) => line.getAttribute("stroke-width"));
  return { letter: board.querySelector("text").getAttribute("font-size") * scale, line: Math.min(...widths) * scale };
}

function offer() {
  if (!board.firstElementChild) return;
  const { letter, line } = sizes();
  $("zoom").hidden = factor === 1 && letter >= 13 && line >= 2 && game.stars <= 15;
  $("zoom-out").ariaDisabled = factor === 1;
  $("zoom-in").ariaDisabled = letter > 60;
}
new ResizeObserver(offer).observe(board);

// centreOn scrolls an element to the middle of the board's frame, and leaves the page where it is.
function centreOn(mark) {
  const [at, frame] = [mark, board].map((e) => e.getBoundingClientRect());
  board.scrollBy(at.x + at.width / 2 - frame.x - frame.width / 2, at.y + at.height / 2 - frame.y - frame.height / 2);
}

function zoom(to) {
  const { scrollLeft, scrollTop, clientWidth, clientHeight } = board, by = to / factor;
  board.style.setProperty("--zoom", (factor = to));
  board.classList.toggle("zoomed", factor > 1);
  board.scrollTo((scrollLeft + clientWidth / 2) * by - clientWidth / 2, (scrollTop + clientHeight / 2) * by - clientHeight / 2);
  const picked = board.querySelector("[aria-pressed=true]");
  if (picked) centreOn(picked);
  offer();
}
$("zoom-in").onclick = () => $("zoom-in").ariaDisabled === "true" || zoom(factor * 2);
$("zoom-out").onclick = () => zoom(Math.max(factor / 2, 1));

// follow brings a new hint or line into the frame, and shows a new game whole.
export function follow() {
  if (gameSeen !== game.copy) zoom(1);
  const mark = board.querySelector(".hint line") ?? board.querySelector(".last line"), marks = mark?.outerHTML;
  if (mark && marks !== marksSeen) {
    const [at, frame] = [mark, board].map((e) => e.getBoundingClientRect());
    if (at.left < frame.left || at.right > frame.right || at.top < frame.top || at.bottom > frame.bottom) centreOn(mark);
  }
  [gameSeen, marksSeen] = [game.copy, marks];
  offer();
}

// A finger scrolls by itself. A mouse drags.
let pressed;
board.onpointerdown = (event) => (pressed = event);
board.onpointermove = (event) => {
  if (event.pointerType === "mouse" && event.buttons === 1) board.scrollBy(-event.movementX, -event.movementY);
};
export const wasDragged = ({ x, y }) => factor > 1 && pressed?.pointerType === "mouse" && Math.hypot(x - pressed.x, y - pressed.y) > 6;
