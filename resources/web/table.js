// The table that every game shares: the score, the players, the hand and the next step.

import { pegMark } from "./board.js";
import { row } from "./cards.js";
import { cribbage } from "./cribbage.js";
import { make, unseen } from "./dom.js";
import { euchre } from "./euchre.js";
import { portrait, zoneOf } from "./parts.js";
import { words } from "./words.js";

/** @type {Record<string, typeof cribbage>} */
const GAMES = { cribbage, euchre };

/**
 * @param {import("./choosing.js").Choosing} choosing
 * @param {{menu: () => void, say: () => void}} open
 * @param {string} trouble With the line, if there is any.
 */
export function table(choosing, open, trouble) {
  const { page } = choosing;
  const { scene } = page;
  const furniture = GAMES[scene.kind](scene, choosing.message);
  const { claim } = furniture;
  const next = choosing.nextStep(Boolean(claim));
  const answers = claim ? choosing.totals(claim) : choosing.answers();
  const [mine, ...others] = furniture.seats.map((seat, place) => plate(page, seat, place));
  const { prompt, heading } = scene.message;
  const tools = choosing.tools(Boolean(claim));
  const banner = trouble || (page.is_held_up && page.notice);
  const element = make(
    `main.table.${scene.kind}.${furniture.look}`,
    {
      "data-revision": scene.revision,
      "is-my-turn": scene.awaits_move,
      "is-claiming": Boolean(claim),
      "is-answering": Boolean(answers),
      "is-over": Boolean(scene.summary),
      "is-cut-off": Boolean(trouble),
    },
    make("h1.unseen", {}, scene.name),
    banner && make("p.banner", {}, banner),
    make(
      "header.top",
      {},
      make(
        "ul.scores",
        {
          // VoiceOver takes a list with no bullets for no list, and then drops its name.
          role: "list",
          "aria-label": words().score,
          "data-number": scene.scores.length,
          "is-teams": scene.scores.length < scene.faces.length,
        },
        scene.scores.map(({ name, points }, lane) =>
          make(
            "li",
            { "data-lane": furniture.hasPegs && lane },
            furniture.hasPegs && pegMark(lane),
            make("bdi", {}, name),
            make("strong", {}, `${points}`),
          ),
        ),
      ),
      iconButton(words().say, BUBBLE, open.say),
      iconButton(words().menu, BARS, open.menu),
    ),
    make("div.strip", {}, furniture.strip),
    make("section.others", { "aria-label": words().players, "data-number": others.length }, others),
    make("section.middle", { "aria-label": words().table }, furniture.middle),
    make(
      "div.talk",
      {},
      choosing.refusal ? make("p.refusal", {}, choosing.refusal) : furniture.talk,
      answers,
    ),
    furniture.aside && make("div.aside", { "aria-hidden": "true" }, furniture.aside),
    choosing.handRow(),
    make(
      "footer.steps",
      {},
      tools.length ? tools : mine,
      next ?? make("p.waiting", {}, prompt !== heading && prompt),
    ),
  );
  return { element, asks: next ? furniture.asks : "" };
}

/** @param {import("./choosing.js").TablePage} page @param {import("./types.js").Seat} seat @param {number} place */
function plate(page, seat, place) {
  const { scene } = page;
  const { name, character, picture, spoken } = scene.faces[place];
  const said = [...page.sayings, scene.remark].find((each) => each?.place === place);
  const absence = page.absences[place];
  const hand = zoneOf(scene, "hand", place);
  return make(
    "div.plate",
    {
      "data-place": place,
      "data-key": place,
      "is-awaited": seat.hasTheTurn,
      "is-away": Boolean(absence),
    },
    portrait(character, picture, name),
    seat.lane !== null && pegMark(seat.lane),
    make("p.name", { "aria-hidden": "true" }, make("bdi", {}, name)),
    unseen(`${spoken}. ${seat.spoken}`),
    seat.badge && make("span.badge", { "aria-hidden": Boolean(seat.spoken) && "true" }, seat.badge),
    seat.tally &&
      make("span.tally", { "aria-hidden": "true", "is-some": seat.tally !== "0" }, seat.tally),
    make("p.note", {}, absence || seat.note || (page.partners.includes(place) && words().partner)),
    place > 0 &&
      row("held", hand, { room: 4, step: hand.cards.some(({ card }) => card) ? 0.95 : 0.3 }),
    said &&
      make(
        "p.bubble",
        { "data-key": said.text, "aria-hidden": "true" },
        make("strong", {}, make("bdi", {}, name), " "),
        said.text,
      ),
  );
}

const BUBBLE = "M5 4h14a2 2 0 0 1 2 2v9a2 2 0 0 1-2 2h-8l-5 4v-4H5a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2z";
const BARS = "M4 6h16M4 12h16M4 18h16";

/** @param {string} label @param {string} shape @param {() => void} onclick */
function iconButton(label, shape, onclick) {
  const icon = make(
    "svg",
    { viewBox: "0 0 24 24", "aria-hidden": "true" },
    make("path", { d: shape }),
  );
  return make(
    "button.icon",
    { "aria-label": label, title: label, "data-key": shape, onclick },
    icon,
  );
}
