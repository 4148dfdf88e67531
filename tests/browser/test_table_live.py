"""The table over time: pacing, slow and broken networks, undo, results, and other people."""

import re

import pytest
from playwright.sync_api import expect

import pukka
from support.browser import assert_accessible
from support.server import running_server
from support.table import (
    against_bots,
    await_turn,
    click_a_move,
    given,
    held,
    loose,
    made,
    offer,
    played,
    sit,
    spoken,
    state_of,
    take_seat,
    visit,
)

# After a trail of the nine, the bot's only take is the ten of diamonds with the six and the four.
TEMPTING = "9C 3H 3D KD  10D QC QS QH  6H 4S JD JS"

CARDS_SHOWN = "[...document.querySelectorAll('.spot .card')].map((c) => c.dataset.card)"

# Keeps each state of the floor's marks, and what was set flying, however briefly.
WATCH = """() => {
  window.seen = new Set();
  const all = (selector) => [...document.querySelectorAll(selector)];
  const cards = (mark) => all(`[${mark}]`).map((each) => each.dataset.loose);
  new MutationObserver(() => {
    seen.add(`${cards("data-played")} on ${cards("data-touched").sort()}`);
    for (const ghost of all(".ghost .card")) seen.add(`${ghost.dataset.card} flies`);
    for (const news of all(".sweep, .proclaimed, .stamp")) seen.add(news.textContent);
    for (const lit of all("[data-moment]")) seen.add(`${lit.dataset.moment} ${lit.dataset.loose}`);
  }).observe(document.body, {subtree: true, attributes: true, childList: true});
}"""


def trail(page, card):
    held(page, card).click()
    offer(page, f"trail {card}").click()


def test_a_bots_take_is_shown_before_it_is_carried_off(new_page, server):
    page = new_page(motion=True)
    sit(page, server, given(server, "cassino", TEMPTING))
    page.evaluate(WATCH)

    trail(page, "9C")

    expect(page).to_have_title(re.compile("Your turn"))
    expect(loose(page, "6H")).to_have_count(0)
    seen = set(page.evaluate("[...seen]"))
    assert {"10D on 4S,6H", "prize 10D", "10D flies", "4S flies", "6H flies"} <= seen
    assert "Ten of diamonds!Jeera +2" in seen
    expect(page.locator(".last-move .card")).to_have_count(3)
    expect(spoken(page)).to_contain_text(
        "took four of spades and six of hearts with the ten of diamonds."
    )


@pytest.mark.parametrize("wanted", [True, False])
def test_sound_and_motion_follow_the_players_wishes(new_page, server, wanted):
    page = new_page(motion=wanted, sound=wanted, speed="fast")
    sit(page, server, given(server, "cassino", TEMPTING))
    page.evaluate(
        """() => {
          window.used = new Set();
          for (const [kind, name] of [[OscillatorNode, "start"], [Element, "animate"]]) {
            const original = kind.prototype[name];
            kind.prototype[name] = function (...given) {
              used.add(name);
              return original.apply(this, given);
            };
          }
        }"""
    )

    trail(page, "9C")

    expect(page.locator(".note")).to_be_visible()  # the second turn's pointer follows its chime
    assert sorted(page.evaluate("[...used]")) == (["animate", "start"] if wanted else [])


def test_a_sweep_is_an_event(page, server):
    cards = "JS JH 9D 2C  2D 4D 7S 7H  5C 6D 8H 3S"
    sit(page, server, given(server, "seep", cards, moves=["call 11"]))
    page.evaluate(WATCH)

    held(page, "JS").click()
    page.locator('.actions [data-kind="take"]').click()

    expect(spoken(page)).to_contain_text("Seep! You +50")
    assert "Seep!You +50" in page.evaluate("[...seen]")


def test_taps_are_answered_before_the_network_is(page, server):
    table = given(server, "cassino", TEMPTING)
    sit(page, server, table)
    expect(page).to_have_title(re.compile("Your turn"))
    network = page.context.new_cdp_session(page)
    network.send("Network.enable")
    slow = {"offline": False, "latency": 300, "downloadThroughput": -1, "uploadThroughput": -1}
    network.send("Network.emulateNetworkConditions", slow)

    # No network can answer inside one turn of the page's event loop.
    laid = page.evaluate(
        """async () => {
          document.querySelector('[data-held="9C"]').click();
          const button = document.querySelector('[data-move="trail 9C"]');
          button.click();
          button.click();
          for (let step = 0; step < 20; step++) await null;
          return document.querySelector("[data-played]")?.dataset.loose;
        }"""
    )

    assert laid == "9C"
    assert await_turn(page)
    assert made(page, server, table) == ["trail 9C"]


