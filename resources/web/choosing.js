// What the guest is choosing, and the controls that choose it. Each move comes from the scene.

import { cardElement, nameOf, row, suitMark } from "./cards.js";
import { make } from "./dom.js";
import { memory } from "./memory.js";
import { zoneOf } from "./parts.js";
import { words } from "./words.js";

/** @typedef {import("./types.js").Action} Action */
/** @typedef {import("./types.js").Button} Button */
/** @typedef {import("./types.js").Page & {scene: import("./types.js").Scene}} TablePage */

// A press this soon after a new question was meant for the last, and one this soon after another
// on the same card is half of a double tap.
const SLIP_MS = 450;
const HAND_ROOM = 5;

export class Choosing {
  /** @type {string[]} */
  cards = [];
  /** @type {{label: string, action: Action} | null} A bid or a total, until it is confirmed. */
  answer = null;
  refusal = "";
  isSending = false;
  isSelecting = false;
  question = "";
  askedAt = 0;
  lastTap = { name: "", at: 0 };

  /** @param {TablePage} page @param {(action: Action) => void} act @param {() => void} redraw */
  constructor(page, act, redraw) {
    this.page = page;
    this.act = act;
    this.redraw = redraw;
  }

  /** Whether it brings a new question. @param {TablePage} page */
  follow(page) {
    this.page = page;
    const { scene } = page;
    const buttons = scene.buttons.filter(({ role }) => role !== "command");
    // Several choose their discards at once, so another's move is not always a new question.
    const moment = scene.selection && !scene.selection.buttons.length ? 0 : scene.revision;
    const question = JSON.stringify([
      page.table,
      moment,
      Object.keys(page.moves),
      buttons.map(({ name }) => name),
    ]);
    if (question === this.question) return false;
    Object.assign(this, { question, cards: [], answer: null, refusal: "", isSelecting: false });
    this.askedAt = performance.now();
    return true;
  }

  get selection() {
    const { selection } = this.page.scene;
    return selection?.buttons.length && !this.isSelecting ? null : selection;
  }

  get message() {
    return this.selection?.messages[this.cards.length] ?? this.page.scene.message;
  }

  /** @param {Button["role"]} role */
  buttons(role) {
    const own = this.selection?.buttons;
    return (own?.length ? own : this.page.scene.buttons).filter((each) => each.role === role);
  }

  get hand() {
    return zoneOf(this.page.scene, "hand", 0);
  }

  get choosesACard() {
    const { moves, scene } = this.page;
    const isWanted = this.selection || this.hand.cards.some(({ move }) => move in moves);
    return scene.awaits_move && Boolean(isWanted);
  }

  /** @param {Action} action */
  commit(action) {
    if (this.isSending || performance.now() - this.askedAt < SLIP_MS) return;
    if (action.kind === "select") {
      Object.assign(this, { isSelecting: !this.isSelecting, cards: [], answer: null, refusal: "" });
      this.askedAt = performance.now();
      this.redraw();
    } else if (action.kind === "choose") {
      const held = this.hand.cards.flatMap(({ card }) => (card ? nameOf(card) : []));
      const value =
        this.selection?.moves[held.filter((each) => this.cards.includes(each)).join(" ")];
      if (value) this.act({ kind: "move", value });
    } else this.act(action);
  }

  /** @param {import("./types.js").SceneCard} about @param {string} name */
  tapCard(about, name) {
    const now = performance.now();
    if (name === this.lastTap.name && now - this.lastTap.at < SLIP_MS) return;
    this.lastTap = { name, at: now };
    const { selection } = this;
    this.refusal = "";
    if (selection?.barred.map(nameOf).includes(name)) this.refusal = selection.why_barred;
    // The host says why a card may not be played.
    else if (!selection && !(about.move in this.page.moves && memory.careful)) {
      this.cards = [];
      this.commit({ kind: "move", value: about.move });
    } else if (this.cards.includes(name)) this.cards = this.cards.filter((each) => each !== name);
    else this.cards = [...this.cards, name].slice(-(selection?.number ?? 1));
    this.redraw();
  }

