// Stepping through a finished game: who stood to win, its mistakes, and a chance to
// find the better line.

import { divertPicks, drawPicture } from "./board.js";
import { drawGraph, pointAt } from "./graph.js";
import { tell } from "./news.js";
import { ask, later, onView, post, seatsOf, view } from "./server.js";
import { game } from "./storage.js";
import { $, element, say } from "./text.js";

let review; // the server's, with the game that it is of; null unless one is showing
let wanted, shown; // numbers of lines
let revealed = new Set(); // the mistakes whose better line is no secret any more
const rows = () => [...$("lines").children];

async function start(step) {
  if (!view.over) return;
  tell(say("Looking for mistakes…", "正在寻找失误…"));
  review = { ...(await post("review", seatsOf(game))), copy: game.copy, record: game.record };
  if (step === undefined) revealed = new Set();
  $("table").classList.add("reviewing");
  $("review-summary").textContent = review.summary;
  $("step").max = view.lines.length;
  $("next-mistake").hidden = review.mistakes.length === 0;
  for (const { line, costText, exact, computer, blame } of review.mistakes) {
    rows()[line - 1].classList.add("mistake");
    rows()[line - 1].append(Object.assign(element("em", computer ? "theirs" : "", exact ? `−${costText}` : costText.replace("≈", "≈−")), { title: blame }));
  }
  rows().forEach((row, i) => (row.onclick = () => go(i + 1)));
  drawGraph(review, view.players.length, go);
  [wanted, shown] = [step ?? review.worst ?? view.lines.length, undefined];
  await look();
  $("table").scrollIntoView({ block: "nearest" });
}

function go(step) {
  wanted = Math.min(Math.max(step, 0), view.lines.length);
  later(look);
}

function caption(step, mistake, secret) {
  const line = view.lines[step - 1];
  if (!line) return say("The start of the game.", "开局。");
  const judged = secret ? mistake.blame : review.verdicts[step - 1];
  return `${step}. ${review.names[line.player - 1]}${say(": ", "：")}${judged}`;
}

function show({ svg, scores }, picked) {
  drawPicture(svg, { picked });
  $("players").querySelectorAll("b").forEach((score, i) => (score.textContent = scores[i]));
}

async function look() {
  const step = wanted;
  if (!review || step === shown) return; // a slider asks for more steps than are worth drawing
  const mistake = review.mistakes.find(({ line }) => line === step), secret = Boolean(mistake) && !mistake.computer && !revealed.has(step);
  const position = await post("look", secret ? { lines: step - 1 } : { lines: step, hint: mistake?.better ?? "" });
  shown = step;
  show(position);
  divertPicks(secret ? puzzle(mistake, position) : null);
  [...$("players").children].forEach((chip, i) => chip.classList.toggle("active", i + 1 === view.lines[step - 1]?.player));
  $("step").value = wanted;
  pointAt(step);
  Object.assign($("review-step"), { textContent: caption(step, mistake, secret), className: mistake ? "mistake" : "" });
  $("review-standing").textContent = secret ? say("Find a better line: pick two stars.", "试着找一条更好的线：点选两颗星星。") : review.course[step].text;
  $("reveal").hidden = !secret;
  rows().forEach((row, i) => (row.ariaCurrent = i + 1 === step ? "step" : null));
  $("lines").scrollTop = (rows()[step - 1]?.offsetTop ?? 0) - $("lines").clientHeight / 2;
}

// puzzle returns what to do with the stars that are picked in the position before a mistake.
function puzzle({ line, better, exact }, position) {
  let picked;
  return async (name) => {
    if (!picked || !name || name === picked) {
      picked = name === picked ? undefined : name;
      return show(position, picked);
    }
    const tried = await post("try", { ...seatsOf(game), lines: line - 1, move: `${picked}-${name}`, better, estimated: !exact });
    picked = undefined;
    show(tried);
    $("review-standing").textContent = tried.text;
    if (!tried.good) return;
    revealed.add(line);
    $("review-step").textContent = caption(line);
    divertPicks(null);
    $("reveal").hidden = true;
  };
}

function leave() {
  review = null;
  return ask("show");
}

$("review").onclick = () => later(() => (review ? leave() : start()).finally(() => ($("review").ariaPressed = Boolean(review))));
$("step").oninput = () => go($("step").valueAsNumber);
$("step-back").onclick = () => go(wanted - 1);
$("step-on").onclick = () => go(wanted + 1);
$("reveal").onclick = () => {
  revealed.add(shown);
  shown = undefined;
  later(look);
};
$("next-mistake").onclick = () => {
  const mistakes = review.mistakes.filter(({ computer }) => !computer || !review.worst);
  go((mistakes.find(({ line }) => line > wanted) ?? mistakes[0]).line);
};

addEventListener("keydown", (event) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const picking = event.target.closest(".star") && !$("reveal").hidden;
  if (review && by && !picking && !event.altKey && !event.metaKey && !event.target.closest("input, select")) go(wanted + by);
});

onView(() => {
  divertPicks(null);
  // A view of the same game comes with a change of language, and the review goes on in it.
  if (review?.copy === game.copy && review.record === game.record) later(() => start(wanted));
  else review = null;
  Object.assign($("review"), { hidden: !view.over, ariaPressed: Boolean(review) });
});
