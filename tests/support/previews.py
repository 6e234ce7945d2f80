"""Watching a page's previews go over its socket, and holding them up."""

_INTERCEPT = """(fate) => {
  const send = WebSocket.prototype.send;
  Object.assign(window, { previewsAsked: [], previewsAnswered: [], previewsHeld: [] });
  WebSocket.prototype.send = function (text) {
    const { type, number, gesture } = JSON.parse(text);
    if (type !== "preview") return send.call(this, text);
    previewsAsked.push(gesture);
    this.addEventListener("message", ({ data }) => {
      if (JSON.parse(data).number === number) previewsAnswered.push(JSON.parse(data));
    });
    if (fate === "held") previewsHeld.push(() => send.call(this, text));
    else if (fate === "lost") this.close();
    else send.call(this, text);
  };
}"""


class Previews:
    def __init__(self, page, fate="answered"):
        """From now on each is "answered", "held" until `release`, or "lost" by socket and HTTP alike."""
        self._page = page
        page.evaluate(_INTERCEPT, fate)
        if fate == "lost":
            page.route("**/preview", lambda route: route.abort())

    def asked(self):
        """The next gesture."""
        return self._next("previewsAsked")

    def answered(self):
        """The next answer."""
        return self._next("previewsAnswered")

    def release(self):
        self._page.evaluate("previewsHeld.splice(0).forEach((send) => send())")

    def _next(self, name):
        self._page.wait_for_function(f"() => {name}.length")
        return self._page.evaluate(f"{name}.shift()")
