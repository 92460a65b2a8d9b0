"""An ordinary Firefox, driven through WebDriver BiDi. Playwright needs a build of its own."""

import json
import re
import subprocess
from contextlib import closing, contextmanager

from websocket import create_connection

from tests.browser.site import eventually

_PATIENCE = 120
# A button that can be pressed, by its name, once the last press has been answered.
_BUTTON = """(name) => {
    if (document.querySelector(".t13 [aria-busy]")) return null;
    delete globalThis.t13Person?.press;
    const named = (el) => new RegExp(name).test(el.ariaLabel ?? el.innerText.trim());
    const controls = [...document.querySelectorAll("button, a")];
    const button = controls.find((el) => el.checkVisibility() && named(el));
    button?.scrollIntoView({ block: "center" });
    return button;
}"""


class Tab:
    def __init__(self, socket):
        self._socket, self._count = socket, 0
        self._ask("session.new", capabilities={})
        self._id = self._ask("browsingContext.getTree")["contexts"][0]["context"]

    def _ask(self, method, **params):
        self._count += 1
        self._socket.send(json.dumps({"id": self._count, "method": method, "params": params}))
        answer = json.loads(self._socket.recv())
        assert answer["type"] == "success", answer
        return answer["result"]

    def _call(self, function, argument):
        script = f"({function})({json.dumps(argument)})"
        target = {"context": self._id}
        answer = self._ask("script.evaluate", expression=script, target=target, awaitPromise=True)
        assert answer["type"] == "success", answer
        return answer["result"]

    def evaluate(self, function, argument=None):
        return self._call(function, argument).get("value")

    def goto(self, url):
        self._ask("browsingContext.navigate", context=self._id, url=url, wait="complete")

    def wait_for_text(self, text):
        shown = "(text) => document.body.innerText.includes(text)"
        eventually(lambda: self.evaluate(shown, text), _PATIENCE)

    def offers(self, pattern):
        """Return a handle on the first button or link whose name matches, if there is one."""
        answered = "() => !document.querySelector('.t13 [aria-busy]')"
        eventually(lambda: self.evaluate(answered), _PATIENCE)
        return self._call(_BUTTON, pattern).get("sharedId")

    def press(self, pattern):
        handle = eventually(lambda: self.offers(pattern), _PATIENCE)
        origin = {"type": "element", "element": {"sharedId": handle}}
        moves = [
            {"type": "pointerMove", "x": 0, "y": 0, "origin": origin},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]
        mouse = {"type": "pointer", "id": "mouse", "actions": moves}
        self._ask("input.performActions", context=self._id, actions=[mouse])


@contextmanager
def firefox_tab(path, profile):
    profile.mkdir()
    # A card that is still gliding is not where it was aimed at.
    (profile / "user.js").write_text('user_pref("ui.prefersReducedMotion", 1);')
    log = profile / "output.txt"
    command = [path, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port=0"]
    with log.open("w") as out, subprocess.Popen(command, stdout=out, stderr=out) as firefox:
        try:
            address = eventually(lambda: re.search(r"ws://\S+", log.read_text()), _PATIENCE)[0]
            direct = {"suppress_origin": True, "http_no_proxy": ["*"]}
            with closing(create_connection(f"{address}/session", _PATIENCE, **direct)) as socket:
                yield Tab(socket)
        finally:
            firefox.terminate()
