// The page knows no rule. It holds the game as a record, sends that with each
// request, and shows the view that comes back.

const $ = (id) => document.getElementById(id);
const form = $("settings").elements;
const say = (english, chinese) => (state.lang === "zh" ? chinese : english);
const newSeed = () => Math.floor(Math.random() * 1e9);

// Each tab keeps its own game; a new tab starts from the one played last.
const state = {
  lang: navigator.language.startsWith("zh") ? "zh" : "en",
  level: "medium", seat: "1", seed: newSeed(), record: "", opened: false,
  ...stored("localStorage"), ...stored("sessionStorage"),
};
let view = { over: true }; // the latest from the server

function stored(storage) {
  try {
    return JSON.parse(window[storage].getItem("triangles"));
  } catch {
    return null;
  }
}

function store() {
  try {
    for (const storage of [sessionStorage, localStorage]) storage.setItem("triangles", JSON.stringify(state));
  } catch {
    // Storage is full or forbidden. The game goes on, and can be downloaded.
  }
}

// Talking to the server

let queue = Promise.resolve(), pending = 0, replyTimer;

// later runs tasks one at a time, so each starts from the game that the last one left.
function later(task) {
  pending++;
  clearTimeout(replyTimer);
  document.body.ariaBusy = true;
  queue = queue.then(task).catch(offline).then((reached) => {
    if (--pending > 0) return;
    document.body.ariaBusy = false;
    // The pause lets the eye follow the computer, one line at a time.
    if (view.waiting && reached !== false) replyTimer = setTimeout(later, 450, () => ask("reply"));
  });
}

function offline() {
  tell(say("The server does not answer. Your game is safe: start the server, then reload.",
    "服务器没有响应。对局不会丢失：请启动服务器，然后刷新页面。"), true);
  return false;
}

// ask changes the game only if the server sends a new one.
async function ask(action, parameters = {}, body = state.record) {
  const { lang, level, seat, seed } = state;
  const query = new URLSearchParams({ lang, level, seat, seed, ...parameters });
  const response = await fetch(`api/${action}?${query}`, { method: "POST", body });
  const answer = await response.json();
  if (answer.record) {
    view = answer;
    state.record = view.record;
    store();
    draw();
  }
  if (answer.error) tell(answer.error, true);
  // A reply that failed would fail again, unless the server was only busy.
  return action !== "reply" || !answer.error || response.status === 503;
}

// load is ask for a game that may have another board and other rules.
async function load(action, parameters, body) {
  const before = view;
  await ask(action, parameters, body);
  if (view === before) return;
  if (body !== undefined) state.opened = body instanceof Blob;
  store();
  form.stars.value = view.stars;
  form.extra.checked = view.extra;
}

function newGame(seed = newSeed()) {
  state.seed = seed;
  return load("new", { stars: form.stars.valueAsNumber, extra: form.extra.checked }, "");
}

// Showing a view

function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

function tell(text, isError = false) {
  $("message").textContent = text;
  $("message").classList.toggle("error", isError);
}

function draw() {
  drawBoard();
  const amongPeople = !view.players.some((p) => p.computer);
  $("players").replaceChildren(...view.players.map((p, i) => {
    const who = amongPeople ? "" : p.computer ? say("computer", "电脑") : say("you", "你");
    return element("li", `p${i + 1} ${p.active ? "active" : ""}`,
      element("span", "", p.name, element("small", "", who)), element("b", "", p.score));
  }));
  $("table").className = `p${view.players.findIndex((p) => p.active) + 1} ${view.over || view.waiting ? "" : "ready"}`;
  $("lines").replaceChildren(...view.lines.map((line) =>
    element("li", line.points ? "scored" : "",
      element("i", `p${line.player}`, line.player), element("b", "", line.move), line.outcome)));
  $("lines").scrollTop = $("lines").scrollHeight;
  $("hint").ariaDisabled = view.over || view.waiting;
  $("undo").ariaDisabled = !view.canUndo;
  form.seat.disabled = amongPeople;
  $("status").textContent = view.status;
  tell(advice());
}

function advice() {
  if (view.over) return say("No more triangles can be closed.", "再也围不出三角形了。");
  if (view.waiting) return say("The computer is thinking…", "电脑正在思考…");
  if (view.hint) return say(`Try ${view.hint}.`, `试试 ${view.hint}。`);
  if (view.joinable) return say(`Join ${view.picked} to a ringed star.`, `把 ${view.picked} 连到带圈的星星。`);
  if (view.picked) return say(`No star can be joined to ${view.picked}.`, `${view.picked} 已经没有可连的星星。`);
  if (view.stars > 26) return say("Pick two stars.", "点选两颗星星。");
  return say("Pick two stars, or type their letters.", "点选两颗星星，或输入它们的字母。");
}

