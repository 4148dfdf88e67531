"""Whole games at the table, by clicking and by keyboard."""

import re

import pytest
from playwright.sync_api import expect

import pukka
from support.browser import assert_accessible
from support.table import (
    against_bots,
    await_turn,
    click_a_move,
    made,
    played,
    sit,
    spoken,
    state_of,
    touch_a_card,
)


def play_to_the_end(page, server, table, move=click_a_move, reach=touch_a_card):
    """Plays on through every score sheet, and checks each against the server. Gives the end."""
    while True:
        while await_turn(page, reach):
            move(page)
        state = state_of(page, server, table)
        sheet, last = page.locator("dialog.results"), state["view"]["previous_deal"]
        expect(sheet.locator("tbody tr")).to_have_count(len(last["lines"]))
        shown = sheet.locator("tfoot tr")
        expect(shown.nth(0).locator("td")).to_have_text([str(n) for n in last["points"]])
        expect(shown.nth(1).locator("td")).to_have_text([str(n) for n in last["totals"]])
        if state["status"] == "over":
            return state
        sheet.get_by_role("button", name="Next deal").press("Enter")
        expect(sheet).to_have_count(0)


def test_a_whole_round_of_cassino_from_the_home_screen(new_page, server, site):
    page = new_page(speed="fast")
    page.goto(site)
    page.get_by_role("button", name=re.compile("^Play Cassino")).click()
    expect(page.locator(".board")).to_be_visible()
    table = page.url.rsplit("/", 1)[1]

    state = play_to_the_end(page, server, table)

    points = str(state["view"]["scores"][0])
    assert state["view"]["deal"] == 3
    expect(page.locator(".outcome .best")).to_contain_text(points)
    expect(page.locator("[data-score=best] dd")).to_have_text(points)
    assert_accessible(page)
    page.get_by_role("dialog").get_by_role("button", name="Play again").click()
    expect(page.locator("[data-score=best] dd")).to_have_text(points)
    expect(page.locator("[data-score=team-0]")).to_have_text("Points0")
    expect(page.locator("[data-held]")).to_have_count(4)


def test_a_match_of_seep_to_its_end(new_page, server):
    page = new_page(speed="fast")
    game = played("seep", 9999, seed=2)
    plays = sum(len(deal["moves"]) for deal in game.record()["deals"])
    table = against_bots(server, played("seep", plays - 16, seed=2))
    sit(page, server, table)

    view = play_to_the_end(page, server, table)["view"]

    assert max(view["scores"]) >= 500
    expect(page.locator("dialog h2")).to_have_text(["We win!", "They win"][view["winner"]])
    expect(page.locator("[data-score=best], .outcome .best")).to_have_count(0)


@pytest.mark.parametrize(
    ("rules", "players", "trail"),
    [
        ("cassino-21", 3, "Trail"),
        ("cassino-royal", 4, "Trail"),
        ("seep-baazi", 4, "Throw"),
        ("seep", 2, "Throw"),
        ("scopone", 4, "Trail"),
        ("scopa", 2, "Trail"),
    ],
)
def test_the_end_of_a_deal_in_each_other_game(new_page, server, rules, players, trail):
    page = new_page(speed="fast")
    options = {} if rules.startswith("scop") else {"players": players}
    plays = 36 if rules.startswith("scop") else 48
    table = against_bots(server, played(rules, plays - players, **options))
    sit(page, server, table)

    page.locator("[data-held]").first.click()
    expect(page.locator(".actions > button").last).to_contain_text(trail)
    while await_turn(page):
        click_a_move(page)

    last = state_of(page, server, table)["view"]["previous_deal"]
    earned = [str(points) for line in last["lines"] for points in line["points"]]
    expect(page.locator(".earned b")).to_have_text(earned)
    shown = page.locator(".earned .card").evaluate_all("(all) => all.map((c) => c.dataset.card)")
    scoring = [line for line in last["lines"] if not line["item"].startswith("most_")]
    assert shown == [card for line in scoring for cards in line["cards"] for card in cards]


def press_a_move(page):
    """Goes along the hand until a card has a move, and makes the first."""
    with page.expect_response("**/moves"):
        for _ in range(14):
            if page.locator(".actions [data-move]").count():
                break
            page.keyboard.press("ArrowRight")
            expect(page.locator(".hand :focus")).to_have_accessible_name(re.compile(" of "))
            page.keyboard.press("Enter")
        page.keyboard.press("1")


@pytest.mark.parametrize(("rules", "options"), [("cassino", {"deals": 1}), ("seep", {"target": 1})])
def test_a_whole_game_by_keyboard(new_page, server, rules, options):
    page = new_page(speed="fast")
    table = against_bots(server, pukka.Game(rules, seed=4, dealer=1, **options))
    sit(page, server, table)

    end = play_to_the_end(page, server, table, press_a_move, lambda _: page.keyboard.press("Enter"))

    assert len(end["view"]["moves"]) >= 48
    expect(spoken(page)).to_contain_text("Your turn.")


def test_the_arrows_reach_the_table_and_r_reads_it_out(page, server):
    game = played("cassino", 0)
    view = game.view(0).to_dict()
    table = against_bots(server, game)
    sit(page, server, table)
    expect(page.locator(".board[data-yours]")).to_be_visible()

    page.keyboard.press("r")
    names = page.locator(".floor button, .hand button").evaluate_all(
        "(all) => all.map((button) => button.ariaLabel)"
    )
    assert len(names) == len(view["hand"] + view["loose"])
    reading = spoken(page).locator("p").last.text_content()
    assert all(name in reading for name in names)
    assert reading.endswith("Your turn.")

    for key in ("ArrowRight", "Enter", "ArrowUp", "ArrowUp"):
        page.keyboard.press(key)
    expect(page.locator(".floor :focus")).to_have_count(1)
    page.keyboard.press("ArrowDown")
    move = page.locator(".actions :focus").get_attribute("data-move")
    with page.expect_response("**/moves"):
        page.keyboard.press("Enter")
    assert made(page, server, table) == [move]
    expect(page.locator(".hand :focus")).to_have_count(1)
    page.get_by_role("button", name="Menu").click()
    expect(page.get_by_role("button", name="Keyboard")).to_be_visible()
