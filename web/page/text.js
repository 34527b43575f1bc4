// Elements, and words in two languages. Text from a record goes in as text only.

import { settings } from "./storage.js";

export const $ = (id) => document.getElementById(id);
export const say = (english, chinese) => (settings.lang === "zh" ? chinese : english);

export function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children.filter((child) => child));
  return made;
}

export const button = (onclick, ...children) => Object.assign(element("button", "", ...children), { type: "button", onclick });

// both is say for words that stay up while the language changes.
export function both(en, zh) {
  const span = element("span", "", say(en, zh));
  Object.assign(span.dataset, { en, zh });
  return span;
}

export function translate() {
  document.documentElement.lang = settings.lang;
  for (const node of document.querySelectorAll("[data-zh]")) {
    node.dataset.en ??= node.textContent;
    node.textContent = node.dataset[settings.lang];
  }
}
