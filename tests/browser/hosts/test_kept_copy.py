"""One address, online or not: a server's page with a copy of Pukka kept on the device."""

import re
import sys
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from support.player import player_in
from support.process import eventually, free_port, is_listening, started
from support.static_host import SITE

pytestmark = pytest.mark.usefixtures("host")  # which skips them if the site is not built

SWITCH = "Keep Pukka on this device"
WAITING = "waiting to sync"


class Server(ExitStack):
    """`pukka serve --site`, which comes back at the same address after `close` has killed it."""

    def __init__(self, folder):
        super().__init__()
        self.folder, self.port = folder, free_port()
        self.url = f"http://127.0.0.1:{self.port}/"

    def start(self, site=SITE):
        options = "--port", self.port, "--data", self.folder, *(("--site", site) if site else ())
        self.enter_context(
            started(sys.executable, "-m", "pukka", "serve", "--no-browser", *options)
        )
        eventually(lambda: is_listening(self.port))


@pytest.fixture
def pukka(tmp_path):
    with Server(tmp_path) as server:
        server.start()
        yield server


@pytest.fixture
def phone(browser):
    """These tests cut the network on purpose, so the console is not watched."""
    yield browser.new_page(speed="fast")
    browser.close_pages()


def keep(page):
    page.get_by_role("button", name="Settings").click()
    with page.expect_navigation(timeout=60_000):
        page.get_by_role("switch", name=SWITCH).press("Space")
    eventually(lambda: page.wait_for_timeout(50) or page.workers, 30)


def go_home(page):
    page.evaluate("location.hash = '/'")
    expect(page.locator(".home")).to_be_visible()


def test_the_whole_journey(browser, phone, pukka):
    asked, player = [], player_in(phone)
    phone.context.on("request", lambda request: asked.append(request.url))
    phone.goto(pukka.url)
    player.start("cassino", "beginner")
    player.move()
    hand = player.hand()
    seats = {"rules": "cassino", "seats": ["human", "human"]}
    family = phone.request.post(f"{pukka.url}api/tables", data=seats).json()["id"]
    go_home(phone)
    assert not any("/python/" in url for url in asked)

    # The game that was begun at the server comes to the device.
    keep(phone)
    expect(phone.locator(".resume-row")).to_have_count(2, timeout=60_000)
    phone.locator(".resume-row a", has_text="Beginner").click()
    assert player.hand() == hand

    # The server dies in mid-move, and nothing is lost or even slowed.
    phone.locator("[data-held]").first.click()
    pukka.close()
    player.move()
    hand = player.hand()
    player.reload()
    assert player.hand() == hand
    go_home(phone)
    expect(phone.get_by_text(WAITING)).to_be_visible()
    expect(phone.locator(f".resume-row:has([href$='{family}'])")).to_contain_text(
        "Needs a connection"
    )

    # It comes back, and dies again in mid-sync.
    phone.context.route("**/sync/upload", lambda route: (pukka.close(), route.continue_()), times=1)
    pukka.start()
    eventually(lambda: phone.wait_for_timeout(50) or not is_listening(pukka.port))
    expect(phone.get_by_text(WAITING)).to_be_visible()
    pukka.start()
    expect(phone.get_by_text(WAITING)).to_be_hidden(timeout=60_000)
    expect(phone.get_by_text("Needs a connection")).to_be_hidden()

    # The game goes on at a laptop that keeps no copy. A screen left open follows it, both ways.
    laptop = browser.new_page(speed="fast")
    laptop.context.add_cookies(phone.context.cookies())
    laptop.goto(pukka.url)
    laptop.locator(".resume-row a", has_text="Beginner").click()
    at_laptop = player_in(laptop)
    assert at_laptop.hand() == hand
    phone.locator(".resume-row a", has_text="Beginner").click()
    player.hand()
    at_laptop.move()
    hand = at_laptop.hand()
    phone.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    eventually(lambda: player.hand() == hand)
    player.move()
    hand = player.hand()
    go_home(phone)
    eventually(lambda: at_laptop.hand() == hand)

    # A family's table is still the server's.
    phone.locator(f"[href$='{family}']").click()
    expect(phone.locator(".share input")).to_have_value(re.compile(family))

    # A browser that has lost its store gets everything back.
    phone.goto(f"{pukka.url}art/icon.svg")
    phone.evaluate("""new Promise((go) => {
      localStorage.removeItem("pukka.profile");
      indexedDB.deleteDatabase("pukka").onsuccess = () => go();
    })""")
    phone.goto(pukka.url)
    phone.locator(".resume-row a", has_text="Beginner").click(timeout=60_000)
    assert player.hand() == hand

    # So does one whose caches were cleared.
    phone.evaluate("caches.keys().then((all) => Promise.all(all.map((n) => caches.delete(n))))")
    player.reload()
    assert player.hand() == hand

    # Deleting the profile at the laptop reaches the phone.
    go_home(phone)
    assert laptop.request.delete(f"{pukka.url}api/profile").ok
    expect(phone.locator(".resume-row")).to_have_count(0, timeout=60_000)
    assert not laptop.request.post(f"{pukka.url}api/profile", data={}).json()["tables"]


