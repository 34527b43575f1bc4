// The computer's levels, on a slider. The server says what they are called.

import { $, element } from "./text.js";

const { opponent, level: slider, seat } = $("settings").elements;
let levels = []; // from 1 up

export function offerLevels(offered) {
  levels = offered;
  slider.max = levels.length;
  $("level-marks").replaceChildren(...levels.flatMap(({ name, title }, i) => {
    const mark = element("span", "", title);
    mark.style.left = `${(100 * i) / (levels.length - 1)}%`;
    return Number(name) ? [] : mark;
  }));
}

const numberOf = (level) => Number(level) || levels.findIndex(({ name }) => name === level) + 1;
export const levelName = (level) => levels[numberOf(level) - 1]?.title;

// levelBeside returns the level so many steps above another, if there is one.
export const levelBeside = (level, steps) => levels[numberOf(level) - 1 + steps];

// chosenLevel returns the form's level as the server takes it.
export const chosenLevel = () => (opponent.value === "human" ? "human" : levels[slider.value - 1]?.name ?? slider.value);

export function showLevel(level) {
  opponent.value = level === "human" ? "human" : "computer";
  if (numberOf(level)) slider.value = numberOf(level);
  slider.disabled = seat.disabled = level === "human";
  slider.ariaValueText = levelName(slider.value);
  $("level-number").textContent = slider.value;
}
