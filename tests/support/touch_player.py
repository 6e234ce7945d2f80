"""Plays a match by taps alone. What to play is asked of the server out of the page's sight."""

import json
import math
from functools import partial

from tests.support.browsing import place_of

_SHOW_OVER = "() => !document.querySelector('#table.performing')"
_DATA_OF = "(elements, key) => elements.map((element) => element.dataset[key])"
_FIRST_CLEAR = """(points) => {
  const swell = Number(document.getElementById("board").style.getPropertyValue("--swell"));
  const bodies = [...document.querySelectorAll(".piece")].map(({ dataset: { x, y, radius, height = 0 } }) =>
    [Number(x), Number(y), Math.max(radius * swell, 0.34 * height * swell) + 12, height * swell + 12]);
  return points.find(([x, y]) =>
    bodies.every(([atX, atY, half, tall]) =>
      Math.abs(x - atX) > half || y > atY + half || y < atY - Math.max(tall, half)));
}"""


class TouchPlayer:
    def __init__(self, person, player):
        """`person` is at a table that allows hints, as `player` in seat 0."""
        self.person, self.page, self.player, self.match = person, person.page, player, person.match
        self.actions = 0

    def play_to_the_end(self, look=lambda moment: None):
        """`look` is called at each moment that a player would stop to look."""
        while (frame := self.player.frame(self.match))["status"] != "over":
            if frame["seat"] not in frame["to_act"]:
                self.person.sees(frame["seq"] + 1)
                continue
            self.person.sees(frame["seq"])
            self.take_an_action(frame["turn_key"], look)
        self.person.sees(frame["seq"])
        return frame

    def take_an_action(self, turn_key, look=lambda moment: None):
        self._rest()
        look("turn")
        self.actions += 1

        def played():
            self._rest()
            return self.player.frame(self.match)["turn_key"] != turn_key

        gesture = json.loads(self.player.page(f"/tables/{self.match}/hint"))
        for step in (self._pick, self._choose, self._aim, self._choose):
            step(gesture)
            if played():
                return None
            look(step.__name__.strip("_"))
        # A finger is less exact than a computer. If its aim is refused, it gives up the turn.
        for _ in range(3):
            if self.page.locator("#confirm").count():
                return self.person.confirm()
            ways_on = "#decision [data-gesture], #decision [data-cancel], #idle [data-gesture]"
            self.person.hit(self.page.locator(ways_on).filter(visible=True).last)
            if played():
                return None
        raise AssertionError(f"could not play {gesture}")

    def _rest(self):
        self.person.settle()
        self.page.wait_for_function(_SHOW_OVER)
        self.person.steady()

    def _pick(self, gesture):
        for piece in gesture.get("pieces", [])[:1]:
            if "picked" not in self.person.piece(piece).get_attribute("class"):
                self._tap_piece(piece)
                self._rest()
        if "verb" in gesture:
            buttons = self.page.locator(".sheet button[data-gesture]").filter(visible=True)
            for index, offered in enumerate(map(json.loads, buttons.evaluate_all(_DATA_OF, "gesture"))):
                if offered.get("verb") == gesture["verb"]:
                    self.person.hit(buttons.nth(index))
                    return

    def _choose(self, gesture):
        for name, value in gesture.get("choices", {}).items():
            button = self.page.locator(f'[data-choice="{name}"][aria-pressed="false"]')
            if (button := button.and_(self.page.locator(f"[value={json.dumps(value)}]"))).count():
                self.person.hit(button)
                self._rest()

    def _aim(self, gesture):
        marks = self.page.locator(".hotspot")
        aim = "cell" if "cell" in gesture else "target"
        for index, offered in enumerate(map(json.loads, marks.evaluate_all(_DATA_OF, "gesture"))):
            if aim in gesture and offered.get(aim) == gesture[aim]:
                self._tap(place_of(marks.nth(index)), gesture.get("target"))
                return
        if "point" in gesture:
            self._tap(self._clear_of_figures(gesture["point"]))
        elif "target" in gesture:
            self._tap_piece(gesture["target"])
        elif "cell" in gesture:  # an exact aim that has no mark, so the nearest of the enemy will do
            here = place_of(self.page.locator(".piece.picked").first)
            enemy = map(place_of, self.page.locator(".piece:has(.seat-1)").all())
            self._tap(min(enemy, key=partial(math.dist, here)))

    def _tap_piece(self, piece):
        self._tap(place_of(self.person.piece(piece)), piece)

    def _tap(self, place, piece=None):
        self.person.tap_board(*place)
        self.person.settle()
        if piece and self.page.locator("#chooser").is_visible():
            name = self.person.piece(piece).get_attribute("aria-label")
            self.person.hit(self.page.locator("#chooser").get_by_label(name).first)

    def _clear_of_figures(self, point):
        """A player who means the ground taps the nearest that no figure stands in front of."""
        offsets = sorted(
            ((x, y) for x in range(-60, 61, 6) for y in range(-60, 61, 6)), key=lambda to: math.hypot(*to)
        )
        return self.page.evaluate(_FIRST_CLEAR, [[point[0] + x, point[1] + y] for x, y in offsets]) or point
