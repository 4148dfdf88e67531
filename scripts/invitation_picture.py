"""Remakes the picture that chat apps show with an invitation, from the page's own cards."""

import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).parents[1]
sys.path.insert(0, str(ROOT / "tests"))  # the browser tests' own way of driving the page

from support import browser, server, tour  # noqa: E402

PICTURE = ROOT / "src" / "pukka" / "web" / "family" / "invitation.jpg"
SIZE = (1200, 630)  # some apps crop it to the square in its middle

DRAW = """async () => {
  const [{ card }, { h }, { avatar }] = await Promise.all(
    ["art/card", "lib/dom", "art/avatars"].map((name) => import(`/${name}.js`)));
  const put = (element, x, y, style) => {
    Object.assign(element.style, { position: "fixed", left: `${x}px`, top: `${y}px` });
    element.style.cssText += `translate: -50% -50%; ${style}`;
    return element;
  };
  const cards = ["AS", "10D", "KS", "QH", "9S"].map((code, n) => put(card(code), 600, 215,
    `--card-w: 180px; transform-origin: 50% 175%; rotate: ${(n - 2) * 12}deg`));
  const faces = [["tiger", 170, 190], ["peacock", 170, 440], ["elephant", 1030, 190],
    ["parrot", 1030, 440]].map(([face, x, y]) => put(avatar({ face }), x, y, "--avatar: 150px"));
  const name = put(h("h1", {}, "Pukka"), 600, 500, "font-size: 132px; color: var(--gold)");
  document.querySelector("main").replaceChildren(...cards, ...faces, name);
}"""

if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as data,
        server.running_server(data) as site,
        browser.open_browser() as chromium,
    ):
        page = chromium.new_page(SIZE, cardPoints=False)
        tour.arrive(page, site, "/", ".home")
        page.evaluate(DRAW)
        page.wait_for_load_state("networkidle")
        page.screenshot(path=PICTURE, quality=80)
