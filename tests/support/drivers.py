"""The system's Chromium, WebKit and Firefox behind two calls: `visit(url)` and `run(expression)`.

Playwright drives only its own builds of the last two, so they are spoken to in WebDriver.
"""

import json
import os
import re
import shutil
import signal
import socket
import subprocess
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace

import httpx
from websockets.sync.client import connect

from support.browser import FLAGS, PHONE, find_chromium, open_browser
from support.waiting import until

PATIENCE = 300  # seconds for one script, on a busy machine
FIREFOX_SETTINGS = {"network.dns.disabled": True, "network.proxy.type": 0}


@contextmanager
def chromium():
    with open_browser() as browser:
        page = browser.new_page()
        yield SimpleNamespace(visit=page.goto, run=page.evaluate)


@contextmanager
def unwatched_chromium():
    """For measuring, since Playwright has the tab keep a copy of all that it downloads."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        flags = ["--headless", "--no-sandbox", "--remote-debugging-port=0", *FLAGS]
        command = [find_chromium(), *flags, f"--user-data-dir={profile}"]
        with _process(command, subprocess.PIPE) as process:
            host = next(filter(None, (re.search(r"ws://([^/]+)", line) for line in process.stderr)))
            tab = httpx.put(f"http://{host[1]}/json/new", trust_env=False).json()
            with connect(tab["webSocketDebuggerUrl"], proxy=None, ping_interval=None) as line:
                yield _devtools(line)


def _devtools(line):
    def ask(method, **params):
        line.send(json.dumps({"id": 1, "method": method, "params": params}))
        while "id" not in (answer := json.loads(line.recv(10 * PATIENCE))):
            pass
        assert "error" not in answer and "exceptionDetails" not in answer["result"], answer
        return answer["result"]

    def run(code):
        answer = ask("Runtime.evaluate", expression=code, awaitPromise=True, returnByValue=True)
        return answer["result"].get("value")

    size = {"width": PHONE[0], "height": PHONE[1], "deviceScaleFactor": 1, "mobile": True}
    ask("Emulation.setDeviceMetricsOverride", **size)
    return SimpleNamespace(visit=lambda url: ask("Page.navigate", url=url), run=run)


@contextmanager
def webkit():
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = ["xvfb-run", "--auto-servernum", "WebKitWebDriver", f"--port={port}"]
    client = httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=PATIENCE, trust_env=False)

    def post(path, **body):
        answer = client.post(path, json=body)
        assert answer.is_success, answer.text
        return answer.json()["value"]

    def is_listening():
        with suppress(httpx.TransportError):
            return client.get("/status").is_success

    with _process(command, subprocess.DEVNULL), client:
        until(is_listening)
        browser = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"))
        wanted = {
            "webkitgtk:browserOptions": {"binary": str(browser), "args": ["--automation"]},
            "timeouts": {"script": PATIENCE * 1000},
        }
        session = "/session/" + post("/session", capabilities={"alwaysMatch": wanted})["sessionId"]
        yield SimpleNamespace(
            visit=lambda url: post(f"{session}/url", url=url),
            run=lambda code: post(f"{session}/execute/sync", script=f"return {code}", args=[]),
        )


@contextmanager
def firefox():
    with TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        lines = [f'user_pref("{k}", {json.dumps(v)});' for k, v in FIREFOX_SETTINGS.items()]
        Path(profile, "user.js").write_text("\n".join(lines))
        command = [_firefox(), "--headless", "--profile", profile, "--remote-debugging-port", "0"]
        with _process(command, subprocess.PIPE) as process:
            address = next(filter(None, (re.search(r"ws://\S+", line) for line in process.stderr)))
            with connect(f"{address[0]}/session", proxy=None, ping_interval=None) as line:
                yield _bidi(line)


def _bidi(line):
    ids = count()

    def ask(method, **params):
        line.send(json.dumps({"id": next(ids), "method": method, "params": params}))
        answer = json.loads(line.recv(PATIENCE))
        assert "error" not in answer and "exceptionDetails" not in answer["result"], answer
        return answer["result"]

    ask("session.new", capabilities={})
    tab = ask("browsingContext.create", type="tab")["context"]

    def run(code):
        as_json = f"(async () => JSON.stringify(await ({code}) ?? null))()"
        answer = ask(
            "script.evaluate", expression=as_json, target={"context": tab}, awaitPromise=True
        )
        return json.loads(answer["result"]["value"])

    return SimpleNamespace(
        visit=lambda url: ask("browsingContext.navigate", context=tab, url=url, wait="complete"),
        run=run,
    )


@contextmanager
def _process(command, errors):
    """It is ended together with all that it has started."""
    quiet = {"stdout": subprocess.DEVNULL, "stderr": errors, "text": True}
    with subprocess.Popen(command, start_new_session=True, **quiet) as process:
        try:
            yield process
        finally:
            os.killpg(process.pid, signal.SIGTERM)


def _firefox():
    return shutil.which("firefox-esr") or shutil.which("firefox")


# Each one's driver, whether it is installed, and Debian's packages for it.
BROWSERS = {
    "chromium": (chromium, find_chromium(), "chromium"),
    "webkit": (webkit, shutil.which("WebKitWebDriver"), "webkit2gtk-driver xvfb xauth"),
    "firefox": (firefox, _firefox(), "firefox-esr"),
}
