"use strict";

// stepper makes a game's section show any of its steps. Every step is in the
// picture already, so this only shows and hides.
function stepper(section) {
  const all = (selector) => [...section.querySelectorAll(selector)];
  const rows = all("tbody tr"), marks = all("[data-from], [data-at]");
  const buttons = all("[data-go]"), tally = all(".tally b");
  const [slider] = all("[type=range]"), [caption] = all(".caption"), [list] = all(".rows"), [start] = all(".tally");
  let step = rows.length;

  const targets = {
    first: () => 0,
    back: () => Math.max(step - 1, 0),
    next: () => Math.min(step + 1, rows.length),
    last: () => rows.length,
  };

  function show(wanted) {
    rows[step - 1]?.removeAttribute("aria-current");
    step = wanted;
    const row = rows[step - 1];
    row?.setAttribute("aria-current", "step");
    for (const mark of marks) {
      const { from, until = Infinity, at } = mark.dataset;
      const display = (from ? from <= step && step < until : Number(at) === step) ? "inline" : "none";
      if (mark.getAttribute("display") !== display) mark.setAttribute("display", display);
    }
    const scores = (row ?? start).dataset.scores.split(" ");
    tally.forEach((score, i) => (score.textContent = scores[i] || 0));
    const words = row
      ? [row.cells[1], row.cells[2], row.querySelector(".outcome")].map((cell) => cell.textContent)
      : [caption.dataset.start];
    caption.textContent = [`${step} / ${rows.length}`, ...words].join(" · ");
    slider.value = step;
    // A button that was really disabled would drop the keyboard's focus.
    for (const button of buttons) button.setAttribute("aria-disabled", targets[button.dataset.go]() === step);
  }

  // go also brings the row into view, by scrolling the table and never the page.
  function go(wanted) {
    show(wanted);
    const row = rows[Math.max(step - 1, 0)];
    list.scrollTop = row.offsetTop - (list.clientHeight - row.offsetHeight) / 2;
  }

  for (const button of buttons) button.onclick = () => go(targets[button.dataset.go]());
  slider.oninput = () => go(slider.valueAsNumber);
  rows.forEach((row, i) => (row.onclick = () => show(i + 1)));
  for (const part of all("[hidden]")) part.hidden = false;
  section.classList.add("stepping");
  section.classList.toggle("long", rows.length > 24);
  show(step);
  if (rows.length > 24) list.scrollTop = list.scrollHeight;
  return { section, press: (name) => go(targets[name]()) };
}

const games = [...document.querySelectorAll(".game")].filter((game) => game.querySelector("tbody")).map(stepper);
document.querySelector(".keys").hidden = games.length === 0;

function heightInView({ section }) {
  const { top, bottom } = section.getBoundingClientRect();
  return Math.min(bottom, innerHeight) - Math.max(top, 0);
}

// Keys go to the game last touched while it is in view, or else to the one most
// in view. Home and End scroll the page as usual until a game is touched.
addEventListener("keydown", (event) => {
  const name = { ArrowLeft: "back", ArrowRight: "next", Home: "first", End: "last" }[event.key];
  if (!name || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  const inView = games.filter((game) => heightInView(game) > 0).sort((a, b) => heightInView(b) - heightInView(a));
  const touched = inView.find((game) => game.section.contains(document.activeElement));
  const game = touched ?? (event.key.startsWith("Arrow") ? inView[0] : undefined);
  if (!game) return;
  event.preventDefault();
  game.press(name);
});
