// What a table's page shows first: a linked moment, a replay on the TV, or what a returning player missed.
import { _ } from "../language.js";

const AWAY = 120; // seconds; on a browser that has not been here, any less does not count as returning

/**
 * @param {any} opening
 * @param {import("./rewind.js").Rewind} rewind
 * @param {import("../panels/tv.js").Tv | null} tv
 * @param {number} seen the last step that this browser showed, or 0
 */
export async function arrive(opening, rewind, tv, seen) {
  const linked = Number(new URLSearchParams(location.search).get("at"));
  const { own_last: own } = opening;
  if (opening.first === null) return;
  if (linked) return rewind.goTo(linked);
  if (tv?.kind === "replay") return (await rewind.play(opening.first)) && tv.moveOn();
  const returning = own && (seen || opening.now - own.at > AWAY) && (seen || opening.status !== "over");
  const from = returning ? Math.max(own.seq, seen) : opening.seq;
  if (from < opening.seq) await rewind.play(from, _("Since your last turn"));
}
