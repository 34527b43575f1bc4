// Reads what browser storage formats 1 to 3 left behind. Nothing here is ever written, so
// a tab that still runs an earlier release loses nothing either.
//
// All three keep the game played last under "triangles". In format 1 it has only a level,
// seat, seed, record, opened and lang. Format 2 adds "triangles-settings", and a list under
// "triangles-earlier". Format 3 adds the page's path to each key, unless that is "/", and
// gives each game a copy. So a game without a copy may be that of any path.

const ofAnyPath = (game) => game && !game.copy;

export function oldLatest(read, storage, suffix) {
  const shared = read(storage, "triangles");
  return read(storage, "triangles" + suffix) ?? (ofAnyPath(shared) ? shared : null);
}

export function oldGames(read, suffix) {
  const list = (suffix) => [read("localStorage", "triangles" + suffix) ?? [], read("localStorage", "triangles-earlier" + suffix) ?? []].flat();
  return [...list(suffix), ...list("").filter(ofAnyPath)];
}

export const oldSettings = (read) => (ofAnyPath(read("localStorage", "triangles")) ? read("localStorage", "triangles-settings") : null);
