// Taps, drags and strokes on the editor's board.

import { all, byId, distance, placeOf, svg } from "../dom.js";

/** @typedef {import("../dom.js").Point} Point */

const FINGER = 16; // pixels round a small thing within which a tap still means it
const DRAG = 8; // pixels
const MOST_POINTS = 200;

const board = () => /** @type {SVGSVGElement} */ (/** @type {Element} */ (byId("draft-board")));
const pixel = () => 1000 / board().getBoundingClientRect().width;

/**
 * The smallest thing that a point falls within, or the nearest within reach. A figure far taller than its
 * base can be taken by its body too.
 * @param {Point} point
 */
function thingAt(point, reach = FINGER * pixel()) {
  const things = all(".thing").map((thing) => {
    const [[x, y], radius, height] = [
      placeOf(thing),
      Number(thing.getAttribute("r")),
      Number(thing.dataset.height),
    ];
    const top = radius < reach ? y - 0.7 * height : y;
    const away = distance([x, Math.max(top, Math.min(y, point[1]))], point);
    return { thing, size: Math.max(radius, reach), away, fromBase: distance([x, y], point) };
  });
  const within = things.filter(({ size, away }) => away <= size);
  return within.sort((a, b) => a.size - b.size || a.away + a.fromBase - b.away - b.fromBase)[0]?.thing;
}

/**
 * @param {import("./editor.js").Editor} editor
 * @param {Point} point
 * @param {number} [reach]
 */
export function tap(editor, point, reach) {
  if (editor.tool) return editor.edit({ do: "place", tool: editor.tool, points: [point] });
  const [thing, chosen] = [thingAt(point, reach), editor.chosen];
  // A figure may stand on, or under, a larger thing. Picking that takes letting go first.
  const isLarger =
    thing && chosen && Number(thing.getAttribute("r")) > 1.2 * Number(chosen.getAttribute("r"));
  if (thing && !isLarger) return editor.show(thing === chosen ? null : thing.dataset.thing);
  return chosen ? editor.edit({ do: "move", thing: chosen.dataset.thing, point }) : undefined;
}

/** @param {import("./editor.js").Editor} editor */
export function listenToBoard(editor) {
  const box = byId("board-box");
  /** @type {{id: number, points: Point[], thing?: HTMLElement | SVGElement, moved: boolean} | null} */
  let stroke = null;

  /** @type {(event: {clientX: number, clientY: number}) => Point} */
  const pointOf = ({ clientX, clientY }) => {
    const { left, top } = board().getBoundingClientRect();
    return [(clientX - left) * pixel(), (clientY - top) * pixel()];
  };
  const end = () => {
    stroke = null;
    byId("overlay").replaceChildren();
  };

  box.addEventListener("pointerdown", (event) => {
    if (stroke || event.button || !board().contains(/** @type {Node} */ (event.target))) return end();
    const point = pointOf(event);
    stroke = {
      id: event.pointerId,
      points: [point],
      thing: editor.tool ? undefined : thingAt(point),
      moved: false,
    };
    box.setPointerCapture(event.pointerId);
  });
  // A finger that is dragging or painting must not scroll the page. Any other may.
  box.addEventListener(
    "touchmove",
    (event) => (stroke?.thing || (stroke && editor.paints)) && event.preventDefault(),
    {
      passive: false,
    },
  );
  box.addEventListener("pointermove", (event) => {
    if (stroke?.id !== event.pointerId) return;
    const [point, { points, thing }] = [pointOf(event), stroke];
    stroke.moved ||= distance(point, points[0]) > DRAG * pixel();
    if (!stroke.moved) return;
    if (editor.paints) {
      if (distance(point, points[points.length - 1]) > 20 && points.length < MOST_POINTS) points.push(point);
      byId("overlay").replaceChildren(svg("polyline", { points: points.join(" ") }));
    } else if (thing) {
      const [x, y] = dropped(thing, points[0], point);
      const line = svg("path", { d: `M${placeOf(thing)}L${x},${y}` });
      byId("overlay").replaceChildren(line, svg("circle", { cx: x, cy: y, r: thing.getAttribute("r") ?? 0 }));
    }
  });
  box.addEventListener("pointerup", (event) => {
    if (stroke?.id !== event.pointerId) return;
    const { points, thing, moved } = stroke;
    end();
    if (!moved) return editor.inTurn(() => void tap(editor, points[0]));
    if (editor.paints) return editor.edit({ do: "place", tool: editor.tool, points });
    const id = thing?.dataset.thing;
    return (
      thing && editor.edit({ do: "move", thing: id, point: dropped(thing, points[0], pointOf(event)) }, id)
    );
  });
  box.addEventListener("pointercancel", end);
}

/**
 * @param {HTMLElement | SVGElement} thing
 * @param {Point} from
 * @param {Point} to
 * @returns {Point}
 */
function dropped(thing, from, to) {
  const [x, y] = placeOf(thing);
  return [x + to[0] - from[0], y + to[1] - from[1]];
}
