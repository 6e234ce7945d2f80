"""People at browsers. They use a made-up host name, since `localhost` counts as a secure origin."""

import math
import os
import re
import time
import zlib
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect

HOST = "club.test"
DESKTOP = {"viewport": {"width": 1440, "height": 900}}
PHONE = {
    "viewport": {"width": 390, "height": 664},  # what is left between a browser's bars
    "has_touch": True,
    "is_mobile": True,
    "device_scale_factor": 2 if os.environ.get("SCREENSHOTS") else 1,
}
# Two taps nearer than this, in seconds and in pixels, could be taken for a double tap.
DOUBLE_TAP_TIME, DOUBLE_TAP_REACH = 0.37, 32
A_BUTTON = "a button"
# An action's id goes into its roll. Each load of a page has numbers of its own, or it would seem to repeat.
SEEDED_RANDOM_VALUES = """(seed) => {
  let state;
  const mix = (n) => [0x21f0aaad, 0x735a2d97, 1].reduce((x, by) => Math.imul(x ^ (x >>> 15), by), n);
  crypto.getRandomValues = (values) => {
    if (state === undefined) {
      sessionStorage.seededLoads = Number(sessionStorage.seededLoads ?? 0) + 1;
      state = mix(seed ^ mix(Number(sessionStorage.seededLoads)));
    }
    for (const index of values.keys()) values[index] = mix((state = (state + 0x9e3779b9) | 0));
    return values;
  };
}"""

_CAMERA_AT_REST = """async () => {
  for (let still = 0; still < 2; ) {
    await new Promise(requestAnimationFrame);
    still = document.getElementById("board").hasAttribute("data-gliding") ? 0 : still + 1;
  }
}"""
_ON_BOARD = """([x, y]) => [[0, 0], [-9, 0], [9, 0], [0, -9], [0, 9]].every(
  ([right, down]) => document.elementFromPoint(x + right, y + down)?.closest("#board"))"""

expect.set_options(timeout=20_000)


def launch(playwright, executable):
    rules = f"--host-resolver-rules=MAP *{HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    return playwright.chromium.launch(executable_path=executable, args=[rules, "--no-proxy-server"])


def place_of(element):
    """Where a piece or hotspot stands in the drawing."""
    return element.evaluate("e => [Number(e.dataset.x), Number(e.dataset.y)]")


