// What a table's page shows first: a linked moment, or what a returning player missed.
import { _ } from "../language.js";

const AWAY = 120; // seconds; on a browser that has not been here, any less does not count as returning

/**
 * @param {any} opening
 * @param {import("./rewind.js").Rewind} rewind
 * @param {number} seen the last step that this browser showed, or 0
 */
export async function arrive(opening, rewind, seen) {
  const query = new URLSearchParams(location.search);
  const [linked, acted] = [Number(query.get("at")), query.get("play")];
  const { own_last: own } = opening;
  if (opening.first === null) return;
  if (linked && acted === "all") return rewind.play(linked);
  if (linked && acted) return rewind.play(linked - 1, _("Replay"), linked);
  if (linked) return rewind.goTo(linked);
  const returning = own && (seen || opening.now - own.at > AWAY) && (seen || opening.status !== "over");
  const from = returning ? Math.max(own.seq, seen) : opening.seq;
  if (from < opening.seq) await rewind.play(from, _("Since your last turn"));
}
