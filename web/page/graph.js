// The course of a game: a bar for who stood to win at the start and after each line.

import { $ } from "./text.js";

const graph = $("graph");

// drawGraph takes a review, and what to do with a number of lines that is clicked.
export function drawGraph({ course, mistakes, sides, hero }, players, go) {
  const most = course.reduce((most, { lead }) => Math.max(most, Math.abs(lead)), 1);
  const paths = { "ahead proven": "", "ahead estimate": "", "behind proven": "", "behind estimate": "", "even proven": "", "even estimate": "", blunders: "" };
  course.forEach(({ lead, exact }, i) => {
    const even = Math.abs(lead) < 0.05, height = even ? 2 : Math.sign(lead) * Math.max(44 * Math.abs(lead) / most, 2);
    paths[`${even ? "even" : lead > 0 ? "ahead" : "behind"} ${exact ? "proven" : "estimate"}`] += `M${i + 0.08} ${even ? 1 : 0}v${-height}h.84v${height}z`;
  });
  for (const { line, computer } of mistakes) if (!computer) paths.blunders += `M${line + 0.5} 46v4`;
  graph.setAttribute("viewBox", `0 -50 ${course.length} 100`);
  const colours = { ahead: `p${hero}`, behind: players === 2 ? `p${3 - hero}` : "" };
  $("bars").replaceChildren(...Object.entries(paths).map(([kind, d]) => {
    const path = document.createElementNS(graph.namespaceURI, "path");
    path.setAttribute("class", `${kind} ${colours[kind.split(" ")[0]] ?? ""}`);
    path.setAttribute("d", d);
    return path;
  }));
  Object.assign($("ahead"), { textContent: sides[0], className: colours.ahead });
  Object.assign($("behind"), { textContent: sides[1], className: colours.behind });
  graph.onclick = ({ clientX }) => {
    const { x, width } = graph.getBoundingClientRect();
    go(Math.floor(((clientX - x) / width) * course.length));
  };
}

export const pointAt = (lines) => $("cursor").setAttribute("d", `M${lines + 0.5} -50v100`);
