// What the page says under the board, and in a notice above everything.

import { onView, view, watch } from "./server.js";
import { game } from "./storage.js";
import { $, both, element, say } from "./text.js";

export function tell(text, isError = false) {
  $("message").textContent = text;
  $("message").classList.toggle("error", isError);
  $("retry").hidden = true;
}

let noticed; // the copy of a game that the notice is about

// notify puts up a notice, with the details below, until it is dismissed or another game
// is on the board. With no words, it takes it down.
export function notify(kind, headline, ...details) {
  noticed = game.copy;
  $("notice").className = kind;
  $("notice").hidden = !headline;
  $("notice-text").replaceChildren(...[headline, ...details].filter((part) => part).map((part) => element("p", "", part)));
}
$("dismiss").onclick = () => notify("");

export const unchanged = () => both("Your game is unchanged.", "当前对局没有改变。");

// reason is what the server said against a request.
export const reason = ({ errors }) => errors && both(errors.en, errors.zh);

function failed(failure, retry) {
  const { status } = failure;
  if (failure.refused && !view.waiting) {
    if (view.record) tell(advice());
    return notify("error passing", element("span", "", both("That could not be done. ", "操作没有成功。"), unchanged()), reason(failure));
  }
  if (failure.refused) notify("error passing", reason(failure));
  tell({
    silent: say("The server does not answer. Your game is safe: check that it is running and can be reached.", "服务器没有响应。对局不会丢失：请检查服务器是否在运行、网络是否连通。"),
    unloaded: say("The game could not be downloaded. Check your connection and try again, or reload the page.", "游戏下载失败。请检查网络后重试，或刷新页面。"),
    forbidden: say("This site's Content-Security-Policy does not let the game run. Its owner must allow 'self' and 'wasm-unsafe-eval'.",
      "本站的内容安全策略（Content-Security-Policy）不允许游戏运行。站长需要允许 'self' 和 'wasm-unsafe-eval'。"),
    stopped: say("The game's program has stopped. Your game is safe: try again.", "游戏程序已停止。对局不会丢失，请重试。"),
    503: say("The server is busy. Your game is safe.", "服务器正忙。对局不会丢失。"),
  }[status] ?? say(`The server had a problem (status ${status}). Your game is safe.`, `服务器出了问题（状态码 ${status}）。对局不会丢失。`), true);
  Object.assign($("retry"), { hidden: false, onclick: retry }).scrollIntoView({ block: "nearest" });
}

function worked() {
  if ($("notice").classList.contains("passing")) notify("");
  if (!$("retry").hidden) tell(view.record ? advice() : "");
}

watch({ failed, worked, slow: (isSlow) => ($("waiting").hidden = !isSlow) });

function advice() {
  if (view.over) return view.ending;
  if (view.unseated) return say("The record does not say who is the computer. Who plays?", "记录没有说明谁是电脑。由谁来下？");
  if (view.waiting) return say("The computer is thinking…", "电脑正在思考…");
  if (view.picked && !view.joinable) return say(`No star can be joined to ${view.picked}.`, `${view.picked} 已经没有可连的星星。`);
  if (view.hint) return say(`Try ${view.hint}.`, `试试 ${view.hint}。`);
  if (view.picked) return say(`Join ${view.picked} to a ringed star.`, `把 ${view.picked} 连到带圈的星星。`);
  const yours = view.players.some((p) => p.computer) ? say("Your turn. ", "该你了。") : "";
  if (view.stars > 26 || matchMedia("(pointer: coarse)").matches) return yours + say("Pick two stars.", "点选两颗星星。");
  return yours + say("Pick two stars, or type their letters.", "点选两颗星星，或输入它们的字母。");
}

// The computer answers at once, so what is said of a person's line stays up through its reply.
function unscored() {
  const since = view.lines.findLastIndex((line) => !view.players[line.player - 1].computer);
  return view.lines.slice(Math.max(since, 0)).flatMap((line) => line.why ?? []).slice(-2).join(" ");
}

onView(() => {
  if (noticed !== game.copy) notify("");
  $("verdict").textContent = view.verdict ?? "";
  $("status").textContent = view.status;
  $("turn").textContent = view.turn ?? "";
  $("rolls").textContent = view.nextRolls ?? "";
  $("unscored").textContent = unscored();
  $("own-rule").hidden = !view.description || !(view.notAllowed || unscored());
  $("own-rule-text").textContent = view.description ?? "";
  tell(view.error ?? advice(), Boolean(view.error));
});