def test_it_is_offered_once_after_a_match_and_can_be_given_up(phone, pukka):
    phone.goto(pukka.url)
    offer, player = phone.locator(".copy-offer"), player_in(phone)
    expect(phone.locator(".home")).to_be_visible()
    expect(offer).to_be_hidden()
    solo = {"rules": "cassino", "level": "beginner", "options": {"deals": 1}, "name": "Asha"}
    phone.goto(f"{pukka.url}#/t/{player.api('POST', '/api/solo', solo)['id']}")
    player.deal()
    go_home(phone)
    expect(offer).to_be_hidden()  # one offer at a time
    phone.get_by_role("button", name="Not now").click()
    expect(offer).to_contain_text(re.compile(r"\d+ MB"))
    with phone.expect_navigation(timeout=60_000):
        offer.get_by_role("button", name="Keep it").click()
    player.start("cassino", "beginner")
    hand = player.hand()
    go_home(phone)
    expect(offer).to_be_hidden()

    phone.get_by_role("button", name="Settings").click()
    with phone.expect_navigation(timeout=60_000):
        phone.get_by_role("switch", name=SWITCH).press("Space")
    phone.locator(".resume-row a").click()
    assert player.hand() == hand and not phone.workers
    assert phone.evaluate("Promise.all([caches.keys(), indexedDB.databases()])") == [[], []]
    go_home(phone)
    expect(offer).to_be_hidden()


def test_a_copy_that_its_server_no_longer_offers_hands_back_its_games(phone, pukka):
    phone.goto(pukka.url)
    keep(phone)
    pukka.close()
    (player := player_in(phone)).start("cassino", "beginner")
    hand = player.hand()
    pukka.start(site=None)
    phone.goto("about:blank")
    phone.goto(pukka.url)
    # Only the copy's page carries its own policy.
    expect(phone.locator("meta[http-equiv]")).to_have_count(0, timeout=60_000)
    phone.locator(".resume-row a").click()
    assert player.hand() == hand


def test_a_device_stays_signed_in_until_its_play_has_synced(browser, phone, pukka):
    phone.goto(pukka.url)
    keep(phone)
    phone.context.route("**/sync/upload", lambda route: route.fulfill(status=503, body="Busy"))
    (player := player_in(phone)).start("cassino", "beginner")
    hand = player.hand()
    go_home(phone)
    link = phone.request.post(f"{pukka.url}api/profile/link", data={}).json()["link"]
    phone.get_by_role("button", name="Settings").click()
    phone.get_by_role("button", name="Your devices").click()

    def sign_out():
        phone.get_by_role("dialog", name="Your devices").get_by_text("Sign out").press("Enter")
        phone.get_by_role("dialog", name="Sign out").get_by_role("button", name="Sign out").click()

    sign_out()
    expect(phone.locator(".toast")).to_contain_text("stays signed in")
    phone.context.unroute("**/sync/upload")
    with phone.expect_navigation(timeout=60_000):
        sign_out()

    laptop = browser.new_page(speed="fast")
    laptop.goto(link)
    laptop.get_by_role("button", name="Sign in as").click()
    laptop.locator(".resume-row a").click()
    assert player_in(laptop).hand() == hand
