"""A plain static host on loopback, which serves the built site under a sub-path."""

import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from support.waiting import until

SITE = Path(__file__).parents[2] / "build" / "site"
PREFIX = "/games/pukka/"


class StaticHost(ThreadingHTTPServer):
    """Set its `folder`, or take it off `online`.

    Only half is sent of the files named in `cut`, and while `held` their lines then stay open.
    """

    request_queue_size = 256

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.folder, self.online, self.cut, self.held = folder, True, set(), False
        self.asked = []  # every path
        self.sent = []  # each file that went out, and was not merely revalidated
        self.url = f"http://127.0.0.1:{self.server_port}{PREFIX}"

    def verify_request(self, request, client_address):
        return self.online

    def handle_error(self, request, client_address):
        """A browser may hang up at any time."""


class _Handler(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        self.server.asked.append(path)
        self.directory = str(self.server.folder)
        inside = path.removeprefix(PREFIX) if path.startswith(PREFIX) else "outside"
        return super().translate_path(f"/{inside}")

    def send_head(self):
        if self.path != "/favicon.ico":  # a browser asks for it beside anything but a page
            return super().send_head()
        self.send_response(204)
        return self.end_headers()

    def parse_request(self):
        # A connection that the browser opened ahead of need must die with the network too.
        return super().parse_request() and self.server.online

    def copyfile(self, source, outputfile):
        path, content = Path(source.name), source.read()
        self.server.sent.append(path)
        is_cut = path.name in self.server.cut
        outputfile.write(content[: len(content) // 2] if is_cut else content)
        until(lambda: not (is_cut and self.server.held))

    def log_message(self, *_):
        pass


@contextmanager
def static_host(folder=SITE):
    with StaticHost(folder) as host:
        threading.Thread(target=partial(host.serve_forever, 0.05), daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()