  /** @param {string} label @param {Action} action */
  tapAnswer(label, action) {
    this.refusal = "";
    if (memory.careful && action.kind === "move") this.answer = { label, action };
    else this.commit(action);
    this.redraw();
  }

  handRow() {
    const barred = this.selection?.barred.map(nameOf) ?? [];
    return row("hand", this.hand, {
      room: HAND_ROOM,
      step: 0.55,
      each: (about) => {
        if (!(about.card && about.can_be_chosen)) return cardElement(about);
        const name = nameOf(about.card);
        return cardElement(about, {
          "aria-pressed": `${this.cards.includes(name)}`,
          "aria-disabled": !this.choosesACard && "true",
          "is-dimmed": about.is_dimmed || barred.includes(name),
          onclick: () => this.choosesACard && this.tapCard(about, name),
        });
      },
    });
  }

  /** Each "alone" goes under its suit. */
  answers() {
    /** @type {Element[][]} */
    const columns = [];
    for (const each of this.buttons("answer")) {
      const spoken = each.spoken || each.label;
      const look = { "aria-label": spoken, disabled: !each.is_enabled };
      const button = this.answerButton(
        spoken,
        each.action,
        look,
        suitMark(each.suit) || each.label,
      );
      if (each.is_below) columns[columns.length - 1].push(button);
      else columns.push([button]);
    }
    return (
      columns.length > 0 &&
      make(
        "div.answers",
        {},
        columns.map((each) => make("div", {}, each)),
      )
    );
  }

  /** @param {import("./types.js").Claim} claim */
  totals(claim) {
    const buttons = Object.entries(claim.moves).map(([total, value]) =>
      this.answerButton(total, { kind: "move", value }, {}, total),
    );
    return make("div.totals", { role: "group", "aria-label": claim.question }, buttons);
  }

  /** @param {string} label @param {Action} action @param {import("./dom.js").Attributes} look @param {import("./dom.js").Child} content */
  answerButton(label, action, look, content) {
    const isChosen = this.answer?.action.value === action.value;
    return make(
      "button.answer",
      {
        ...look,
        "data-key": action.value,
        "aria-pressed": memory.careful && action.kind === "move" && `${isChosen}`,
        onclick: () => this.tapAnswer(label, action),
      },
      content,
    );
  }

  /** The one gold button, which makes whatever has been chosen. @param {boolean} hasTotals */
  nextStep(hasTotals) {
    const [next] = this.buttons("next");
    const move = this.hand.cards.find(({ card }) => card && nameOf(card) === this.cards[0])?.move;
    if (this.answer) {
      const { label, action } = this.answer;
      // Every total reads alike, or its wording would tell whether it was too high.
      const text = hasTotals ? words().peg : words().confirm;
      return this.gold(
        text.replace(/\{\w+\}/, () => label),
        action,
      );
    }
    if (next?.action.kind === "choose") {
      const isWhole = this.cards.length === this.selection?.number;
      return this.gold(next.label, isWhole ? next.action : null);
    }
    if (next && !hasTotals) return this.gold(next.label, next.action);
    if (move && this.choosesACard)
      return this.gold(this.page.moves[move], { kind: "move", value: move });
    if (hasTotals) return this.gold(words().tapATotal, null);
    if (this.buttons("answer").length) return this.gold(words().tapAnAnswer, null);
    return this.choosesACard ? this.gold(words().tapACard, null) : null;
  }

  /** Until there is something to make, it stays, saying what to do. @param {string} label @param {Action | null} action */
  gold(label, action) {
    const look = { "aria-disabled": !action && "true", "is-sending": this.isSending };
    return make("button.gold", { ...look, onclick: () => action && this.commit(action) }, label);
  }

  /** @param {boolean} hasTotals */
  tools(hasTotals) {
    if (hasTotals && this.page.auto_count === false) {
      const onclick = () => this.commit({ kind: "auto_count", value: "on" });
      return [make("button.tool", { onclick }, words().autoCount)];
    }
    return this.buttons("tool")
      .filter(({ action }) => action.kind !== "dialog")
      .map(({ label, action }) =>
        make("button.tool", { onclick: () => this.commit(action) }, label),
      );
  }
}
