// The form for the next game, and starting one.

import { chosenLevel, levelBeside, levelName, offerLevels, showLevel } from "./levels.js";
import { reason } from "./news.js";
import { ask, later, onView, post, thinksFor, view } from "./server.js";
import { change, changedElsewhere, game, isWorthKeeping, keep, newCopy, newSeed, settings } from "./storage.js";
import { $, both, button, element, say } from "./text.js";

const form = $("settings").elements;
const untouched = () => !game.worth;
const rows = new Map(); // of the house rules, by word
export const titleOf = (word) => rows.get(word)?.choice.title ?? word;

function note(words = "", isError = false) {
  $("settings-note").replaceChildren(words);
  $("settings-note").classList.toggle("error", isError);
}

// replacement makes a copy of a game for this tab, with a way back to the one that it replaces.
export const replacement = (other) => ({
  id: newSeed(), ...other, copy: newCopy(), nextLevel: undefined,
  ...(isWorthKeeping(game) ? { replaced: game.copy, replacedId: game.id } : { replaced: game.replaced, replacedId: game.replacedId }),
});

export async function newGame(seed = newSeed()) {
  const { level, seat, board, stars, words } = settings;
  const variant = Object.entries(words).map(([word, numbers]) => `${word} ${rows.get(word)?.choice.argument === "SEED" ? numbers || seed : numbers}`).join();
  try {
    await ask("new", { board, stars, variant }, replacement({ level, seat, seed, record: "", opened: false }));
  } catch (failure) {
    if (!failure.refused) throw failure;
    note(element("span", "", both("No game can start with these rules.", "按这些规则无法开局。"), element("small", "", reason(failure))), true);
    $("settings-note").scrollIntoView({ block: "nearest" });
    return false;
  }
  note();
  return true;
}

function addRow({ word, argument, own }) {
  const box = Object.assign(element("input", ""), { type: "checkbox", name: own ? "own" : word === "extra-move" ? "extra" : word });
  const numbers = argument && Object.assign(element("input", ""), { type: "text", name: `${word}-numbers`, inputMode: argument === "N..." ? "text" : "numeric" });
  const row = { box, numbers, title: element("span", ""), sentence: element("small", "") };
  $(own || word === "extra-move" ? "extra" : "words").append(element("div", "word", element("label", "", box, row.title), numbers, row.sentence));
  rows.set(word, row);
  return row;
}

// loadMenu gets the house rules as they read for this board and language. It reports
// whether the server was started with others since the last time.
export async function loadMenu() {
  const asked = settings.board, menu = await post("rules", { board: asked, stars: settings.stars, variant: "" }, "");
  const { stars, choices, start } = menu, setUp = JSON.stringify(start) + (menu.ownBoard ? " on its own board" : "");
  thinksFor(menu.think);
  offerLevels(menu.levels);
  showLevels();
  const restarted = setUp !== settings.start;
  if (restarted) change({ start: setUp, words: start, board: menu.ownBoard ? "own" : settings.board });
  offerBoards(menu);
  for (const choice of choices) {
    const isNew = restarted || !rows.has(choice.word), row = rows.get(choice.word) ?? addRow(choice), { box, numbers } = row;
    if (isNew) box.checked = Object.hasOwn(settings.words, choice.word);
    [row.choice, row.title.textContent] = [choice, choice.title];
    if (!numbers) continue;
    if (isNew || !box.checked) numbers.value = settings.words[choice.word] ?? choice.example ?? "";
    Object.assign(numbers, { ariaLabel: choice.title, placeholder: choice.word === "dice" ? say("any seed", "随机种子") : "" });
  }
  $("real-stars").textContent = stars === settings.stars ? "" : say(`(makes ${stars})`, `（实为${stars}）`);
  readForm();
  // The lengths in this menu were those of another board.
  if (asked !== settings.board) await loadMenu();
  return restarted;
}

function offerBoards({ ownBoard, maxStars }) {
  const own = form.board.querySelector("[value=own]");
  own.hidden = own.disabled = !ownBoard;
  if (settings.board === "own" && !ownBoard) change({ board: "scatter" });
  if (settings.stars > maxStars) {
    form.stars.value = maxStars;
    change({ stars: maxStars });
  }
  form.board.value = settings.board;
  form.stars.max = maxStars;
  $("stars-error").textContent = say(`The stars must be a whole number from 3 to ${maxStars}.`, `星星数必须是 3 到 ${maxStars} 的整数。`);
}

// readForm stores the form's settings, and reports whether the number of stars will do.
function readForm() {
  const words = rows.size ? {} : settings.words;
  for (const [word, { box, numbers, sentence, choice }] of rows) {
    const value = numbers?.value.trim() ?? "";
    if (box.checked) words[word] = value;
    sentence.textContent = choice.own ? choice.sentence : choice.sentence.replace(/\bN\b/, () => value || "N");
  }
  const players = Math.min(Math.max(parseInt(words.players) || 2, 2), 8), seat = Math.min(settings.seat, players) || 1;
  for (const option of form.seat.options) option.hidden = option.disabled = option.value > players;
  form.seat.value = seat;
  const chosen = Object.keys(words).filter((word) => word !== "extra-move" && !rows.get(word)?.choice.own).length;
  $("word-count").textContent = chosen || "";
  form.stars.disabled = form.stars.parentElement.hidden = form.board.value === "own";
  const valid = form.stars.checkValidity();
  [form.stars.ariaInvalid, $("stars-error").hidden] = [!valid, valid];
  const now = { seat: String(seat), board: form.board.value, stars: valid && !form.stars.disabled ? form.stars.valueAsNumber : settings.stars, words };
  change(Object.fromEntries(Object.entries(now).filter(([name, value]) => JSON.stringify(value) !== JSON.stringify(settings[name]))));
  return valid;
}

