// The table's page: joins the socket, the show and the player's hand.
import { Aiming } from "./aiming.js";
import { notify } from "./asking.js";
import { Clock } from "./clock.js";
import { Connection } from "./connection.js";
import { listenToControls } from "./controls.js";
import { all, byId } from "./dom.js";
import { Hand } from "./hand.js";
import { Keyboard } from "./keyboard.js";
import { Pointer } from "./pointer.js";
import "./rulebook.js";
import { Ruler } from "./ruler.js";
import { Show } from "./show.js";
import { layOut } from "./tray.js";
import { Viewport } from "./viewport.js";

const table = byId("table");
const opening = JSON.parse(table.dataset.opening ?? "");
const title = document.title;
/** @type {{watching: number, away: number[]}} */
let presence = { watching: 0, away: [] };

const hand = new Hand((action, turnKey) => connection.send(action, turnKey));
const viewport = new Viewport();
const aiming = new Aiming(hand, viewport);
const clock = new Clock(opening.now);
const ruler = new Ruler(aiming);
const show = new Show(opening.seq, shown);
const connection = new Connection(`${table.dataset.url}/live`, hear, (connected) => {
  byId("offline").hidden = connected;
});

new Pointer(aiming, ruler, () => show.catchUp());
new Keyboard(aiming, ruler);
listenToControls(aiming, ruler, () => connection.send({ type: "resign" }, null));
if (opening.last_roll) layOut(opening.last_roll);
clock.setTimer(opening.timer);
shown(opening);

/** @param {any} message */
function hear(message) {
  if (message.type === "pong") clock.setTime(message.now);
  if (message.type === "frame") {
    clock.setTimer(message.timer);
    show.add(message);
  }
  if (message.type === "presence") {
    presence = message;
    showPresence();
  }
  if (message.type === "refused") {
    const unsaved = message.status === 503;
    notify(
      unsaved ? "Your move is not saved yet. It will be sent again by itself." : message.message,
      message.rule,
    );
    if (!unsaved) hand.drop();
  }
}

/** @param {import("./show.js").Frame} frame */
function shown(frame) {
  document.title = frame.acting ? `Your turn · ${title}` : title;
  table.classList.toggle("unstarted", !frame.measure);
  viewport.setMeasure(frame.measure);
  hand.refresh(frame);
  showPresence();
}

function showPresence() {
  byId("watching").textContent = String(presence.watching);
  for (const card of all("[data-seat]")) {
    card.classList.toggle("away", presence.away.includes(Number(card.dataset.seat)));
  }
}
