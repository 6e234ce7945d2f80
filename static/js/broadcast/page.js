// The broadcast: a table's show and camera, with commentary and replays in place of a player's hand.

import "../board/figures.js";
import { SeenAim } from "../board/seen-aim.js";
import { Show } from "../board/show.js";
import { Director } from "../camera/director.js";
import { Viewport } from "../camera/viewport.js";
import { byId } from "../dom.js";
import { language } from "../language.js";
import { Connection } from "../net/connection.js";
import { announce } from "../signals.js";
import { Commentary } from "./commentary.js";
import { Replays } from "./replays.js";
import { Tv } from "./tv.js";

/** @typedef {import("../board/show.js").Frame & {remark: string, stakes: string, big: number[], names: string}} Frame */

const table = byId("table");
const opening = JSON.parse(table.dataset.opening ?? "");
/** @type {Frame} the newest that has arrived */
let latest = opening;
/** @type {Frame | null} the newest that the show has reached */
let reached = null;
/** Frames wait here while a replay is put away. */
let arriving = Promise.resolve();

const viewport = new Viewport();
const commentary = new Commentary();
const show = new Show(opening.seq, (frame) => shown(/** @type {Frame} */ (frame)));
const replays = new Replays(show, commentary, () => commentary.follow({ ...latest, remark: "" }));
const aim = new SeenAim(
  () => !replays.underWay,
  (text) => commentary.aim(text),
);
const tv = opening.tv ? new Tv(table.dataset.table ?? "", opening.tv) : null;

new Director(viewport, { armed: false });
new Connection(
  `${table.dataset.url}/live?lang=${language}`,
  hear,
  (connected) => {
    byId("unreachable").hidden = connected;
  },
  { onRefused: () => (tv ? location.replace(tv.next) : location.reload()) },
);
announce("heard", { frame: opening, before: null });
shown(opening);
if (tv?.kind === "replay") replays.whole(opening.first, opening.seq).then(() => tv.moveOn());

/** @param {any} message */
function hear(message) {
  if (message.type === "frame") arriving = arriving.then(() => add(message));
  if (message.type === "aim") arriving = arriving.then(() => showAim(message));
}

/** @param {Frame} frame */
async function add(frame) {
  const before = latest;
  if (frame.seq === before.seq && frame.names !== before.names) return location.reload(); // one was erased
  latest = frame;
  if (frame.seq > before.seq) await replays.stop();
  announce("heard", { frame, before });
  show.add(frame);
}

/** @param {import("../board/seen-aim.js").Aim} message */
async function showAim(message) {
  await replays.stop();
  await aim.hear(message);
  if (!aim.underWay) replays.awaitLull();
}

/** @param {Frame} frame */
function shown(frame) {
  const before = reached;
  reached = frame;
  viewport.setMeasure(frame.measure);
  if (frame.seq !== before?.seq) {
    commentary.follow(frame);
    replays.note(frame.big);
    if (tv?.kind !== "replay" && !aim.underWay) replays.awaitLull();
  }
  tv?.saw(frame.status);
  announce("shown", { frame, before });
}
