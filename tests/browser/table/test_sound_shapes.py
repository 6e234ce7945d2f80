"""Each sound, rendered to samples as the page would play it at full volume, and measured."""

import base64
import os
from array import array
from pathlib import Path

import pytest

from tests.support.recordings import PHONE_SPEAKER, RATE, Recording

# The shortest and the longest that each may last, in seconds.
LENGTHS = {
    "dice": (0.4, 0.7),
    "step": (0.1, 0.25),
    "musket": (0.2, 0.5),
    "cannon": (0.8, 1.4),
    "net": (0.25, 0.5),
    "bite": (0.3, 0.55),
    "kick": (0.35, 0.7),
    "hooves": (0.6, 0.9),
    "bleat": (0.4, 0.7),
    "capture": (0.3, 0.7),
    "clock": (0.15, 0.35),
    "turn": (0.5, 1),
    "win": (1.2, 2),
    "draw": (1, 1.6),
    "lose": (1.2, 2),
}
_RENDER = """async ([names, seed, rate]) => {
  const { Speaker } = await import("/static/js/sound/speaker.js");
  let state = Math.imul(seed, 0x9e3779b9);
  Math.random = () => ((state = Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  const context = new OfflineAudioContext(1, 2.5 * rate, rate);
  const speaker = new Speaker(context);
  for (const name of names) speaker.play(name, 0.3);
  const bytes = new Uint8Array((await context.startRendering()).getChannelData(0).buffer);
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}"""


def render(page, names, seed):
    return Recording(array("f", base64.b64decode(page.evaluate(_RENDER, [names, seed, RATE]))))


@pytest.fixture
def page(person, site):
    return person(site).visit("/about").page


@pytest.mark.parametrize("seed", [1, 2])
def test_each_sound_has_its_level_its_length_and_its_shape(page, seed):
    names = page.evaluate("import('/static/js/sound/sounds.js').then(({ SOUNDS }) => Object.keys(SOUNDS))")
    heard = {name: render(page, [name], seed) for name in names}
    if folder := os.environ.get("SCREENSHOTS"):
        for name, sound in heard.items():
            sound.save(Path(folder) / f"sound-{name}-{seed}.wav")

    assert heard.keys() == LENGTHS.keys()
    for name, sound in heard.items():
        shortest, longest = LENGTHS[name]
        assert shortest < sound.seconds < longest, name
        assert -13 < sound.peak < -2, name
        assert -28 < sound.loudness() < -10, name
        assert sound.loudness(above=PHONE_SPEAKER) > sound.loudness() - 3, name

    assert heard["dice"].strikes >= 6 and heard["hooves"].strikes == 9
    assert [heard[name].strikes for name in ("musket", "cannon", "step", "clock")] == [1, 1, 2, 2]
    assert heard["cannon"].pitch() < heard["musket"].pitch() / 2
    assert heard["hooves"].pitch() < heard["dice"].pitch() / 2
    assert max(heard, key=lambda name: heard[name].loudness()) == "cannon"
    assert min(heard, key=lambda name: heard[name].loudness()) == "step"

    def rise(name):
        return heard[name].pitch(0.5, 1) / heard[name].pitch(0, 0.25)

    assert all(rise(name) > 1.2 for name in ("win", "turn", "kick", "capture", "bite"))
    assert rise("lose") < 0.8 and 0.85 < rise("draw") < 1.15 and 0.85 < rise("bleat") <= 1
    assert heard["net"].pitch(0.4, 0.65) > 1.4 * heard["net"].pitch(0, 0.25)


def test_no_sound_is_the_same_twice(page):
    for name in LENGTHS:
        assert render(page, [name], 1).samples != render(page, [name], 2).samples, name


def test_every_sound_three_times_over_does_not_clip(page):
    din = render(page, list(LENGTHS) * 3, 1)
    assert din.peak < -0.5 and din.loudness() < -8
