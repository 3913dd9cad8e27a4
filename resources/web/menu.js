// The guest's menu: the rules, looking back, their own choices, and leaving.

import { make } from "./dom.js";
import { memory, remember } from "./memory.js";
import { closeSheet, showRecap, showSheet } from "./sheets.js";
import { catalogues, language, words } from "./words.js";

const OWN_CHOICES = /** @type {const} */ (["large", "four", "careful", "chime"]);

/**
 * @typedef {object} Line
 * @property {(action: import("./types.js").Action) => Promise<import("./types.js").Reply | null>} tell
 * @property {() => void} changed The look or the language has.
 * @property {() => void} leave
 */

/** @param {Line} line @param {string} label @param {import("./types.js").Action} action */
function lookButton({ tell }, label, action, disabled = false) {
  const onclick = async () => {
    const recap = (await tell(action))?.recap;
    if (recap) showRecap(label, recap);
  };
  return make("button", { "data-key": action.value, disabled, onclick }, label);
}

/** @param {import("./types.js").Page | null} page @param {Line} line */
export function rulesButton(page, line) {
  return page?.has_rules && lookButton(line, words().rules, { kind: "dialog", value: "rules" });
}

/** @param {string} name @param {boolean} checked @param {(isOn: boolean) => void} choose */
function tickBox(name, checked, choose) {
  /** @param {Event} event */
  const onchange = (event) => choose(/** @type {HTMLInputElement} */ (event.target).checked);
  const box = make("input", { type: "checkbox", checked, onchange });
  return make("label.choice", { "data-key": name }, box, words()[name]);
}

/** @param {import("./types.js").Page | null} page @param {Line} line */
export function showMenu(page, line) {
  const commands = page?.scene?.buttons.filter(({ role }) => role === "command") ?? [];
  const own = OWN_CHOICES.map((name) =>
    tickBox(name, memory[name], (isOn) => {
      remember({ [name]: isOn });
      line.changed();
    }),
  );
  /** @param {Event} event */
  const onchange = (event) => {
    remember({ language: /** @type {HTMLSelectElement} */ (event.target).value });
    line.changed();
  };
  const languages = Object.entries(catalogues).map(([value, { ownName }]) =>
    make("option", { value, lang: value, selected: value === language() }, ownName),
  );
  showSheet(
    "menu",
    words().menu,
    page &&
      make(
        "div.buttons",
        {},
        rulesButton(page, line),
        commands.map((each) => lookButton(line, each.label, each.action, !each.is_enabled)),
      ),
    typeof page?.auto_count === "boolean" &&
      tickBox("autoCount", page.auto_count, (isOn) =>
        line.tell({ kind: "auto_count", value: isOn ? "on" : "off" }),
      ),
    own,
    make("label.choice", {}, words().language, make("select", { onchange }, languages)),
    page && make("button.plain", { onclick: () => askToLeave(line) }, words().leave),
  );
}

/** @param {Line} line */
function askToLeave(line) {
  const onclick = () => {
    closeSheet();
    line.leave();
  };
  showSheet(
    "leave",
    words().leave,
    make("p", {}, words().leaving),
    make(
      "div.buttons",
      {},
      make("button", { onclick }, words().leave),
      make("button", { onclick: closeSheet }, words().stay),
    ),
  );
}
