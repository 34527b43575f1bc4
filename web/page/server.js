// The page knows no rule. It holds the game as a record, sends that with each
// request, and shows the view that comes back.

import { game, keep, settings } from "./storage.js";
import { send } from "./transport.js";

export let view = { over: true, lines: [] }; // the latest from the server

const painters = [];
export const onView = (paint) => painters.push(paint);

// A Failure has the status of a request that gave no answer to use; see transport.js.
export class Failure extends Error {
  constructor(status, answer) {
    super(answer?.error);
    Object.assign(this, { status, line: answer?.line, several: answer?.several, errors: answer?.errors });
  }
  get refused() {
    return this.status === 400 || this.status === 413;
  }
}

let watcher;
// watch takes what to do when a task has failed, when a request has worked, and while tasks are slow.
export const watch = (handlers) => (watcher = handlers);

export let failures = 0; // so far

let queue = Promise.resolve(), pending = 0, slowTimer, replyDue = false;

// later runs tasks one at a time, so each starts from the game that the last one left.
export function later(task) {
  if (pending++ === 0) slowTimer = setTimeout(watcher.slow, 600, true);
  document.body.ariaBusy = true;
  queue = queue.then(task).then(() => true, (failure) => {
    failures++;
    if (failure instanceof Failure) watcher.failed(failure, () => later(task));
    else reportError(failure);
    // A reply that failed would fail again, unless the server was only busy.
    return task !== reply || failure.status === 503;
  }).then((goOn) => {
    if (task === reply) replyDue = false;
    if (view.waiting && goOn && !replyDue) {
      replyDue = true;
      // The pause lets the eye follow the computer, one line at a time.
      setTimeout(later, view.lines.at(-1)?.again ? 900 : 450, reply);
    }
    if (--pending > 0) return;
    clearTimeout(slowTimer);
    watcher.slow(false);
    document.body.ariaBusy = false;
  });
}

const reply = () => view.waiting && ask("reply");

let think = 2000;
export const thinksFor = (milliseconds) => (think = milliseconds);

// patience covers the server's wait for a core, its work, and a slow line for a long record.
function patience(action, body) {
  const work = { reply: think, hint: think, try: Math.max(think, 4000), review: 4000 }[action] ?? 0;
  return Math.ceil(12_000 + work + (body.length ?? body.byteLength) / 10);
}

export async function post(action, parameters, body = game.record) {
  const query = new URLSearchParams({ lang: settings.lang, ...parameters });
  const { status, text } = await send(`api/${action}?${query}`, body, patience(action, body));
  let answer;
  try {
    answer = JSON.parse(text);
  } catch {
    throw new Failure(status);
  }
  if (status !== 200 && !answer?.record) throw new Failure(status, answer);
  watcher.worked();
  return answer;
}

// seatsOf returns the parameters that say who plays a game.
export const seatsOf = ({ level, seat, seed }) => ({ level, people: seat, seed });

// ask changes the game only if the server sends a new one. It asks of this tab's game,
// or of another that is to take its place.
export async function ask(action, parameters = {}, asked = game) {
  const answer = await post(action, { ...seatsOf(asked), hint: asked.hint ?? "", ...parameters }, asked.record);
  const moves = answer.lines.map((line) => line.move + " ").join(""), same = asked.copy === game.copy;
  const moved = (action === "play" || action === "undo") && !answer.error;
  view = answer;
  keep({
    ...asked, record: view.record, hint: view.hint, moves, at: moves === asked.moves ? asked.at : Date.now(),
    // A person's lines stay worth keeping when the computer is given their seat.
    worth: Boolean(view.canUndo || asked.opened || (asked.worth && action !== "undo")),
    ...(view.people && { level: view.level, seat: view.people.join() }),
    ...(moved && { replaced: undefined }),
    stars: view.stars, scores: view.players.map((p) => p.scoreText), over: view.over,
    title: view.title?.slice(0, 80), words: Object.entries(view.words ?? {}).map(([word, numbers]) => [word, numbers.slice(0, 40)]),
  }, moved || !same);
  for (const paint of painters) paint();
}
