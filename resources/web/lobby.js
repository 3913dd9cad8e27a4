// Before there is a table: giving a name, and waiting to be let in.

import { all, make } from "./dom.js";
import { memory, remember } from "./memory.js";
import { portrait } from "./parts.js";
import { words } from "./words.js";

const LONGEST_NAME = 40;

/** @param {string} key @param {string} trouble @param {() => void} menu @param {import("./dom.js").Child[]} children */
function lobby(key, trouble, menu, ...children) {
  return make(
    "main.lobby",
    { "data-key": key },
    trouble && make("p.banner", {}, trouble),
    make("h1.brand", {}, make("img", { src: "/icon.svg", alt: "" }), "Card Table"),
    children,
    make("button.plain", { "data-key": "menu", onclick: menu }, words().settings),
  );
}

/** @param {string} trouble @param {() => void} menu @param {() => void} join */
export function joinForm(trouble, menu, join) {
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    remember({ name: /** @type {HTMLInputElement} */ (all("#name")[0]).value });
    join();
  };
  const field = {
    id: "name",
    value: memory.name,
    maxlength: LONGEST_NAME,
    autocomplete: "given-name",
    autocapitalize: "words",
    enterkeyhint: "go",
    dir: "auto",
  };
  const pictures = Object.entries(words().pictures).map(([picture, name]) =>
    make(
      "label",
      { "data-key": picture },
      make("input.unseen", {
        type: "radio",
        name: "picture",
        "aria-label": name,
        checked: picture === memory.picture,
        onchange: () => remember({ picture }),
      }),
      portrait("", picture, ""),
    ),
  );
  const form = make(
    "form.panel",
    { onsubmit },
    // The pictures come first, or the button would be pressed before they were seen.
    make("fieldset.pictures", {}, make("legend", {}, words().picture), pictures),
    make("label", { for: "name" }, words().name),
    make("input", field),
    make("button.gold", { type: "submit" }, words().join),
  );
  return lobby("join", trouble, menu, form);
}

/**
 * @param {Pick<import("./types.js").Page, "heading" | "text">} page
 * @param {string} trouble
 * @param {() => void} menu
 * @param {(() => void) | null} rename
 * @param {import("./dom.js").Child} rules
 */
export function waitingRoom({ heading, text }, trouble, menu, rename, rules) {
  const panel = make(
    "div.panel",
    {},
    portrait("", memory.picture, memory.name.trim()),
    make("h2", {}, heading),
    make("p", {}, text),
    rename && make("button.plain", { onclick: rename }, words().changeName),
  );
  return lobby("wait", trouble, menu, panel, rules);
}
