// The one dialog, and two things that it shows: the set phrases, and a look back or the rules.

import { nameOf, token } from "./cards.js";
import { all, fill, make, unseen } from "./dom.js";
import { figures } from "./parts.js";
import { words } from "./words.js";

const sheet = /** @type {HTMLDialogElement} */ (document.getElementById("sheet"));
const inside = all(".sheet")[0];
// The dialog is itself the target only of a press outside its content.
sheet.addEventListener("click", (event) => event.target === sheet && sheet.close());

export function closeSheet() {
  sheet.close();
}

/** @param {string} name */
export function isShowing(name) {
  return sheet.open && sheet.dataset.name === name;
}

/** @param {string} name @param {string} title @param {import("./dom.js").Child[]} content */
export function showSheet(name, title, ...content) {
  const isNew = !isShowing(name);
  // Another sheet is opened afresh, so that a screen reader starts from its title.
  if (isNew) {
    sheet.close();
    fill(inside, []);
  }
  const close = make("button.plain", { onclick: closeSheet }, words().close);
  fill(inside, [make("header", {}, make("h2", { id: "sheet-title" }, title), close), content]);
  sheet.dataset.name = name;
  if (isNew) {
    sheet.showModal();
    sheet.scrollTop = 0;
  }
}

/** @param {(phrase: string) => void} say */
export function showPhrases(say) {
  const buttons = Object.entries(words().phrases).map(([key, phrase]) => {
    const onclick = () => {
      sheet.close();
      say(key);
    };
    return make("button", { onclick }, phrase);
  });
  showSheet("say", words().say, make("div.buttons", {}, buttons));
}

/** @param {string} title @param {import("./types.js").Recap} recap */
export function showRecap(title, recap) {
  const rows = recap.rows.map((each, at) =>
    make(
      "li",
      {},
      make("strong", {}, each.title),
      make(
        "span.tokens",
        {},
        each.cards.map((card) => token(card, each.outlined.map(nameOf).includes(nameOf(card)))),
      ),
      unseen(recap.spoken[at]),
      make("p", {}, each.note),
    ),
  );
  showSheet(
    "recap",
    title,
    recap.caption !== "" && make("p", {}, recap.caption),
    rows.length > 0 && make("ul.recap", {}, rows),
    recap.figures && make("div.scroller", { tabindex: 0 }, figures(recap.figures)),
  );
}