// Either of lines and dice says how many lines a player draws, and a site's own rules take only the options.
const clash = (a, b) => a !== b && (a.own || b.own ? !a.option && !b.option : [a, b].every(({ word }) => word === "lines" || word === "dice"));
const isLevel = (field) => field === form.level || field === form.opponent;

function edited({ target }) {
  note();
  if (target === form.seat) change({ seat: target.value });
  if (isLevel(target)) change({ level: chosenLevel() });
  showLevel(chosenLevel());
  const row = [...rows.values()].find(({ box, numbers }) => target === box || target === numbers);
  if (row && target === row.numbers) row.box.checked = true;
  for (const other of rows.values()) if (row?.box.checked && clash(row.choice, other.choice)) other.box.checked = false;
  return readForm();
}
$("settings").oninput = edited;

$("settings").onchange = (event) => {
  const { target } = event, level = chosenLevel();
  if (!edited(event) && !isLevel(target)) return;
  later(async () => {
    if (target === form.board || target === form.stars) await changeBoard(target === form.board);
    if (isLevel(target)) followed = undefined; // so that the slider goes back if the request fails
    // A game that has begun, or came from a file, keeps all but its opponent. One that is over keeps that too.
    if (isLevel(target) && !view.over) return ask("show", {}, { ...game, level, nextLevel: undefined });
    if (untouched()) return newGame(game.seed);
    if (isLevel(target)) keep({ ...game, nextLevel: level });
    note(both("That is for the next new game.", "此设置将用于下一局。"));
  });
};

// A length that suits one layout is far too long or too short for another.
async function changeBoard(otherLayout) {
  await loadMenu();
  const { numbers, choice } = rows.get("max-length");
  if (otherLayout && numbers) numbers.value = choice.example;
  readForm();
}

$("settings").onsubmit = (event) => {
  event.preventDefault();
  if (!readForm()) return form.stars.focus();
  later(async () => {
    if (!(await newGame())) return;
    if (document.activeElement.matches("input")) $("board").querySelector(".star").focus({ preventScroll: true });
    $("table").scrollIntoView({ block: "nearest" });
  });
};

// offerNextLevel ends a game against the computer: up after a win, down after a loss, and either after a draw.
function offerNextLevel() {
  const winners = view.over && view.players.some((p) => p.computer) ? view.players.filter((p) => p.active) : [];
  const steps = [winners.some((p) => p.computer) && -1, winners.some((p) => !p.computer) && 1];
  $("next-level").replaceChildren(...steps.flatMap((step) => {
    const level = step && view.lines.length && levelBeside(view.level, step);
    if (!level) return [];
    const start = () => later(() => {
      change({ level: level.name });
      return newGame();
    });
    return button(start, step > 0 ? say("Next level up: ", "升一级：") : say("Next level down: ", "降一级："), level.title);
  }));
}

const opponentName = (level) => (level === "human" ? say("Another person", "另一个人") : levelName(level));

// showLevels shows the level that plays, or after the game the next one's. If a game goes on
// while another level is chosen for the next, as after Undo, it says so.
function showLevels() {
  const { level } = settings, playing = view.over ? level : game.level;
  showLevel(playing);
  $("coming-level").textContent = say("Next game: ", "下一局：") + opponentName(level);
  $("coming-level").hidden = opponentName(level) === opponentName(playing);
}

// The form follows the game's level only when that changes, as a person may be holding the slider.
let followed;
function followLevel() {
  const now = [game.copy, game.level, game.nextLevel, view.over].join();
  if (now === followed) return;
  followed = now;
  if (!view.over) settings.level = game.nextLevel ?? game.level;
  showLevels();
}
onView(followLevel);
onView(offerNextLevel);

function fillForm() {
  for (const name of ["seat", "board", "stars"]) form[name].value = settings[name];
  for (const [word, { box, numbers }] of rows) {
    box.checked = Object.hasOwn(settings.words, word);
    if (box.checked && numbers) numbers.value = settings.words[word];
  }
  showLevels();
}

// What is chosen in another tab is for this one's next game too. The language waits for a reload.
function followOtherTabs() {
  const { lang, visited, ...changes } = changedElsewhere();
  if (Object.keys(changes).length === 0) return;
  Object.assign(settings, changes);
  fillForm();
  readForm();
  if (changes.level) later(() => {
    keep({ ...game, nextLevel: changes.level });
    followLevel();
  });
  if (changes.board || changes.stars) later(loadMenu);
}
addEventListener("storage", followOtherTabs);
addEventListener("pageshow", followOtherTabs); // a page that Back restores has heard nothing

fillForm();