def test_a_move_whose_answer_is_lost_is_made_once(page, server):
    table = given(server, "cassino", TEMPTING)
    sit(page, server, table)

    def lose_the_answer(route):
        url = f"{server.url}/api/tables/{table}/moves"
        assert page.request.post(url, data=route.request.post_data_json).ok
        route.abort("internetdisconnected")

    page.route("**/moves", lose_the_answer, times=1)
    page.route("**/moves", lambda route: route.abort("internetdisconnected"), times=1)
    trail(page, "9C")

    expect(spoken(page)).to_contain_text("took")
    assert made(page, server, table) == ["trail 9C"]
    expect(page.locator(".note[data-refusal]")).to_have_count(0)


def test_a_move_that_cannot_be_saved_comes_back_with_the_reason(page, server):
    table = given(server, "cassino", TEMPTING)
    sit(page, server, table)
    refusal = {"code": "too_fast", "message": "", "details": {"seconds": 2}}
    page.route("**/moves", lambda route: route.fulfill(status=429, json=refusal), times=1)

    trail(page, "9C")

    expect(page.locator(".note[data-refusal]")).to_be_visible()
    with page.expect_response("**/moves"):
        trail(page, "9C")
    assert made(page, server, table) == ["trail 9C"]


def test_a_reload_changes_nothing(page, server):
    sit(page, server, against_bots(server, played("seep", 14)))
    expect(page.locator(".board[data-yours]")).to_be_visible()
    before = sorted(page.evaluate(CARDS_SHOWN))

    page.reload()

    expect(page.locator(".board[data-yours]")).to_be_visible()
    assert len(before) > 8
    assert sorted(page.evaluate(CARDS_SHOWN)) == before


def test_undo_brings_the_cards_back_and_bars_a_best(page, server):
    table = against_bots(server, played("cassino", 44, deals=1))
    sit(page, server, table)
    before = sorted(page.evaluate(CARDS_SHOWN))
    click_a_move(page)
    assert await_turn(page)

    page.get_by_role("button", name="Undo").click()

    expect(spoken(page)).to_contain_text("You took back a move.")
    assert sorted(page.evaluate(CARDS_SHOWN)) == before
    while await_turn(page):
        click_a_move(page)
    expect(page.locator(".outcome")).to_contain_text("undo does not count for Best")


def won_game():
    games = (played("cassino", 99, seed=seed, deals=1) for seed in range(50))
    return next(game for game in games if game.winner == 0)


def test_a_win_offers_the_next_level(page, server):
    sit(page, server, against_bots(server, won_game(), "beginner"))
    sheet = page.get_by_role("dialog", name="You win!")

    sheet.get_by_role("button", name="Step up: Casual").click()

    expect(page.locator("[data-at=far]")).to_contain_text("Casual bot")


def test_swapping_seats_replays_the_opponents_cards(page, server):
    game = won_game()
    first = game.record()["deals"][0]
    theirs = pukka.Game("cassino", decks=[first["deck"]], dealer=first["dealer"]).view(1).hand
    sit(page, server, against_bots(server, game))

    page.get_by_role("button", name="Swap seats and replay").click()

    for card in theirs:
        expect(held(page, card)).to_be_visible()


def test_the_memory_aid_is_off_until_the_host_turns_it_on(page, server):
    page.request.post(f"{server.url}/api/profile", data={})
    wanted = {"rules": "cassino", "seats": ["human", "casual"]}
    sit(page, server, page.request.post(f"{server.url}/api/tables", data=wanted).json()["id"])
    page.get_by_role("button", name="Menu").click()
    expect(page.get_by_role("button", name="Keyboard")).to_be_visible()
    expect(page.get_by_role("button", name="Cards gone")).to_be_hidden()
    assert_accessible(page)

    page.get_by_role("switch", name="Memory aid").click()

    expect(page.get_by_role("button", name="Cards gone")).to_be_visible()


