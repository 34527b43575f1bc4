// The players, the lines drawn, and what there is to say of this game.

import { levelName } from "./levels.js";
import { ask, later, onView, view } from "./server.js";
import { game } from "./storage.js";
import { $, button, element, say } from "./text.js";

function markOf(player) {
  return Object.assign(element("i", ""), { innerHTML: view.players[player - 1].mark }); // the library's own drawing
}

function role(p) {
  if (p.computer) return say("computer", "电脑") + (view.players.length === 2 ? ` · ${levelName(view.level)}` : "");
  return view.players.filter((other) => !other.computer).length === 1 ? say("you", "你") : "";
}

function drawPlayers() {
  $("players").classList.toggle("many", view.players.length > 2);
  $("players").classList.toggle("long", view.players.some((p) => p.scoreText.length > 3));
  $("players").replaceChildren(...view.players.map((p, i) => element("li", `p${i + 1} ${p.active ? "active" : ""}`,
    element("span", "", element("span", "name", markOf(i + 1), p.name),
      element("small", "", p.person && element("bdi", "", p.person), p.person && role(p) && " · ", role(p))),
    element("b", "", p.scoreText))));
}

function drawLines() {
  const comments = {};
  for (const { after, text } of view.comments ?? []) (comments[after] ??= []).push(text);
  const after = (lines) => (comments[lines] ?? []).map((text) => element("q", "", text));
  $("lines").replaceChildren(...view.lines.map((line, i) => element("li", line.points ? "scored" : "",
    Object.assign(markOf(line.player), { role: "img", ariaLabel: view.players[line.player - 1].name }), element("b", "", line.move),
    element("span", "", line.outcome, line.again && say(", moves again", "，再走一步"),
      line.roll && element("small", "roll", say(`Rolled ${line.roll}.`, `掷出了${line.roll}。`)), line.why && element("small", "", line.why), ...after(i + 1)))));
  $("lines").scrollTop = $("lines").scrollHeight;

  const sentences = [...(view.rules ?? []), view.description ?? []].flat();
  const rules = () => sentences.map((rule) => element("li", "described", rule));
  $("help-rules").hidden = sentences.length === 0;
  $("help-list").replaceChildren(...rules());
  const about = [...(view.about ?? []).map((text) => element("p", "", text)), ...after(0), ...(sentences.length ? [element("ul", "", ...rules())] : [])];
  $("about").hidden = about.length === 0;
  $("about-text").replaceChildren(...about);
}

// A record that does not say who is the computer waits for the person to say so.
function drawSeating() {
  const sit = (choice) => () => later(() => ask("show", {}, { ...game, ...choice }));
  $("seating").hidden = !view.unseated || view.over;
  $("seating").replaceChildren(
    ...view.players.map((p, i) => button(sit({ seat: String(i + 1) }), say("I am ", "我是"), p.name)),
    button(sit({ level: "human" }), say("No computer", "不用电脑")));
}

onView(() => {
  drawPlayers();
  drawLines();
  drawSeating();
});
