// What lies on a cribbage table, and where.

import { board } from "./board.js";
import { cardElement, row, token } from "./cards.js";
import { make } from "./dom.js";
import { figures, notice, zoneOf } from "./parts.js";

/**
 * @param {import("./types.js").Scene} scene
 * @param {import("./types.js").Message} message
 * @returns {import("./types.js").Furniture}
 */
export function cribbage(scene, message) {
  const details = /** @type {import("./types.js").CribbageDetails} */ (scene.details);
  const { lines } = details;
  // The totals take the place of the desktop's dialog, and so wait until its button is offered.
  const isAsked = scene.buttons.some(({ action }) => action.value === "peg");
  const claim = isAsked ? details.claim : null;
  const earlier = lines.length || claim || scene.summary ? [] : details.earlier;
  // A third lane on the board takes the room of one line of the count.
  const isLong = details.room_for > (scene.scores.length > 2 ? 3 : 4);
  return {
    strip: [
      scene.track && board(scene.track),
      make("p.goal", {}, [details.goal, details.match].filter(Boolean).join(" · ")),
    ],
    middle: middle(scene, details),
    talk: [
      lines.length > 0 &&
        make(
          "ol.lines",
          {},
          lines.map(({ text, cards }) =>
            make(
              "li",
              {},
              make("span", {}, text),
              make(
                "span.tokens",
                {},
                cards.map((each) => token(each)),
              ),
            ),
          ),
        ),
      notice(claim ? { ...message, heading: claim.question, text: "" } : message),
      earlier.length > 0 && make("p.earlier", {}, earlier.join(" · ")),
      scene.summary && figures(scene.summary),
    ],
    asks: claim ? `${claim.question} ${claim.spoken}` : `${message.heading} ${message.text}`,
    claim,
    look: details.counting_caption ? `is-counting${isLong ? ".is-long" : ""}` : "",
    hasPegs: true,
    seats: scene.faces.map((_, place) => {
      const seat = details.seats[place];
      return {
        note: seat?.note ?? "",
        badge: seat?.badge ?? "",
        tally: "",
        hasTheTurn: place === details.awaited_place,
        lane: seat?.lane ?? null,
        spoken: "",
      };
    }),
  };
}

/** @param {import("./types.js").Scene} scene @param {import("./types.js").CribbageDetails} details */
function middle(scene, details) {
  const [starter, crib, laid] = [zoneOf(scene, "starter"), zoneOf(scene, "crib"), scene.zones[1]];
  const deck = { ...starter, spoken: details.deck_spoken };
  const back = { ...crib.cards[0], card: null, pile: "deck" };
  const isCounting = Boolean(details.counting_caption);
  const isCribUp = crib.cards.some(({ card }) => card);

  /** @param {import("./types.js").SceneCard} each */
  const played = (each) => {
    const card = cardElement(each, { "is-mine": each.place === 0 });
    const lane = details.seats[each.place]?.lane;
    if (lane !== undefined) {
      const tag = { "data-lane": lane, "aria-hidden": "true" };
      card.append(make("span.tag", tag, scene.faces[each.place].name));
    }
    return card;
  };

  const count =
    details.count !== null &&
    make("span.count", {}, `${details.count_label} `, make("strong", {}, `${details.count}`));
  return make(
    "div.piles",
    {},
    pile(
      "starter",
      details.starter_caption,
      row("cards", starter.cards.length ? starter : { ...deck, cards: [back] }),
    ),
    pile(
      "laid",
      count || details.counting_caption,
      row("cards", laid, {
        room: 4,
        step: isCounting ? 0.55 : 0.34,
        each: isCounting ? cardElement : played,
      }),
    ),
    !isCounting &&
      pile(
        isCribUp ? "crib.is-up" : "crib",
        details.crib_caption,
        row("cards", crib, { room: 4, step: isCribUp ? 0.95 : 0.1 }),
      ),
  );
}

/** @param {string} name @param {import("./dom.js").Child} caption @param {Element} cards */
function pile(name, caption, cards) {
  return make(`div.${name}.pile`, {}, make("p.caption", {}, caption), cards);
}
