// The computer's levels: ten on a slider, of which three have names.

import { $, say } from "./text.js";

const { opponent, level: slider } = $("settings").elements;
const named = { 3: ["easy", "Easy", "简单"], 7: ["medium", "Medium", "中等"], 10: ["hard", "Hard", "困难"] };
const numberOf = (level) => Object.keys(named).find((n) => named[n][0] === level) ?? level;

export function levelName(level) {
  const n = numberOf(level), [, english = `Level ${n}`, chinese = `${n}级`] = named[n] ?? [];
  return say(english, chinese);
}

// chosenLevel returns the form's level as the server takes it.
export const chosenLevel = () => (opponent.value === "human" ? "human" : named[slider.value]?.[0] ?? slider.value);

export function showLevel(level) {
  opponent.value = level === "human" ? "human" : "computer";
  if (level !== "human") slider.value = numberOf(level);
  slider.disabled = $("settings").elements.seat.disabled = level === "human";
  slider.ariaValueText = levelName(slider.value);
  $("level-number").textContent = slider.value;
}
