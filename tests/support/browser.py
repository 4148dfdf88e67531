"""The system's Chromium, set up like a phone on a home network, and watched for faults."""

import json
import re
import shutil
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import sync_playwright

PHONE = (360, 640)
LANDSCAPE = (640, 360)
TABLET = (820, 1180)
DESKTOP = (1440, 900)

# Loopback is a secure context and a home network is not, so the page is opened under this name.
HOST = "pukka.test"
SECURE_HOST = "localhost"  # passkeys need a secure context that has a name
AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"

_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
# The address bar's pop-ups cost a renderer in each context. Naming any feature replaces
# Playwright's own list, so the rest are those of its choices that matter here.
_UNWANTED = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,PreloadTopChromeWebUI,"
    "HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,DestroyProfileOnBrowserClose,PaintHolding,"
    "MediaRouter,OptimizationHints,NetworkTimeServiceQuerying,PreconnectToSearch,LensOverlay"
)
FLAGS = (
    f"--disable-features={_UNWANTED}",
    f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP {SECURE_HOST} 127.0.0.1, "
    "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--no-proxy-server",
)
# Chromium logs these by itself, though the page expects them: refusals and a lost network.
_EXPECTED = re.compile(
    r"status of 4\d\d .*/api/|ERR_INTERNET_DISCONNECTED|^WebSocket connection to .* failed"
)
_KNOWS_THE_GAMES = """for (const game of location.host ? ["cassino", "seep"] : []) {
  localStorage[`pukka.met.${game}`] ??= '"yes"';
}"""


def find_chromium():
    return next(filter(None, map(shutil.which, _NAMES)), None)


def site_at(port):
    return f"http://{HOST}:{port}"


class Browser:
    """Opens pages, each in a context of its own, and collects their `faults`."""

    def __init__(self, chromium):
        self._chromium = chromium
        self.faults = []

    def new_page(self, size=PHONE, *, motion=False, scale=1, newcomer=False, **settings):
        """A first-time visitor with these page settings. Motion is reduced unless asked for.

        Only a `newcomer` is offered a first deal.
        """
        context = self._chromium.new_context(
            viewport={"width": size[0], "height": size[1]},
            device_scale_factor=scale,
            has_touch=size != DESKTOP,
            reduced_motion="no-preference" if motion else "reduce",
        )
        context.set_default_timeout(30_000)
        saved = json.dumps(json.dumps({"language": "en", "sound": False} | settings))
        context.add_init_script(
            f"if (location.host) localStorage['pukka.settings'] ??= {saved};"
            + ("" if newcomer else _KNOWS_THE_GAMES)
        )
        context.on("console", self._heard)
        context.on(
            "weberror", lambda event: self.faults.append(event.error.stack or repr(event.error))
        )
        context.on("request", self._requested)
        return context.new_page()

    def close_pages(self):
        for context in self._chromium.contexts:
            context.close()

    def _heard(self, message):
        line = f"{message.text} at {message.location['url']}"
        if message.type == "error" and not _EXPECTED.search(line):
            self.faults.append(line)

    def _requested(self, request):
        address = urlsplit(request.url)
        if address.scheme.startswith("http") and address.hostname not in (
            HOST,
            SECURE_HOST,
            "127.0.0.1",
        ):
            self.faults.append(f"Outside request: {request.url}")


@contextmanager
def open_browser():
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=find_chromium(), args=FLAGS)
        try:
            yield Browser(chromium)
        finally:
            chromium.close()


def assert_accessible(page):
    """axe finds no serious or critical fault in what the page now shows."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(_axe_source())
    found = page.evaluate("axe.run({resultTypes: ['violations']}).then((run) => run.violations)")
    faults = [
        f"{rule['id']}: {node['html'][:160]}\n{node['failureSummary']}"
        for rule in found
        if rule["impact"] in ("serious", "critical")
        for node in rule["nodes"]
    ]
    assert not faults, "\n".join(faults)


@cache
def _axe_source():
    return AXE.read_text(encoding="utf-8")