const stars = () => [...$("board").querySelectorAll(".star")];
const starNamed = (name) => stars().find((star) => star.dataset.star === name);

function drawBoard() {
  const focused = document.activeElement?.dataset.star;
  $("board").innerHTML = view.svg; // the library's own drawing, in which all text is escaped
  const svg = $("board").firstElementChild;
  svg.setAttribute("role", "group");
  $("zoom").hidden = svg.getAttribute("width") <= 900;
  $("zoom").control.checked &&= !$("zoom").hidden;
  for (const star of stars()) {
    const name = star.dataset.star, joinable = view.joinable?.includes(name) ?? false;
    const ring = star.firstElementChild.cloneNode();
    ring.setAttribute("r", ring.getAttribute("r") * 1.55);
    ring.classList.add("ring");
    star.prepend(ring);
    star.classList.toggle("joinable", joinable);
    star.classList.toggle("barred", Boolean(view.picked) && name !== view.picked && !joinable);
    Object.assign(star, {
      role: "button", ariaPressed: name === view.picked,
      ariaLabel: name + (joinable ? say(", can be joined", "，可以连接") : ""),
      tabIndex: name === (focused ?? "A") ? 0 : -1, // arrow keys reach the others
    });
  }
  starNamed(focused)?.focus({ preventScroll: true });
}

// Picking stars

function pick(name) {
  later(() => {
    if (view.over || view.waiting) return;
    if (!view.picked) return ask("pick", { star: name });
    return name === view.picked ? ask("show") : ask("play", { move: `${view.picked}-${name}` });
  });
}

function centre(star) {
  const { x, y, width, height } = star.firstElementChild.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

// nearest returns the star that is cheapest to reach from a place, if one costs less than the limit.
function nearest(from, cost, limit = Infinity) {
  let best;
  for (const star of stars()) {
    const { x, y } = centre(star), price = cost(x - from.x, y - from.y);
    if (price < limit) [best, limit] = [star, price];
  }
  return best;
}

$("board").onclick = (event) => {
  // A fingertip is wider than a star, so near is good enough.
  const star = event.target.closest(".star") ?? nearest(event, Math.hypot, 36);
  if (star) pick(star.dataset.star);
  else if (view.picked) later(() => ask("show"));
};

addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.target.closest("select, [type=number]")) return;
  const focused = event.target.closest(".star"), typed = starNamed(event.key.toUpperCase());
  const [across, down] = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key] ?? [];
  if (typed) {
    pick(typed.dataset.star);
  } else if (event.key === "Escape") {
    later(() => ask("show"));
  } else if (focused && (event.key === "Enter" || event.key === " ")) {
    pick(focused.dataset.star);
  } else if (focused && across !== undefined) {
    nearest(centre(focused), (x, y) => {
      const ahead = x * across + y * down, aside = Math.abs(x * down - y * across);
      return ahead > 0 ? ahead + 2 * aside : Infinity;
    })?.focus();
  } else {
    return;
  }
  event.preventDefault();
});

// The controls

function translate() {
  document.documentElement.lang = state.lang;
  for (const node of document.querySelectorAll("[data-zh]")) {
    node.dataset.en ??= node.textContent;
    node.textContent = node.dataset[state.lang];
  }
}

$("language").onclick = () => {
  state.lang = say("zh", "en");
  translate();
  later(() => ask("show"));
};
$("hint").onclick = () => later(() => view.over || view.waiting || ask("hint"));
$("undo").onclick = () => later(() => !view.canUndo || ask("undo"));
$("settings").onsubmit = (event) => {
  event.preventDefault();
  later(() => newGame());
};
$("settings").onchange = ({ target }) => later(() => {
  if (target.name in state) {
    state[target.name] = target.value;
    return ask("show");
  }
  // A game that has begun, or came from a file, keeps its board and rules.
  if (view.canUndo || state.opened) return tell(say("That is for the next new game.", "此设置将用于下一局。"));
  if (form.stars.reportValidity()) return newGame(state.seed);
});

$("download").onclick = () => {
  const href = URL.createObjectURL(new Blob([state.record], { type: "text/plain" }));
  Object.assign(document.createElement("a"), { href, download: "triangles.txt" }).click();
  setTimeout(URL.revokeObjectURL, 60_000, href);
};
$("open").onclick = () => $("file").click();
$("file").onchange = ({ target }) => {
  const [file] = target.files;
  // Its bytes go as they are, so the library can tell their encoding. One past
  // the limit is enough to be told so.
  if (file) later(() => load("show", { name: file.name }, file.slice(0, 2 ** 20 + 1)).finally(() => (target.value = "")));
};

form.level.value = state.level;
form.seat.value = state.seat;
translate();
later(() => (state.record ? load("show") : newGame()));
