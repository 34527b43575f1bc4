// The page knows no rule. It holds the game as a record, sends that with each
// request, and shows the view that comes back.

import { game, keep, settings } from "./storage.js";

export let view = { over: true, lines: [] }; // the latest from the server

const painters = [];
export const onView = (paint) => painters.push(paint);

// A Failure has the status of a request that gave no answer to use: 0 if none came.
export class Failure extends Error {
  constructor(status, answer) {
    super(answer?.error);
    Object.assign(this, { status, line: answer?.line, several: answer?.several });
  }
  get refused() {
    return this.status === 400 || this.status === 413;
  }
}

let report;
export const onFailure = (handler) => (report = handler);

let queue = Promise.resolve(), pending = 0, replyTimer;

// later runs tasks one at a time, so each starts from the game that the last one left.
export function later(task) {
  pending++;
  clearTimeout(replyTimer);
  document.body.ariaBusy = true;
  queue = queue.then(task).then(() => true, (failure) => {
    if (failure instanceof Failure) report(failure, () => later(task));
    else reportError(failure);
    // A reply that failed would fail again, unless the server was only busy.
    return task !== reply || failure.status === 503;
  }).then((goOn) => {
    if (--pending > 0) return;
    document.body.ariaBusy = false;
    // The pause lets the eye follow the computer, one line at a time.
    if (view.waiting && goOn) replyTimer = setTimeout(later, view.lines.at(-1)?.again ? 900 : 450, reply);
  });
}

const reply = () => view.waiting && ask("reply");

export async function post(action, parameters, body = game.record) {
  const query = new URLSearchParams({ lang: settings.lang, ...parameters });
  let response, answer;
  try {
    response = await fetch(`api/${action}?${query}`, { method: "POST", body });
    answer = await response.json();
  } catch {
    throw new Failure(response?.status ?? 0);
  }
  if (!response.ok && !answer?.record) throw new Failure(response.status, answer);
  return answer;
}

// ask changes the game only if the server sends a new one. It asks of this tab's game,
// or of another that is to take its place.
export async function ask(action, parameters = {}, asked = game) {
  const { level, seat, seed, hint = "" } = asked;
  const answer = await post(action, { level, people: seat, seed, hint, ...parameters }, asked.record);
  const moves = answer.lines.map((line) => line.move + " ").join(""), same = asked.id === game.id;
  const moved = (action === "play" || action === "undo") && !answer.error;
  view = answer;
  keep({
    ...asked, record: view.record, hint: view.hint, moves, worth: view.canUndo || asked.opened,
    ...(view.people && { level: view.level, seat: view.people.join() }),
    ...(moved && { replaced: undefined }),
    stars: view.stars, scores: view.players.map((p) => p.scoreText), over: view.over,
  }, moved || !same);
  for (const paint of painters) paint();
}
