// What the browser keeps: the settings, this tab's game, the game played last in any
// tab, and a shelf of earlier ones. No game is written over before it is on the shelf.

// Where storage is full or forbidden, this stands in until the tab is closed.
const unstored = new Map();

function read(storage, key) {
  try {
    return unstored.get(storage + key) ?? JSON.parse(window[storage].getItem(key));
  } catch {
    return null;
  }
}

function write(storage, key, value) {
  try {
    window[storage].setItem(key, JSON.stringify(value));
    unstored.delete(storage + key);
  } catch {
    unstored.set(storage + key, value);
  }
}

export const newSeed = () => Math.floor(Math.random() * 1e9);

// A game's seat is the server's "people". Release 1 stored the language with the game,
// and no id, moves or worth.
export let game = {
  level: "medium", seat: "1", seed: newSeed(), record: "", opened: false, id: newSeed(),
  ...(read("sessionStorage", "triangles") ?? read("localStorage", "triangles")),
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
  if (foreign && byPerson) shelve(latest);
  if (next.id !== game.id) shelve(game);
  game = next;
  write("sessionStorage", "triangles", game);
  if (!foreign || byPerson) write("localStorage", "triangles", game);
}

const holds = (a, b) => a.record === b.record || (a.id === b.id && a.moves?.startsWith(b.moves));
const shelf = () => read("localStorage", "triangles-earlier") ?? [];

// earlier returns the games to go back to, the latest first.
export const earlier = () => shelf().filter((other) => !holds(game, other));

function shelve(old) {
  if (!(old.worth ?? old.record)) return;
  let room = 2 ** 20; // characters, which leaves storage for the game in play
  const games = [old, ...shelf().filter((other) => !holds(old, other))];
  write("localStorage", "triangles-earlier", games.filter(({ record }, i) => ((room -= record.length) >= 0 && i < 20) || i === 0));
}
