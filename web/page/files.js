// Other games than this one: Download, Open, and the way back to earlier ones.

import { notify, reason, unchanged } from "./news.js";
import { ask, later, onView, view } from "./server.js";
import { replacement, titleOf } from "./settings.js";
import { allStored, copyPrefix, deleteGame, earlier, game, newSeed, oldest, replacedGame, settings } from "./storage.js";
import { $, both, button, element, say } from "./text.js";

function download({ record }) {
  const href = URL.createObjectURL(new Blob([record], { type: "text/plain" }));
  Object.assign(document.createElement("a"), { href, download: "triangles.txt" }).click();
  setTimeout(URL.revokeObjectURL, 60_000, href);
}
$("download").onclick = () => download(game);
const offerDownload = () => ($("download").disabled = !game.record);
onView(offerDownload);
offerDownload(); // a stored game can be saved even if the server does not answer

// cannotPlay tells why the server refuses a game that the browser has kept.
export function cannotPlay(kept, headline, failure) {
  notify("error", headline, reason(failure), button(() => download(kept), both("Download it", "下载这一局")));
}

$("open").onclick = () => $("file").click();
$("file").onchange = ({ target }) => {
  const [file] = target.files;
  if (file) later(() => open(file).finally(() => (target.value = "")));
};

async function open(file) {
  // Its bytes go as they are, so the library can tell their encoding. One past
  // the limit is enough to be told so.
  const record = await file.slice(0, 2 ** 20 + 1).arrayBuffer().catch(() => null);
  if (!record) return refuse(file, {});
  try {
    await ask("show", { name: file.name }, replacement({ level: settings.level, seat: "record", seed: newSeed(), record, opened: true }));
  } catch (failure) {
    if (!failure.refused) throw failure;
    return refuse(file, failure);
  }
  const line = view.droppedLine;
  notify("", view.passedOver ?? (line && both(
    `Line ${line} has a # comment or other words that Download will not keep.`, `第${line}行有 # 注释或其他文字，下载的记录不会保留它们。`)));
  $("table").scrollIntoView({ block: "nearest" });
}

function refuse({ name }, failure) {
  const { line, several, status } = failure;
  const why = several ? both(`It holds several games; the second starts at line ${line}. Open one game at a time. `, `文件里有好几局，第二局从第${line}行开始。一次只能打开一局。`)
    : line ? both(`The problem is at line ${line}. `, `问题出在第${line}行。`)
    : status === 413 && both("It is too large. ", "文件太大。");
  if (name.length > 60) name = name.slice(0, 60) + "…";
  notify("error", element("span", "", both(`“${name}” could not be opened. `, `无法打开“${name}”。`), why, unchanged()), reason(failure));
}

function goBack(old, changes) {
  later(async () => {
    try {
      await ask("show", {}, { ...replacement(old), ...changes });
    } catch (failure) {
      if (!failure.refused) throw failure;
      return cannotPlay(old, both("That game cannot be played here. It stays in the list.", "那一局无法在这里继续，它仍留在列表里。"), failure);
    }
    $("table").scrollIntoView({ block: "nearest" });
  });
}

function describe({ stars, moves, scores, over, title, words = [], at }) {
  if (!stars) return [element("span", "", say("A saved game", "保存的对局"))];
  const lines = moves.split(" ").length - 1;
  const when = at && new Date(at).toLocaleString(say("en", "zh"), { dateStyle: "medium", timeStyle: "short" });
  const rules = words.map(([word, numbers]) => `${titleOf(word)} ${word === "dice" ? "" : numbers}`.trim()).join(say(", ", "、"));
  return [
    title && element("b", "", element("bdi", "", title)),
    element("span", "", say(`${stars} stars, ${lines} ${lines === 1 ? "line" : "lines"}, ${scores.join(":")}${over ? ", finished" : ""}`,
      `${stars}颗星星，${lines}条线，${scores.join("比")}${over ? "，已结束" : ""}`)),
    when && element("small", "", `${when} · ${rules || say("Standard game", "标准规则")}`),
  ];
}

function drawEarlier() {
  const games = earlier(), replaced = replacedGame();
  $("earlier").hidden = games.length === 0;
  $("earlier-games").replaceChildren(...games.map((old) => button(() => goBack(old), ...describe(old))));
  Object.assign($("back"), { hidden: !replaced || replaced.over, onclick: () => goBack(replaced, { replaced: undefined }) });
  $("unstored").hidden = allStored();
  offerRoom();
}

async function offerRoom() {
  const old = !allStored() && (await oldest());
  $("make-room").hidden = !old || allStored();
  if (!old) return;
  $("make-room").replaceChildren(say("Delete my oldest game to make room:", "删除最早的一局，腾出空间："), ...describe(old).filter((part) => part));
  $("make-room").onclick = () => later(() => deleteGame(old).then(drawEarlier));
}

onView(drawEarlier);
addEventListener("storage", ({ key }) => key?.startsWith(copyPrefix) && drawEarlier());
document.addEventListener("visibilitychange", offerRoom); // other tabs may have opened or closed
