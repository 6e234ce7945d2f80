"""Hearing what a table's page plays."""

# Keeps the newest context in `audio`, and in `sounds` each sound with its volume and the step on show.
_LISTEN = """async () => {
  window.AudioContext = class extends AudioContext { constructor() { super(); window.audio = this; } };
  const { Speaker } = await import("/static/js/sound/speaker.js");
  const { play } = Speaker.prototype;
  window.sounds = [];
  Speaker.prototype.play = function (name, delay) {
    const { seq } = document.getElementById("table").dataset;
    sounds.push({ name, seq: Number(seq), volume: this.volume.gain.value });
    play.call(this, name, delay);
  };
}"""


def listening(person, match):
    person.at_table(match).page.evaluate(_LISTEN)
    return person


def touch(person):
    """A page is silent until then."""
    person.hit(person.page.locator("h1"))
    person.page.wait_for_function("() => window.audio?.state === 'running'")