def test_the_memory_aid_lists_the_cards_gone(page, server):
    moves, aids = ["trail 9C", "take 10D 4S 6H"], {"memory_aids": True}
    sit(page, server, given(server, "cassino", TEMPTING, moves=moves, settings=aids))
    page.get_by_role("button", name="Menu").click()

    page.get_by_role("button", name="Cards gone").click()

    gone = page.locator(".gone .card").evaluate_all("(all) => all.map((c) => c.dataset.card)")
    assert gone == ["4S", "6H", "10D"]


def test_people_see_each_other_and_catch_up_after_a_break(new_page, server):
    asha, ravi, onlooker = new_page(), new_page(), new_page()
    table = given(server, "cassino", TEMPTING, ["human", "human"], settings={"clock": 600})
    take_seat(ravi, server, table, 1, "<b>Ravi")
    sit(asha, server, table)
    expect(asha.locator("[data-at=far]")).to_contain_text("<b>RaviAway")
    expect(asha.get_by_role("timer")).to_have_text(re.compile(r"\d:\d\d"))
    visit(ravi, server, table)
    expect(asha.locator("[data-at=far]")).not_to_contain_text("Away")
    expect(ravi.locator(".turn")).to_have_text("Asha to play")

    ravi.context.set_offline(True)
    expect(ravi.locator("[data-note=notice]")).to_contain_text("Reconnecting")
    trail(asha, "9C")
    expect(asha.locator(".turn")).to_have_text("<b>Ravi to play")
    ravi.context.set_offline(False)

    expect(loose(ravi, "9C")).to_be_visible()
    expect(ravi).to_have_title(re.compile("Your turn"))
    expect(ravi.locator("[data-note=notice]")).to_have_count(0)
    visit(onlooker, server, table)
    expect(onlooker.locator(".turn")).to_contain_text("You are watching")
    expect(onlooker.locator(".hand .back")).to_have_count(3)
    view = state_of(onlooker, server, table)["view"]
    assert sorted(filter(None, onlooker.evaluate(CARDS_SHOWN))) == sorted(view["loose"])


def test_a_rematch_waits_until_everyone_is_ready(new_page, server):
    asha, ravi = new_page(), new_page()
    table = server.table_from(won_game().record(), ["human", "human"])
    take_seat(ravi, server, table, 1, "Ravi")
    sit(asha, server, table)
    visit(ravi, server, table)
    expect(ravi.get_by_role("dialog", name="Asha wins")).to_be_visible()

    asha.get_by_role("dialog").get_by_role("button", name="Play again").click()

    expect(asha.locator(".turn")).to_have_text("Waiting for Ravi")
    expect(ravi.locator(".interlude")).to_contain_text("Rematch")
    ravi.get_by_role("dialog").get_by_role("button", name="Play again").click()
    expect(ravi.locator("[data-held]")).to_have_count(4)
    expect(asha.locator(".turn")).not_to_contain_text("Waiting")


def test_the_page_outlasts_a_restart_of_the_server(page, tmp_path):
    with running_server(tmp_path) as first:
        table = given(first, "cassino", TEMPTING)
        sit(page, first, table)
        expect(page.locator(".board[data-yours]")).to_be_visible()
        page.wait_for_load_state("networkidle")
    expect(page.locator("[data-note=notice]")).to_contain_text("Reconnecting")

    with running_server(tmp_path, port=first.port) as second:
        expect(page.locator("[data-note=notice]")).to_have_count(0)
        trail(page, "9C")
        expect(spoken(page)).to_contain_text("took")
        assert made(page, second, table) == ["trail 9C"]
        page.close()


def test_the_sheet_says_why_a_sweep_with_the_last_card_scored_nothing(page, server):
    games = (played("scopa", 35, seed=seed) for seed in range(200))
    game = next(game for game in games if sweeps_at_the_end(game))
    sit(page, server, against_bots(server, game))
    await_turn(page)
    click_a_move(page)
    sheet = page.locator("dialog.results")
    expect(sheet).to_contain_text("Scopas")
    expect(sheet).to_contain_text("the last card of the deal scores nothing")


def sweeps_at_the_end(game):
    view = game.view(0)
    last = not view.stock and sum(view.hand_sizes) == 1
    return last and 0 < len(next(view.legal_moves()).cards) == len(view.table.cards)
