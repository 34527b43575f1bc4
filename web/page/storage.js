// What the browser keeps: the settings, this tab's game, the game played last in any
// tab, and a shelf with every game that is worth going back to.
//
// A game has an id, and each tab that takes it up has a copy of its own. A tab writes
// only its own copy to the shelf, at every change, so no tab can spoil another's game.

// Where storage is full or forbidden, this stands in until the tab is closed.
const unstored = new Map();
export const allStored = () => unstored.size === 0;

function stored(storage, key) {
  try {
    return JSON.parse(window[storage].getItem(key));
  } catch {
    return null;
  }
}

// Games under different prefixes of one site keep apart. What a page stored before they
// did so has no copy, and belongs to any of them.
const prefix = location.pathname.replace(/^\/$/, "");
const inherits = !stored("localStorage", "triangles")?.copy;

const read = (storage, key) => unstored.get(storage + key) ?? stored(storage, key + prefix) ?? (inherits ? stored(storage, key) : null);

function write(storage, key, value) {
  try {
    window[storage].setItem(key + prefix, JSON.stringify(value));
    unstored.delete(storage + key);
  } catch {
    unstored.set(storage + key, value);
  }
}

export const newSeed = () => Math.floor(Math.random() * 1e9);

// A game's seat is the server's "people". A stored game may have no more than these
// first five, and a language.
export let game = {
  level: "medium", seat: "1", seed: newSeed(), record: "", opened: false, id: newSeed(),
  ...(read("sessionStorage", "triangles") ?? read("localStorage", "triangles")),
  copy: newSeed(), // even after a reload, which looks just like a duplicated tab
};

export const settings = {
  lang: game.lang ?? (navigator.language.startsWith("zh") ? "zh" : "en"),
  level: game.level, seat: game.seat, board: "scatter", stars: 8, words: {}, start: "{}", visited: false,
  ...read("localStorage", "triangles-settings"),
};

// change stores only what changed, as another tab may have changed the rest.
export function change(changes) {
  Object.assign(settings, changes);
  write("localStorage", "triangles-settings", { ...settings, ...read("localStorage", "triangles-settings"), ...changes });
}

// keep makes a game this tab's. It takes the place of another tab's as the one played
// last only by a person's doing: never by a reload, or by the computer's reply.
export function keep(next, byPerson) {
  const latest = read("localStorage", "triangles"), foreign = latest && latest.record !== game.record;
  if (foreign && !latest.copy) shelve({ ...latest, copy: newSeed() });
  if (next.copy !== game.copy) shelve(game, true);
  game = next;
  shelve(game);
  write("sessionStorage", "triangles", game);
  if (!foreign || byPerson) write("localStorage", "triangles", game);
}

export const isWorthKeeping = ({ worth, record }) => Boolean(worth ?? record);
const shelf = () => read("localStorage", "triangles-earlier") ?? [];
const holds = (a, b) => a.record === b.record || (a.id === b.id && a.moves?.startsWith(b.moves));

// distinct leaves out a copy of which another has every line. It stays on the shelf, as
// that other may yet take them back.
const distinct = (games) => games.filter((one, i) => !games.some((other, j) => holds(other, one) && (j < i || !holds(one, other))));

// earlier returns the games to go back to, the latest first.
export const earlier = () => distinct(shelf()).filter((other) => !holds(game, other));

// shelve puts a copy first, if it has changed or is being left. One that another copy
// equals needs no place of its own.
function shelve({ replaced, ...copy }, isLeft = false) {
  const before = shelf(), equal = before.find(({ record }) => record === copy.record), worth = isWorthKeeping(copy);
  const others = before.filter((other) => other.copy !== copy.copy && !(worth && other === equal));
  if (worth ? equal && !isLeft : others.length === before.length) return;
  const games = worth ? [equal ?? copy, ...others] : others, shown = distinct(games);
  // The room is in characters, and leaves storage for the game in play.
  let room = 2 ** 20;
  const ranked = [...shown.slice(0, 21), ...games.filter((one) => !shown.includes(one)).slice(0, 20)];
  const kept = ranked.filter(({ record }, i) => (room -= record.length) >= 0 || i < 2);
  write("localStorage", "triangles-earlier", games.filter((one) => kept.includes(one)));
}
