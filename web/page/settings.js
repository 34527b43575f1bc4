// The form for the next game, and starting one.

import { notify } from "./news.js";
import { ask, later, onView, post, view } from "./server.js";
import { change, game, newSeed, settings } from "./storage.js";
import { $, both, element, say } from "./text.js";

const form = $("settings").elements;
const untouched = () => !view.canUndo && !game.opened;
const rows = new Map(); // of the house rules, by word

function note(words = "", isError = false) {
  $("settings-note").replaceChildren(words);
  $("settings-note").classList.toggle("error", isError);
}

// replacement gives a game an id of its own, and a way back to the one that it replaces.
export const replacement = (other) => ({
  ...other, id: other.id && other.id !== game.id ? other.id : newSeed(), replaced: (game.worth ?? game.record) ? game.id : game.replaced,
});

export async function newGame(seed = newSeed()) {
  const { level, seat, board, stars, words } = settings;
  const variant = Object.entries(words).map(([word, numbers]) => `${word} ${word === "dice" ? numbers || seed : numbers}`).join();
  try {
    await ask("new", { board, stars, variant }, replacement({ level, seat, seed, record: "", opened: false }));
  } catch (failure) {
    if (!failure.refused) throw failure;
    note(element("span", "", both("No game can start with these rules.", "按这些规则无法开局。"), element("small", "", failure.message)), true);
    $("settings-note").scrollIntoView({ block: "nearest" });
    return false;
  }
  note();
  return true;
}

function addRow({ word, argument }) {
  const box = Object.assign(element("input", ""), { type: "checkbox", name: word === "extra-move" ? "extra" : word });
  const numbers = argument && Object.assign(element("input", ""), { type: "text", name: `${word}-numbers`, inputMode: argument === "N..." ? "text" : "numeric" });
  const row = { box, numbers, title: element("span", ""), sentence: element("small", "") };
  $(word === "extra-move" ? "extra" : "words").append(element("div", "word", element("label", "", box, row.title), numbers, row.sentence));
  rows.set(word, row);
  return row;
}

// loadMenu gets the house rules as they read for this board and language. It reports
// whether the server was started with others since the last time.
export async function loadMenu() {
  const { stars, choices, start } = await post("rules", { board: settings.board, stars: settings.stars, variant: "" }, "");
  const restarted = JSON.stringify(start) !== settings.start;
  if (restarted) change({ start: JSON.stringify(start), words: start });
  for (const choice of choices) {
    const isNew = restarted || !rows.has(choice.word), row = rows.get(choice.word) ?? addRow(choice), { box, numbers } = row;
    if (isNew) box.checked = choice.word in settings.words;
    [row.choice, row.title.textContent] = [choice, choice.title];
    if (!numbers) continue;
    if (isNew || !box.checked) numbers.value = settings.words[choice.word] ?? choice.example ?? "";
    Object.assign(numbers, { ariaLabel: choice.title, placeholder: choice.word === "dice" ? say("any seed", "随机种子") : "" });
  }
  $("real-stars").textContent = stars === settings.stars ? "" : say(`(makes ${stars})`, `（实为${stars}）`);
  readForm();
  return restarted;
}

// readForm stores the form's settings, and reports whether the number of stars will do.
function readForm() {
  const words = rows.size ? {} : settings.words;
  for (const [word, { box, numbers, sentence, choice }] of rows) {
    const value = numbers?.value.trim() ?? "";
    if (box.checked) words[word] = value;
    sentence.textContent = choice.sentence.replace(/\bN\b/, () => value || "N");
  }
  const players = Math.min(Math.max(parseInt(words.players) || 2, 2), 8), seat = Math.min(settings.seat, players) || 1;
  for (const option of form.seat.options) option.hidden = option.disabled = option.value > players;
  form.seat.value = seat;
  const chosen = Object.keys(words).filter((word) => word !== "extra-move").length;
  $("word-count").textContent = chosen || "";
  const valid = form.stars.checkValidity();
  [form.stars.ariaInvalid, $("stars-error").hidden] = [!valid, valid];
  const now = { seat: String(seat), board: form.board.value, stars: valid ? form.stars.valueAsNumber : settings.stars, words };
  change(Object.fromEntries(Object.entries(now).filter(([name, value]) => JSON.stringify(value) !== JSON.stringify(settings[name]))));
  return valid;
}

function edited({ target }) {
  note();
  if (target === form.level || target === form.seat) change({ [target.name]: target.value });
  for (const { box, numbers } of rows.values()) if (target === numbers) box.checked = true;
  // Either one says how many lines a player draws.
  for (const [one, other] of [["lines", "dice"], ["dice", "lines"]]) {
    const { box, numbers } = rows.get(one) ?? {};
    if (box?.checked && (target === box || target === numbers)) rows.get(other).box.checked = false;
  }
  form.seat.disabled = form.level.value === "human";
  return readForm();
}
$("settings").oninput = edited;

$("settings").onchange = (event) => {
  const { target } = event, level = form.level.value;
  if (!edited(event) && target !== form.level) return;
  later(async () => {
    if (target === form.board || target === form.stars) await changeBoard(target === form.board);
    // A game that has begun, or came from a file, keeps all but its opponent. One that is over keeps that too.
    if (target === form.level && !view.over) await ask("show", {}, { ...game, level });
    else if (untouched()) await newGame(game.seed);
    else note(both("That is for the next new game.", "此设置将用于下一局。"));
  });
};

// A length that suits one layout is far too long or too short for another.
async function changeBoard(otherLayout) {
  await loadMenu();
  const { numbers, choice } = rows.get("max-length");
  if (otherLayout) numbers.value = choice.example;
  readForm();
}

$("settings").onsubmit = (event) => {
  event.preventDefault();
  if (!readForm()) return form.stars.focus();
  later(async () => {
    if (!(await newGame())) return;
    notify("");
    if (document.activeElement.matches("input")) $("board").querySelector(".star").focus({ preventScroll: true });
    $("table").scrollIntoView({ block: "nearest" });
  });
};

onView(() => {
  if (!view.over) form.level.value = settings.level = game.level;
  form.seat.disabled = form.level.value === "human";
});

for (const name of ["level", "seat", "board", "stars"]) form[name].value = settings[name];
