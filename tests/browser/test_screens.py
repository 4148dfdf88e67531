"""What every screen around the table owes to everyone."""

import json

import pytest
from playwright.sync_api import expect

from support import tour
from support.browser import DESKTOP, PHONE, assert_accessible
from support.table import played, visit

FIRST_LOAD_BYTES = 200_000
FIRST_LOAD_SCRIPTS = 15

# Controls under 44 px. A switch or a radio button counts with its label.
SMALL_TARGETS = """() => {
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  return [...top.querySelectorAll("a, button, input, summary")]
    .filter((control) => control.checkVisibility() && !control.closest(".board"))
    .map((control) => control.closest("label") ?? control)
    .filter((control) => Math.min(control.offsetWidth, control.offsetHeight) < 44)
    .map((control) => control.outerHTML.slice(0, 120));
}"""
SCROLLS_SIDEWAYS = """[document.documentElement, ...document.querySelectorAll(".sheet-body")]
  .some((box) => box.scrollWidth > box.clientWidth)"""


@pytest.mark.parametrize("walk", tour.WALKS)
@pytest.mark.parametrize(
    ("size", "language"), [(PHONE, "hi"), (PHONE, "pa"), (DESKTOP, "en")], ids=str
)
def test_each_screen_is_accessible_and_fits(new_page, server, walk, size, language):
    page = new_page(size, language=language)
    for screen in walk(page, server):
        assert_accessible(page)
        assert page.evaluate(SMALL_TARGETS) == [], screen
        assert not page.evaluate(SCROLLS_SIDEWAYS), screen


@pytest.mark.parametrize("language", ["en", "hi"])
def test_the_first_load_and_a_first_deal_are_small(new_page, server, language):
    page = new_page(language=language)
    finished = []
    page.on("requestfinished", lambda request: finished.append(request))
    tour.arrive(page, server, "/", ".home")
    assert not page.evaluate("isSecureContext")
    page.locator(".game-tile .primary").first.click()
    expect(page.locator("[data-held]")).to_have_count(4)
    sizes = [request.sizes() for request in list(finished)]
    received = sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes)
    assert FIRST_LOAD_BYTES / 10 < received < FIRST_LOAD_BYTES
    assert 0 < sum(request.resource_type == "script" for request in finished) <= FIRST_LOAD_SCRIPTS


def test_the_page_can_be_installed_where_the_browser_allows(page, server):
    page.goto(server.url)
    devtools = page.context.new_cdp_session(page)
    manifest = devtools.send("Page.getAppManifest")
    assert manifest["errors"] == []
    for icon in json.loads(manifest["data"])["icons"]:
        assert page.request.get(f"{server.url}/{icon['src']}").ok
    obstacles = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {obstacle["errorId"] for obstacle in obstacles} <= {"in-incognito"}


@pytest.mark.parametrize(
    ("path", "complaint"),
    [
        ("/nowhere", "There is no page at this address."),
        ("/new/poker", "There is no page at this address."),
        ("/t/nosuchtable", "There is no such table."),
        ("/rules-cards/shared?rules=seep&target=-4", "This link to a rules card is damaged"),
        ("/rules-cards/shared?rules=seep&jokers=2", "This link to a rules card is damaged"),
    ],
)
def test_a_bad_address_says_what_is_wrong(page, server, path, complaint):
    tour.arrive(page, server, path, "main [role=alert]")
    expect(page.locator("main [role=alert]")).to_contain_text(complaint)
    page.get_by_role("link", name="Home").last.click()
    expect(page.locator(".home")).to_be_visible()


def test_a_screen_that_failed_to_load_can_be_tried_again(page, server):
    tour.arrive(page, server, "/", ".home")
    # The line stays cut until the reload, or news of the profile would mend the screen by itself.
    reloads = []
    page.on("domcontentloaded", lambda _: reloads.append(True))
    page.route(
        "**/api/profile/history*",
        lambda route: route.fallback() if reloads else route.abort("internetdisconnected"),
    )
    page.get_by_role("link", name="Your record").click()
    expect(page.locator("main [role=alert]")).to_contain_text("The server cannot be reached.")
    page.get_by_role("button", name="Try again").click()
    expect(page.locator(".empty")).to_be_visible()


def test_an_announcement_is_heard_through_an_open_sheet(page, server):
    seats = ["human", "human"]
    table = server.table_from(played("cassino", 4).record(), seats)
    relatives = tour.seat_everyone(page, server, table, seats)
    visit(page, server, table)
    tour.opened(page, "table.menu", ".rows")
    relatives[1]("/chat", text="Your turn")
    expect(page.locator("dialog [aria-live]")).to_contain_text("Ravi: Your turn")
