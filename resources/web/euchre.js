// What lies on a Euchre table, and where.

import { cardElement, row, suitMark, token } from "./cards.js";
import { make, unseen } from "./dom.js";
import { memory } from "./memory.js";
import { figures, notice, zoneOf } from "./parts.js";

const HANDS_ASIDE = 6;
// Where each place's card lies in the trick, by the number of players.
/** @type {Record<number, string[]>} */
const EDGES = {
  2: ["near", "far"],
  3: ["near", "left", "right"],
  4: ["near", "left", "far", "right"],
};

/**
 * @param {import("./types.js").Scene} scene
 * @param {import("./types.js").Message} message
 * @returns {import("./types.js").Furniture}
 */
export function euchre(scene, message) {
  const details = /** @type {import("./types.js").EuchreDetails} */ (scene.details);
  const isAsked = scene.awaits_move && !details.is_between_hands;
  const { titles, rows } = details.score_sheet.figures;
  const { question, why_not, players } = details;
  const isTurnedDown =
    zoneOf(scene, "turned").cards.some(({ card }) => !card) && !zoneOf(scene, "under").cards.length;
  // While cards are being selected, their message takes the place of the bid's.
  const said =
    message === scene.message && isAsked
      ? {
          ...message,
          heading: question || players[0].message,
          text: question && `${players[0].message} ${why_not}`,
        }
      : message;
  return {
    strip: strip(details),
    middle: details.is_between_hands
      ? make("div.result", {}, notice(message), scene.summary && figures(scene.summary))
      : middle(scene),
    talk: !details.is_between_hands && notice(said),
    asks: `${said.heading} ${said.text}`,
    aside: rows.length > 0 && figures({ titles, rows: rows.slice(-HANDS_ASIDE) }),
    claim: null,
    look: details.is_between_hands ? "is-between-hands" : isTurnedDown ? "is-turned-down" : "",
    hasPegs: false,
    seats: players.map((each, place) => ({
      note: place === 0 && isAsked ? "" : each.message,
      badge: each.deals ? details.labels.dealer : "",
      tally: details.trump ? `${each.tricks}` : "",
      hasTheTurn: each.is_awaited && !details.is_between_hands,
      lane: null,
      spoken: each.spoken,
    })),
  };
}

/** @param {import("./types.js").EuchreDetails} details */
function strip(details) {
  const { trump, led, turned } = details;
  const reminders = [led ? null : turned, details.gone_under].flatMap((each) => each ?? []);
  return [
    !details.is_between_hands &&
      make(
        "div.facts",
        {},
        fact("trump", suitMark(trump), details.trump_heading, details.trump_detail),
        led > 0 && fact("led", suitMark(led), details.led_name, details.labels.led),
        reminders.map(({ cards, label, spoken }) =>
          make(
            "p.fact",
            { "data-key": label },
            make(
              "span.tokens",
              {},
              cards.map((each) => token(each)),
            ),
            make("small", { "aria-hidden": "true" }, label),
            unseen(spoken),
          ),
        ),
      ),
    make("p.goal", {}, [details.goal, details.progress?.text].filter(Boolean).join(" · ")),
  ];
}

/** @param {string} key @param {import("./dom.js").Child} mark @param {string} heading @param {string} detail */
function fact(key, mark, heading, detail) {
  return make(
    "p.fact",
    { "data-key": key },
    mark && make("span.disc", {}, mark),
    make("span.words", {}, make("strong", {}, heading), make("small", {}, detail)),
  );
}

/** @param {import("./types.js").Scene} scene */
function middle(scene) {
  const [trick, turned] = [zoneOf(scene, "trick"), zoneOf(scene, "turned")];
  const under = scene.zones.find(({ role }) => role === "under");
  if (turned.cards.length || under) {
    return make(
      "div.piles",
      {},
      make("div.turned.pile", {}, row("cards", turned)),
      under && make("div.under.pile", {}, make("p.caption", {}, under.label), row("cards", under)),
    );
  }
  const edges = EDGES[scene.faces.length];
  // For large print the cards lie nearly in a row, which lets them be much bigger.
  const sizing = memory.large
    ? { "data-room": 4, "data-step": 1.06, "data-deep": 1.3 }
    : { "data-room": 3, "data-step": 1.12, "data-deep": 1.9 };
  return make(
    "div.trick",
    { ...sizing, "data-number": edges.length, role: "group", "aria-label": trick.label },
    trick.cards.map((each) => cardElement(each, { "data-edge": edges[each.place] })),
  );
}
