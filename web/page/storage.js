// What the browser keeps: the settings, this tab's game, the game played last in any
// tab, and every game that is worth going back to.
//
// A game has an id, and each tab that takes it up makes a copy of its own. Each copy has
// its own key, which only that tab writes, so no tab can spoil another's game. A new copy
// takes the place of those that have no further lines, so storage does not grow with each
// load. The tab then answers for those lines, and leaves them behind before it takes one back.

import { markOpen, openGames } from "./tabs.js";
import { oldGames, oldLatest, oldSettings } from "./upgrade.js";

// Games under different paths of one site keep apart.
const folder = location.pathname.replace(/[^/]*$/, ""), suffix = folder === "/" ? "" : folder;
const keys = { tab: "triangles" + suffix, settings: "triangles-settings" + suffix, latest: "triangles-latest" + folder };
export const copyPrefix = `triangles-game${folder} `;

// Where storage is full or forbidden, this stands in until the tab is closed.
const unstored = { localStorage: new Map(), sessionStorage: new Map() };
export const allStored = () => unstored.localStorage.size + unstored.sessionStorage.size === 0;

function attempt(action) {
  try {
    return action();
  } catch {
    return null;
  }
}

const read = (storage, key) => unstored[storage].get(key) ?? attempt(() => JSON.parse(window[storage].getItem(key)));

function write(storage, key, value) {
  const store = () => attempt(() => window[storage].setItem(key, JSON.stringify(value)) ?? true);
  if (store() || (storage === "localStorage" && dropFolded() && store())) unstored[storage].delete(key);
  else unstored[storage].set(key, value);
}

const save = (one) => write("localStorage", copyPrefix + one.copy, { ...one, replaced: undefined });

function remove({ copy }) {
  unstored.localStorage.delete(copyPrefix + copy);
  attempt(() => localStorage.removeItem(copyPrefix + copy));
}

export const newSeed = () => Math.floor(Math.random() * 1e9);
export const newCopy = () => `${Date.now()}-${newSeed()}`;
export const isWorthKeeping = ({ worth, record }) => Boolean(worth ?? record);

// A game's seat is the server's "people".
export let game = {
  level: "easy", seat: "1", seed: newSeed(), record: "", opened: false, id: newSeed(),
  ...(read("sessionStorage", keys.tab) ?? oldLatest(read, "sessionStorage", suffix) ?? read("localStorage", keys.latest) ?? oldLatest(read, "localStorage", suffix)),
  copy: newCopy(), // even after a reload, which looks just like a duplicated tab
};

export const settings = {
  lang: game.lang ?? (navigator.language.startsWith("zh") ? "zh" : "en"),
  level: game.level, seat: game.seat, board: "scatter", stars: 8, words: {}, start: "{}", visited: false,
  ...(read("localStorage", keys.settings) ?? oldSettings(read)),
};

let known = { ...settings }; // the stored settings, as this tab last saw them

// change stores only what changed, as another tab may have changed the rest.
export function change(changes) {
  if (Object.keys(changes).length === 0) return; // this tab may not have heard of the latest yet
  Object.assign(settings, changes);
  Object.assign(known, changes);
  write("localStorage", keys.settings, { ...settings, ...read("localStorage", keys.settings), ...changes });
}

// changedElsewhere returns the settings that other tabs have changed since the last call.
export function changedElsewhere() {
  const before = known;
  known = { ...before, ...read("localStorage", keys.settings) };
  return Object.fromEntries(Object.entries(known).filter(([name, value]) => JSON.stringify(value) !== JSON.stringify(before[name])));
}

let inherited = ""; // the lines of the copies whose place this tab's has taken

// keep makes a game this tab's. It takes the place of another tab's as the one played
// last only by a person's doing: never by a reload, or by the computer's reply.
export function keep(next, byPerson) {
  const latest = read("localStorage", keys.latest), isMine = !latest || latest.record === game.record;
  const isAnother = next.copy !== game.copy;
  if (isAnother) saveCopy(); // for the way back, as another tab's may have taken its place
  else if (!(next.moves ?? "").startsWith(inherited)) leaveBehind();
  game = { ...next, seen: Date.now() };
  if (isAnother) takeUp();
  else saveCopy();
  write("sessionStorage", keys.tab, game);
  if (isMine || byPerson) write("localStorage", keys.latest, game);
}

function saveCopy() {
  if (isWorthKeeping(game)) save(game);
  else remove(game);
}

// takeUp stores this tab's first copy of a game. A file that is opened twice is one game.
function takeUp() {
  game = { ...game, id: copies().find(({ record }) => record === game.record)?.id ?? game.id, left: undefined };
  markOpen(game.id);
  inherited = isWorthKeeping(game) && supersede(game) ? game.moves ?? "" : "";
}

// leaveBehind stores the game as a copy that no tab will change, unless there is one with its lines.
function leaveBehind() {
  inherited = "";
  if (!copies().some((other) => other.left && holds(other, game))) supersede({ ...game, copy: newCopy(), left: true });
}

// supersede stores a copy in place of those that it holds, and reports whether there were any.
// They go first, so that it fits into storage that is full. The way back to the last game stays.
function supersede(one) {
  const held = copies().filter((other) => other.id === one.id && other.copy !== one.replaced && holds(one, other));
  held.forEach(remove);
  save(one);
  if (isUnstored(one)) held.forEach(save);
  return held.length > 0;
}

// copies returns those of all tabs, the latest first.
function copies() {
  const all = new Set([...(attempt(() => Object.keys(localStorage)) ?? []), ...unstored.localStorage.keys()]);
  return [...all].filter((key) => key.startsWith(copyPrefix)).sort().map((key) => read("localStorage", key))
    .filter((copy) => copy?.record).sort((a, b) => (b.seen ?? 0) - (a.seen ?? 0));
}

// replacedGame returns the game that this tab had before, or else the copy that has taken its place.
export function replacedGame() {
  if (!game.replaced) return null;
  return read("localStorage", copyPrefix + game.replaced) ?? copies().find(({ id, copy }) => id === game.replacedId && copy !== game.copy);
}

const holds = (a, b) => a.record === b.record || (a.id === b.id && a.moves?.startsWith(b.moves));

// distinct leaves out a copy of which another has every line.
const distinct = (games) => games.filter((one, i) => !games.some((other, j) => holds(other, one) && (j < i || !holds(one, other))));

// earlier returns the games to go back to, the latest first.
export const earlier = () => distinct([...copies(), ...oldGames(read, suffix).filter(isWorthKeeping)]).filter((other) => !holds(game, other));

// dropFolded is for when storage is full. It removes the copies that add nothing to the
// list, and reports whether there were any.
function dropFolded() {
  const all = copies(), shown = new Set(distinct(all));
  const folded = all.filter((one) => !shown.has(one) && one.copy !== game.copy && !all.some((other) => isUnstored(other) && holds(other, one)));
  folded.forEach(remove);
  return folded.length > 0;
}

const isUnstored = ({ copy }) => unstored.localStorage.has(copyPrefix + copy);

// oldest returns the game that a person may delete to make room. Nothing else ever deletes one.
export async function oldest() {
  const open = await openGames();
  return distinct(copies().filter((one) => !open.has(one.id) && !isUnstored(one))).at(-1);
}

// deleteGame deletes a game with the copies that it holds, unless a tab has opened it by now.
export async function deleteGame(old) {
  const open = await openGames();
  copies().filter((one) => !open.has(one.id) && holds(old, one)).forEach(remove);
  for (const [key, value] of unstored.localStorage) write("localStorage", key, value);
}

takeUp();
