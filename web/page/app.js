// Starts the page. Each module that it imports sets up its own part.

import "./news.js";
import "./board.js";
import "./panels.js";
import "./files.js";
import "./review.js";
import { ask, later, onView, view } from "./server.js";
import { loadMenu, newGame } from "./settings.js";
import { change, game, settings } from "./storage.js";
import { $, say, translate } from "./text.js";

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
  $("walkthroughs").search = `lang=${lang}`;
}
$("language").onclick = () => {
  speak(say("zh", "en"));
  later(load);
};

const canHint = () => !view.over && !view.waiting && !view.unseated;
$("hint").onclick = () => later(() => canHint() && ask("hint"));
$("undo").onclick = () => later(() => view.canUndo && ask("undo"));
onView(() => {
  Object.assign($("hint"), { ariaDisabled: !canHint(), hidden: view.over });
  $("undo").ariaDisabled = !view.canUndo;
});

async function load() {
  const otherRules = await loadMenu();
  if (game.record) await ask("show");
  if (!game.record || (otherRules && !game.worth)) await newGame();
}

showHelp(!settings.visited);
change({ visited: true });
speak(settings.lang);
later(load);
