// The board: drawing it, and picking stars by mouse, finger or key.

import { tell } from "./news.js";
import { ask, failures, later, onView, view } from "./server.js";
import { $, say } from "./text.js";
import { follow, wasDragged } from "./zoom.js";

const board = $("board");
const stars = () => [...board.querySelectorAll(".star")];
const starNamed = (name) => stars().find((star) => star.dataset.star === name);
const ready = () => !view.over && !view.waiting && !view.unseated;

// drawPicture shows one of the library's drawings, in which all text is escaped, and makes its stars buttons.
export function drawPicture(svg, { picked, joinable }) {
  const { scrollLeft, scrollTop } = board, focused = document.activeElement?.dataset.star;
  board.innerHTML = svg;
  board.scrollTo(scrollLeft, scrollTop);
  follow();
  board.firstElementChild.setAttribute("role", "group");
  for (const star of stars()) {
    const name = star.dataset.star, canJoin = joinable?.includes(name) ?? false;
    const ring = star.firstElementChild.cloneNode();
    ring.setAttribute("r", star.dataset.ring);
    ring.classList.add("ring");
    star.prepend(ring);
    star.classList.toggle("joinable", canJoin);
    star.classList.toggle("barred", Boolean(picked && joinable) && name !== picked && !canJoin);
    Object.assign(star, {
      role: "button", ariaPressed: name === picked,
      ariaLabel: name + (canJoin ? say(", can be joined", "，可以连接") : ""),
      tabIndex: name === (focused ?? "A") ? 0 : -1, // arrow keys reach the others
    });
  }
  starNamed(focused)?.focus({ preventScroll: true });
}

onView(() => {
  drawPicture(view.svg, { picked: view.picked, joinable: view.joinable ?? [] });
  $("table").className = `p${view.players.findIndex((p) => p.active) + 1} ${ready() ? "ready" : ""}`;
});

let diverted;
// divertPicks gives each star that is picked to a handler, and nothing for letting go. With null, they are the game's again.
export function divertPicks(handler) {
  diverted = handler;
  $("table").classList.toggle("ready", Boolean(handler) || ready());
}

// tooSoon answers a star that is picked before the computer's line has been seen.
function tooSoon() {
  if ($("retry").hidden) tell(say("Wait for the computer's line.", "请等电脑画完。"), true);
}

function pick(name) {
  if (view.waiting) return tooSoon();
  // A star that waits behind a request that fails is not picked, as it may be half a line.
  let before = failures;
  later(() => {
    if (before !== undefined && before !== failures) return;
    before = undefined; // for Try again
    if (diverted) return diverted(name);
    if (view.waiting) return tooSoon();
    if (!ready()) return;
    if (!view.picked) return ask("pick", { star: name });
    return name === view.picked ? ask("show") : ask("play", { move: `${view.picked}-${name}` });
  });
}

const letGo = () => later(() => (diverted ? diverted() : (view.picked || view.error) && ask("show")));

function centre(star) {
  const { x, y, width, height } = star.firstElementChild.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

// nearest returns the star that is cheapest to reach from a place, if one costs less than the limit.
function nearest(from, cost, limit = Infinity) {
  let best;
  for (const star of stars()) {
    const { x, y } = centre(star), price = cost(x - from.x, y - from.y);
    if (price < limit) [best, limit] = [star, price];
  }
  return best;
}

board.onclick = (event) => {
  if (wasDragged(event)) return;
  // A fingertip is wider than a star, so near is good enough.
  const star = event.target.closest(".star") ?? nearest(event, Math.hypot, 36);
  if (star) pick(star.dataset.star);
  else letGo();
};

// Every letter is the board's, or a menu with the focus would take it as a choice.
const isLetter = (key) => /^[a-z]$/i.test(key);
addEventListener("keypress", (event) => {
  if (isLetter(event.key) && event.target.closest("select")) event.preventDefault();
});

addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || target.closest("[type=number], [type=text]")) return;
  const focused = target.closest(".star");
  const [across, down] = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[key] ?? [];
  if (isLetter(key)) {
    if (starNamed(key.toUpperCase())) pick(key.toUpperCase());
  } else if (key === "Escape") {
    return letGo();
  } else if (focused && (key === "Enter" || key === " ")) {
    pick(focused.dataset.star);
  } else if (focused && across !== undefined) {
    nearest(centre(focused), (x, y) => {
      const ahead = x * across + y * down, aside = Math.abs(x * down - y * across);
      return ahead > 0 ? ahead + 2 * aside : Infinity;
    })?.focus();
  } else {
    return;
  }
  event.preventDefault();
});
