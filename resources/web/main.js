// A guest's page. It draws what the host sends and sends back what is chosen, and holds no rule.

import { fetchTheDeck, fitTheCards } from "./cards.js";
import { Choosing } from "./choosing.js";
import { all, fill } from "./dom.js";
import { focusTheFirstChoice } from "./keys.js";
import { follow, pause, reconnect, send } from "./line.js";
import { joinForm, waitingRoom } from "./lobby.js";
import { memory, recall, remember } from "./memory.js";
import { rulesButton, showMenu } from "./menu.js";
import { noteTheCards } from "./motion.js";
import { isShowing, showPhrases } from "./sheets.js";
import { keepTheScreenOn, signalTheTurn, speak } from "./signals.js";
import { table } from "./table.js";
import { language, loadWords, words } from "./words.js";

/** @type {import("./types.js").Page | null} */
let page = null;
/** @type {Choosing | null} */
let choosing = null;
/** @type {import("./line.js").LineState} */
let line = "open";
let joinRefusal = "";
let isJoining = false;
let lastHeard = Number.POSITIVE_INFINITY;

/** Returns what the guest is being asked, if anything. */
function draw() {
  const trouble = line === "open" ? "" : words()[line];
  const root = all("#page")[0];
  const isMyTurn = Boolean(page?.scene?.awaits_move) && !trouble;
  document.documentElement.lang = language();
  document.title = isMyTurn ? `${words().yourTurn} · Card Table` : "Card Table";
  document.documentElement.classList.toggle("is-large", memory.large);
  if (isShowing("menu")) openMenu();
  if (!memory.token) fill(root, joinForm(joinRefusal || trouble, openMenu, join));
  else if (choosing) {
    const { element, asks } = table(choosing, { menu: openMenu, say: openPhrases }, trouble);
    fill(root, element);
    fitTheCards();
    return asks;
  } else {
    const about = page ?? { heading: words().connecting, text: "" };
    const rename = page?.stage === "door" ? forgetTheSeat : null;
    fill(root, waitingRoom(about, trouble, openMenu, rename, rulesButton(page, forTheMenu)));
  }
  return "";
}

/** @param {import("./types.js").Page} fresh */
function receive(fresh) {
  const [before, { scene }] = [page, fresh];
  page = fresh;
  for (const [number, text] of fresh.news) if (number > lastHeard) speak(text);
  lastHeard = fresh.serial;
  if (fresh.notice !== before?.notice) speak(fresh.notice);
  if (fresh.stage !== "door") fetchTheDeck();
  if (!scene) {
    choosing = null;
    draw();
    if (fresh.heading !== before?.heading) speak(`${fresh.heading} ${fresh.text}`);
    return;
  }
  choosing ??= new Choosing({ ...fresh, scene }, act, draw);
  const isNewQuestion = choosing.follow({ ...fresh, scene });
  const hasMoved = scene.revision !== before?.scene?.revision || fresh.lingers !== before?.lingers;
  const animate = before?.scene && hasMoved ? noteTheCards(scene) : null;
  const asks = draw();
  animate?.();
  keepTheScreenOn();
  if (isNewQuestion && asks) {
    speak(asks);
    focusTheFirstChoice();
  }
  if (scene.awaits_move && !before?.scene?.awaits_move) signalTheTurn();
}

/** @param {import("./line.js").LineState} state */
function noteTheLine(state) {
  if (state === line) return;
  line = state;
  if (state === "unseated") forgetTheSeat();
  else draw();
  speak(state === "open" ? "" : words()[state]);
}

function forgetTheSeat() {
  [page, choosing] = [null, null];
  remember({ token: "" });
  reconnect();
  draw();
}

async function join() {
  if (isJoining) return;
  isJoining = true;
  const { name, picture } = memory;
  const reply = await send("/join", { name, picture, language: language() });
  isJoining = false;
  joinRefusal = reply?.token ? "" : (reply?.refusal ?? words()[reply ? "busy" : "unreached"]);
  line = "open";
  remember({ token: reply?.token ?? "" });
  reconnect();
  draw();
  speak(joinRefusal);
}

/** Each says which moment it was meant for. @param {import("./types.js").Action} action */
function tell(action) {
  const moment = { table: page?.table, revision: page?.scene?.revision, lingers: page?.lingers };
  return send("/act", { ...action, ...moment });
}

/** @param {import("./types.js").Action} action */
async function act(action) {
  const asked = choosing;
  if (!asked) return;
  const { question } = asked;
  // It is sent first, so that the host is at work while this page is drawn.
  const sent = tell(action);
  asked.isSending = true;
  draw();
  const reply = await sent;
  asked.isSending = false;
  if (question === asked.question) {
    asked.refusal = reply?.refusal ?? "";
    speak(asked.refusal);
    if (!reply || reply.is_late) reconnect();
  }
  draw();
}

/** @type {import("./menu.js").Line} */
const forTheMenu = {
  tell,
  changed() {
    if (page?.scene) fetchTheDeck();
    reconnect();
    draw();
  },
  async leave() {
    // If the host cannot be told, it will still find this device missing.
    await tell({ kind: "leave", value: "" });
    forgetTheSeat();
  },
};

function openMenu() {
  showMenu(page, forTheMenu);
}

function openPhrases() {
  showPhrases((value) => tell({ kind: "say", value }));
}

async function start() {
  recall();
  while (!words()) await loadWords().catch(() => pause(1000, null));
  addEventListener("resize", fitTheCards);
  addEventListener("storage", () => {
    recall();
    reconnect();
    draw();
  });
  draw();
  follow(receive, noteTheLine);
}

start();
