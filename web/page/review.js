// Stepping through a finished game, with its mistakes marked.

import { drawPicture } from "./board.js";
import { tell } from "./news.js";
import { ask, later, onView, post, view } from "./server.js";
import { game } from "./storage.js";
import { $, element, say } from "./text.js";

let review; // the server's, with the record that it is of; null unless one is showing
let wanted, shown; // numbers of lines
const rows = () => [...$("lines").children];

async function start(step) {
  if (!view.over) return;
  tell(say("Looking for mistakes…", "正在寻找失误…"));
  review = { ...(await post("review")), id: game.id, record: game.record };
  $("table").classList.add("reviewing");
  $("review-summary").textContent = review.summary;
  $("step").max = view.lines.length;
  $("next-mistake").hidden = review.mistakes.length === 0;
  for (const { line, cost, text } of review.mistakes) {
    rows()[line - 1].classList.add("mistake");
    rows()[line - 1].append(Object.assign(element("em", "", `−${cost}`), { title: text }));
  }
  rows().forEach((row, i) => (row.onclick = () => go(i + 1)));
  [wanted, shown] = [step ?? review.mistakes[0]?.line ?? view.lines.length, undefined];
  await look();
  $("table").scrollIntoView({ block: "nearest" });
}

function go(step) {
  wanted = Math.min(Math.max(step, 0), view.lines.length);
  later(look);
}

function caption(step, mistake) {
  const line = view.lines[step - 1];
  if (!line) return say("The start of the game.", "开局。");
  const judged = mistake?.text ?? (step < review.from ? say(`${line.move} is not judged.`, `${line.move} 没有评判。`)
    : say(`${line.move} is as good as any.`, `${line.move} 是最好的走法之一。`));
  return `${step}. ${view.players[line.player - 1].name}${say(": ", "：")}${judged}`;
}

async function look() {
  const step = wanted;
  if (!review || step === shown) return; // a slider asks for more steps than are worth drawing
  const mistake = review.mistakes.find(({ line }) => line === step);
  const { svg, scores } = await post("look", { lines: step, hint: mistake?.better ?? "" });
  shown = step;
  drawPicture(svg);
  $("players").querySelectorAll("b").forEach((score, i) => (score.textContent = scores[i]));
  [...$("players").children].forEach((chip, i) => chip.classList.toggle("active", i + 1 === view.lines[step - 1]?.player));
  $("step").value = wanted;
  Object.assign($("review-step"), { textContent: caption(step, mistake), className: mistake ? "mistake" : "" });
  rows().forEach((row, i) => (row.ariaCurrent = i + 1 === step ? "step" : null));
  $("lines").scrollTop = (rows()[step - 1]?.offsetTop ?? 0) - $("lines").clientHeight / 2;
}

function leave() {
  review = null;
  return ask("show");
}

$("review").onclick = () => later(() => (review ? leave() : start()).finally(() => ($("review").ariaPressed = Boolean(review))));
$("step").oninput = () => go($("step").valueAsNumber);
$("step-back").onclick = () => go(wanted - 1);
$("step-on").onclick = () => go(wanted + 1);
$("next-mistake").onclick = () => go((review.mistakes.find(({ line }) => line > wanted) ?? review.mistakes[0]).line);

addEventListener("keydown", (event) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (review && by && !event.altKey && !event.metaKey && !event.target.closest("input, select")) go(wanted + by);
});

onView(() => {
  // A view of the same game comes with a change of language, and the review goes on in it.
  if (review?.id === game.id && review.record === game.record) later(() => start(wanted));
  else review = null;
  Object.assign($("review"), { hidden: !view.over, ariaPressed: Boolean(review) });
});