class Person:
    def __init__(self, browser, server, device=DESKTOP, player=None, speed=20, seed="", **options):
        """With `player`, the same guest as that API player. Animations run `speed` times as fast.

        `seed` fixes the ids that the pages make, so no two people at one server should share it.
        """
        self.server, self.origin = server, f"http://{HOST}:{server.port}"
        self.touch = device.get("has_touch", False)
        self.context = browser.new_context(**device, **options)
        self.context.add_init_script(f"({SEEDED_RANDOM_VALUES})({zlib.crc32(seed.encode())})")
        if player:
            self.context.add_cookies([{"name": "trestle", "value": player.token, "url": self.origin}])
        self.faults = []
        self.taps = 0
        self._last_tap, self._stroke_end = (None, 0), None
        self.context.on("weberror", lambda error: self.faults.append(str(error.error)))
        self.context.on("console", self._note_console)
        self.context.on("request", self._note_request)
        self.page = self.context.new_page()
        self.devtools = self.context.new_cdp_session(self.page)
        self.devtools.send("Animation.enable")
        self.devtools.send("Animation.setPlaybackRate", {"playbackRate": speed})

    def visit(self, path):
        self.page.goto(path if "://" in path else self.origin + path)
        return self

    def at_table(self, match):
        return self.visit(f"/tables/{match}").connected()

    def connected(self):
        self.page.wait_for_selector("#table[data-seq]")
        return self

    @property
    def match(self):
        return self.page.url.rpartition("/")[2]

    @property
    def seq(self):
        """The step that the page shows."""
        return int(self.page.locator("#table").get_attribute("data-seq"))

    def sees(self, seq):
        self.page.wait_for_function(
            "seq => Number(document.getElementById('table').dataset.seq) >= seq", arg=seq
        )

    def press(self, name):
        """The first visible button, link or tab whose name starts so."""
        starts = re.compile(rf"^\s*{re.escape(name)}")
        button, link, tab = (self.page.get_by_role(role, name=starts) for role in ("button", "link", "tab"))
        self.hit(button.or_(link).or_(tab).filter(visible=True).first)

    def hit(self, locator):
        # One button often takes the place of another, so any two count as being in the same place.
        self._avoid_double_tap(A_BUTTON)
        self.taps += 1
        locator.tap() if self.touch else locator.click()
        self._last_tap = (A_BUTTON, time.monotonic())

    def _avoid_double_tap(self, place):
        last, when = self._last_tap
        both_on_board = isinstance(last, tuple) and isinstance(place, tuple)
        near = math.dist(last, place) < DOUBLE_TAP_REACH if both_on_board else last == place
        if near and "/tables/" in self.page.url:
            self.page.wait_for_timeout(max(0, when + DOUBLE_TAP_TIME - time.monotonic()) * 1000)

    def settle(self):
        """Until the preview last asked for is on show, or the action last sent has been played."""
        # A drag's moves are held until a frame.
        self.page.wait_for_function("() => new Promise(requestAnimationFrame)")
        self.page.wait_for_function("() => !document.getElementById('board').ariaBusy")

    def steady(self):
        """Until the camera has come to rest, and is not about to move."""
        self.page.evaluate(_CAMERA_AT_REST)

    def bring_into_view(self, x, y):
        """A point of the drawing, by the overview map if need be. Gives where it then is on the screen."""
        if self.page.locator("#overview").count() and not self.page.evaluate(_ON_BOARD, self.on_screen(x, y)):
            box = self.page.locator("#overview").bounding_box()
            self.tap_screen(box["x"] + box["width"] * x / 1000, box["y"] + box["height"] * y / 1000)
        return self.on_screen(x, y)

    def see_whole_board(self):
        self.page.keyboard.press("0")
        self.steady()

    def stroke(self, *points, **how):
        """One finger through some points of the drawing, zoomed out first if any is out of view."""
        if not all(self.page.evaluate(_ON_BOARD, self.on_screen(*point)) for point in points):
            self.see_whole_board()
        self.fingers([self.on_screen(*point) for point in points], **how)

    def put_down(self):
        self.hit(self.page.locator("#decision [data-cancel]"))

    def tap_board(self, x, y):
        self.tap_screen(*self.bring_into_view(x, y))

    def keys(self, *keys):
        """Before each Enter, looks at what the keys so far have brought up."""
        for key in keys:
            if key == "Enter":
                self.settle()
                expect(self.page.locator(":focus[aria-disabled]")).to_have_count(0)
                self._avoid_double_tap("Enter")
            self.page.keyboard.press(key)
            self._last_tap = (key, time.monotonic())

    def centre(self, element):
        """Where a piece or hotspot stands on the screen."""
        self.steady()
        return element.evaluate("e => { const m = e.getScreenCTM(); return [m.e, m.f]; }")

    def tap_screen(self, x, y):
        self._avoid_double_tap((x, y))
        self.taps += 1
        self.page.touchscreen.tap(x, y) if self.touch else self.page.mouse.click(x, y)
        self._last_tap = ((x, y), time.monotonic())

    def double_tap(self, x, y, gap=0.18):
        """The events carry their own times, so that they make a double tap on a slow machine too."""
        self._avoid_double_tap((x, y))
        start = time.time()
        for when in (start, start + gap):
            self.page.wait_for_timeout(max(0, when - time.time()) * 1000)
            if self.touch:
                self._touch("touchStart", [(x, y)], timestamp=when)
                self._touch("touchEnd", timestamp=when)
            else:
                for kind in ("mousePressed", "mouseReleased"):
                    event = {"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1}
                    self.devtools.send("Input.dispatchMouseEvent", event | {"timestamp": when})
        self._last_tap = ((x, y), time.monotonic())

    def _touch(self, kind, points=(), **when):
        touches = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
        self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches, **when})

    def piece(self, piece):
        return self.page.locator(f"#piece-{piece}")

    def tap_piece(self, piece):
        self.tap_board(*place_of(self.piece(piece)))

    def pick(self, piece):
        """A lone figure that can act is in hand already."""
        self.settle()
        if "picked" not in self.piece(piece).get_attribute("class"):
            self.tap_piece(piece)
        expect(self.piece(piece)).to_contain_class("picked")
        expect(self.page.locator("#decision")).to_be_visible()

    def hotspot(self, label):
        return self.page.locator("#marks").get_by_role("button", name=label, exact=True)

    def tap_hotspot(self, label):
        expect(self.hotspot(label)).to_be_enabled()
        self.tap_board(*place_of(self.hotspot(label)))

    @contextmanager
    def at_once(self):
        """What is done inside plays an action, with no confirming."""
        before = self.seq
        yield
        self.sees(before + 1)

    @contextmanager
    def playing(self):
        """What is done inside plays an action, which is confirmed if the page asks."""
        before = self.seq
        yield
        self.settle()
        self.page.wait_for_selector(f'#confirm, #table:not([data-seq="{before}"])')
        if self.seq == before:
            self.confirm()

    def confirm(self):
        before = self.seq
        self.hit(self.page.locator("#confirm"))
        self.sees(before + 1)

    def overflows(self):
        return self.page.evaluate(
            "document.documentElement.scrollWidth > document.documentElement.clientWidth"
        )

    def screenshot(self, name):
        """Only when SCREENSHOTS names a folder."""
        if folder := os.environ.get("SCREENSHOTS"):
            self.page.screenshot(path=Path(folder) / f"{name}.png", animations="disabled")

    def _note_console(self, message):
        # Every refused request, dropped socket and poll cut short by leaving a page is logged.
        if message.type == "error" and not message.text.startswith(
            ("Failed to load resource", "WebSocket connection", "htmx: htmx:error: Failed to fetch")
        ):
            self.faults.append(message.text)

    def _note_request(self, request):
        if not re.match(rf"https?://(\w+\.)?{HOST}:|data:", request.url):
            self.faults.append(f"asked another site for {request.url}")

    def on_screen(self, x, y):
        """Where a point of the drawing, which is 1000 across, lies on the screen."""
        self.steady()
        script = "board => { const m = board.getScreenCTM(); return [m.a, m.e, m.f]; }"
        scale, left, top = self.page.locator("#board").evaluate(script)
        return left + x * scale, top + y * scale

    def fingers(self, *strokes, lift=True):
        """Each stroke is one finger's points on the screen. With a mouse there is only one."""
        self._avoid_double_tap(tuple(strokes[0][0]))
        self._stroke_end = tuple(strokes[0][-1])
        if not self.touch:
            (first, *rest), mouse = strokes[0], self.page.mouse
            mouse.move(*first)
            mouse.down()
            for point in rest:
                mouse.move(*point, steps=3)
            return self.lift() if lift else None
        for step, points in enumerate(zip(*strokes, strict=True)):
            self._touch("touchMove" if step else "touchStart", points)
        return self.lift() if lift else None

    def lift(self):
        """Once the aim is on show, since a slingshot does not shoot before that."""
        stopped = time.time()
        self.settle()
        self.lift_hastily(timestamp=stopped)  # dated from before the wait, so that a flick keeps its speed

    def lift_hastily(self, **when):
        if self.touch:
            self._touch("touchEnd", **when)
        else:
            self.page.mouse.up()
        self._last_tap = (self._stroke_end, time.monotonic())
