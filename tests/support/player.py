"""Calls the player of player.js in a tab: anything that has `visit(url)` and `run(expression)`."""

import json
from functools import partial
from pathlib import Path
from types import SimpleNamespace

_LINES = Path(__file__).with_name("player.js").read_text().splitlines()
SCRIPT = "\n".join(_LINES[2:])  # `return` may not be followed by a comment
SETTINGS = json.dumps({"language": "en", "sound": False, "speed": "fast"})


class Player:
    def __init__(self, tab):
        self.tab = tab

    def arrive(self, site):
        """As a newcomer who likes fast play."""
        self.tab.visit(f"{site}art/icon.svg")
        self.tab.run(f"localStorage.setItem('pukka.settings', {json.dumps(SETTINGS)})")
        self.tab.visit(site)

    def reload(self):
        address = self.tab.run("location.href")
        self.tab.visit("about:blank")
        self.tab.visit(address)

    @property
    def faults(self):
        return self.tab.run(f"{SCRIPT}.faults")

    def __getattr__(self, name):
        return partial(self._call, name)

    def _call(self, name, *arguments):
        return self.tab.run(f"{SCRIPT}.{name}(...{json.dumps(arguments)})")


def player_in(page):
    """In one of Playwright's pages."""
    return Player(SimpleNamespace(visit=page.goto, run=page.evaluate))
