// The table's page: joins the socket, the show and the player's hand.

import { arrive } from "./board/first-view.js";
import { Rewind } from "./board/rewind.js";
import { all, byId } from "./dom.js";
import { Aiming } from "./input/aiming.js";
import { listenToControls } from "./input/controls.js";
import { Hand } from "./input/hand.js";
import { Keyboard } from "./input/keyboard.js";
import { Pointer } from "./input/pointer.js";
import { _, language } from "./language.js";
import { Connection } from "./net/connection.js";
import { dismissNotice, notify, rulesOf } from "./net/requests.js";
import "./panels/alerts.js";
import "./panels/briefing.js";
import { Chat } from "./panels/chat.js";
import { Clock } from "./panels/clock.js";
import "./panels/rulebook.js";
import { SeenAim } from "./board/seen-aim.js";
import { Show } from "./board/show.js";
import { layOut } from "./board/tray.js";
import { Director } from "./camera/director.js";
import { layOutTools } from "./camera/tools.js";
import { Viewport } from "./camera/viewport.js";
import { Ruler } from "./input/ruler.js";
import { SharedAim } from "./input/shared-aim.js";
import { Words } from "./panels/board-in-words.js";
import { announce } from "./signals.js";
import "./board/figures.js";
import "./board/finish.js";
import "./panels/tabs.js";
import "./sound/player.js";

const table = byId("table");
const id = table.dataset.table ?? "";
const opening = JSON.parse(table.dataset.opening ?? "");
const title = document.title;
const lastSeen = Number(localStorage.getItem(`seen:${id}`));
/** @type {{watching: number, away: number[]}} */
let presence = { watching: 0, away: [] };
/** @type {import("./board/show.js").Frame} the newest that has arrived */
let latest = opening;
/** @type {import("./board/show.js").Frame} the newest that the show has reached */
let reached = opening;

const viewport = new Viewport();
const hand = new Hand(
  (action, turnKey) => {
    director.played();
    connection.send(action, turnKey);
  },
  (question) => connection.ask(question),
);
const director = new Director(viewport, hand);
const aiming = new Aiming(hand, viewport);
const clock = new Clock(opening.now);
const ruler = new Ruler(aiming);
const show = new Show(opening.seq, shown);
const rewind = new Rewind(show, refresh);
const words = new Words();
const chat = new Chat(id, () => latest.seats);
const seenAim = new SeenAim(() => rewind.at === null);
const connection = new Connection(`${table.dataset.url}/live?lang=${language}`, hear, (connected) => {
  byId("offline").hidden = connected;
  table.classList.toggle("offline", !connected);
  if (connected) chat.catchUp();
  if (connected && latest.status === "over") showRematch();
});
const sharedAim = new SharedAim(id, opening.shares_aim, hand, connection);

new Pointer(aiming, ruler, () => show.catchUp());
new Keyboard(aiming, ruler, words, director);
layOutTools(director, hand);
listenToControls(aiming, ruler, (/** @type {any} */ { seat = reached.seat, ...request }) =>
  connection.send(request, reached.turn_key, seat),
);
if (opening.last_roll) layOut(opening.last_roll);
heard(opening, null);
shown(opening);
arrive(opening, rewind, lastSeen);

/** @param {any} message */
function hear(message) {
  if (message.type === "pong") clock.setTime(message.now);
  if (message.type === "aim") seenAim.hear(message);
  if (message.type === "remark") chat.hear(message);
  if (message.type === "rematch" && latest.status === "over") showRematch();
  if (message.type === "frame") {
    heard(message, latest);
    show.add(message);
  }
  if (message.type === "presence") {
    presence = message;
    sharedAim.watched = presence.watching > 0;
    sharedAim.soon();
    showPresence();
  }
  if (message.type === "ack" || message.answers) dismissNotice();
  if (message.type === "refused") {
    const unsaved = message.status === 503;
    notify(
      unsaved ? _("Your move is not saved yet. It will be sent again by itself.") : message.message,
      rulesOf(message),
    );
    if (!unsaved) hand.drop();
  }
}

/**
 * What cannot wait for the show to catch up.
 * @param {import("./board/show.js").Frame} frame
 * @param {import("./board/show.js").Frame | null} before
 */
function heard(frame, before) {
  latest = frame;
  document.title = frame.acting ? `${_("Your turn")} · ${title}` : title;
  clock.setTimer(frame.timer);
  announce("heard", { frame, before });
  if (before && frame.status === "over" && before.status !== "over") {
    chat.catchUp();
    showRematch();
  }
  if (frame.hand_over && (frame.seat !== before?.seat || !before?.hand_over)) {
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    byId("next-player").textContent = frame.hand_over;
    /** @type {HTMLDialogElement} */ (byId("curtain")).showModal();
  }
}

/** @param {import("./board/show.js").Frame} frame */
function shown(frame) {
  const before = frame === opening ? null : reached;
  if (frame.seat !== reached.seat) hand.empty();
  reached = frame;
  table.classList.toggle("unstarted", !frame.measure);
  table.classList.toggle("over", frame.status === "over");
  table.classList.toggle("out", Boolean(document.querySelector(`#seat-${frame.seat}.out`)));
  viewport.setMeasure(frame.measure);
  if (frame.measure) rewind.setRange(opening.first, frame.seq);
  if (frame.seat !== null && !document.hidden) localStorage.setItem(`seen:${id}`, String(frame.seq));
  refresh();
  announce("shown", { frame, before });
}

function refresh() {
  hand.refresh(rewind.at === null ? reached : { acting: false, start: null }, rewind.at);
  words.refresh(rewind.at);
  byId("to-live").textContent = wayBackToLive();
  showPresence();
}

function wayBackToLive() {
  if (reached.acting) return _("Back to your turn");
  return reached.status === "over" ? _("To the end") : _("Back to live");
}

function showRematch() {
  byId("rematch-offer").dispatchEvent(new Event("rematch"));
}

function showPresence() {
  byId("watching").textContent = String(presence.watching);
  byId("watching").parentElement?.classList.toggle("nobody", !presence.watching);
  for (const card of all("[data-seat]")) {
    card.classList.toggle("away", rewind.at === null && presence.away.includes(Number(card.dataset.seat)));
  }
}
