// Starts the page. Each module that it imports sets up its own part.

import "./board.js";
import "./panels.js";
import "./review.js";
import { cannotPlay } from "./files.js";
import { tell } from "./news.js";
import { ask, later, onView, view } from "./server.js";
import { loadMenu, newGame } from "./settings.js";
import { change, game, settings } from "./storage.js";
import { $, both, say, translate } from "./text.js";
import { isStatic } from "./transport.js";

function showHelp(shown) {
  $("help").hidden = !shown;
  $("how").ariaExpanded = shown;
}
$("how").onclick = () => showHelp($("help").hidden);
$("got-it").onclick = () => {
  showHelp(false);
  scrollTo(0, 0);
};

function speak(lang) {
  change({ lang });
  translate();
  $("walkthroughs").href = isStatic ? new URL(`walkthroughs.${lang}.html`, import.meta.url) : `walkthroughs?lang=${lang}`;
}
$("language").onclick = () => {
  speak(say("zh", "en"));
  later(load);
};

const canHint = () => !view.over && !view.waiting && !view.unseated;
$("hint").onclick = () => later(() => {
  if (!canHint()) return;
  tell(say("Looking for a good line…", "正在寻找好的走法…"));
  return ask("hint");
});
$("undo").onclick = () => later(() => view.canUndo && ask("undo"));
onView(() => {
  Object.assign($("hint"), { ariaDisabled: !canHint(), hidden: view.over });
  $("undo").ariaDisabled = !view.canUndo;
});

async function load() {
  const otherRules = await loadMenu();
  try {
    if (game.record) await ask("show");
  } catch (failure) {
    if (!failure.refused) throw failure;
    const last = game;
    await newGame();
    return cannotPlay(last, both("Your last game cannot be played here. It is kept under Earlier games.", "上一局无法在这里继续，它仍保存在“以前的对局”里。"), failure);
  }
  if (!game.record || (otherRules && !game.worth)) await newGame();
}

showHelp(!settings.visited);
change({ visited: true });
speak(settings.lang);
if (location.protocol !== "file:") {
  $("unstarted").remove();
  later(load);
}
