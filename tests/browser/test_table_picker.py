"""Choosing a move with real taps. What is offered is tested in tests/page/choosing.test.js."""

from playwright.sync_api import expect

import pukka
from support.browser import assert_accessible
from support.table import given, held, loose, made, offer, sit, spoken, stage

CASSINO = "8H 3H 9C KD  2D 4D QS QH  5C 3D 8S 6H"
SEEP = "JS JH 9D 2C  2D 4D 7S 7H  5C 6D 2H 3S"


def offers(page):
    return page.locator(".actions [data-move]").evaluate_all("(b) => b.map((e) => e.dataset.move)")


def play(page, move):
    with page.expect_response("**/moves"):
        offer(page, move).click()


def test_nothing_is_played_until_a_move_is_named(page, server):
    table = given(server, "cassino", CASSINO)
    sit(page, server, table)
    held(page, "KD").click()
    trails_place = offer(page, "trail KD").bounding_box()

    held(page, "3H").click()
    expect(page.locator(".actions b")).to_have_text(["Take", "Build 8", "Build 9", "Trail"])
    expect(page.locator("[data-usable]")).to_have_count(3)
    expect(spoken(page)).to_contain_text("Build 8: five of clubs")
    assert offer(page, "trail 3H").bounding_box() == trails_place
    assert_accessible(page)

    held(page, "9C").click()
    loose(page, "5C").click()
    page.get_by_role("button", name="Why can I not take?").click()
    expect(page.locator(".note")).to_contain_text("groups of 9")
    page.get_by_role("button", name="Why can I not build?").click()
    expect(page.locator(".note")).to_contain_text("10")
    expect(spoken(page)).to_contain_text(page.locator(".note").text_content())
    assert made(page, server, table) == []

    held(page, "8H").click()
    loose(page, "3D").click()
    expect(loose(page, "5C")).to_have_attribute("aria-pressed", "true")
    expect(page.locator(".sum")).to_have_text("Chosen: 3 + 5 = 8")
    play(page, "take 8H 3D 5C")
    assert made(page, server, table) == ["take 8H 3D 5C"]


def test_a_forced_move_is_explained_before_the_tap(page, server):
    cards = "8H 3H QC KD  2D 4D 7S 7H  5C AD JS 9H"
    sit(page, server, given(server, "cassino", cards, moves=["build 8 3H 5C", "trail 4D"]))

    expect(page.locator(".turn")).to_contain_text("Only one move.")
    expect(page.locator(".turn")).to_contain_text("own a build")
    expect(page.locator("[data-stuck]")).to_have_count(2)
    page.locator(".pile").click()
    expect(page.get_by_role("dialog", name="Build of 8").locator(".card")).to_have_count(2)


def test_seep_is_called_before_the_floor_is_seen(page, server):
    table = given(server, "seep", SEEP)
    sit(page, server, table)
    expect(page.locator(".floor .back")).to_have_count(4)
    assert offers(page) == ["call 9", "call 11"]

    play(page, "call 11")

    expect(page.locator(".turn")).to_contain_text("You called 11")
    expect(page.locator("[data-loose]")).to_have_count(4)
    held(page, "JS").click()
    expect(offer(page, "take JS 5C 6D")).to_contain_text("Pick up")


def test_the_players_are_told_of_a_redeal(page, server):
    games = (pukka.Game("seep", seed=seed, dealer=3) for seed in range(200))
    view = next(game.view(0) for game in games if game.view(0).redeals == 1)

    stage(page, server, view)

    expect(spoken(page)).to_contain_text("Dealt again. The caller had no card above 9")


def test_any_take_can_be_made_on_a_crowded_table(page, server):
    table = server.crowded_table()
    sit(page, server, table)
    ten = page.locator('[data-held^="10"]').first
    ten.click()
    ranks = [("A", 0), ("A", 1), ("2", 0), ("6", 0), ("3", 0), ("7", 0)]
    chosen = [page.locator(f'[data-loose^="{rank}"]').nth(index) for rank, index in ranks]
    cards = [ten.get_attribute("data-held"), *(c.get_attribute("data-loose") for c in chosen)]

    for card in chosen:
        card.click()

    move = str(server.state(table).match.view(0).check(" ".join(["take", *cards])))
    play(page, move)
    assert made(page, server, table)[-1] == move


def test_dragging_plays_only_what_can_mean_one_thing(page, server):
    table = given(server, "cassino", "4H 8D 9C KD  2D 3D QS QH  4C AD JS 7H")
    sit(page, server, table)

    held(page, "4H").drag_to(loose(page, "4C"))
    assert offers(page) == ["take 4H 4C", "build 8 4H 4C", "build 9 4H AD 4C"]
    assert made(page, server, table) == []

    with page.expect_response("**/moves"):
        held(page, "8D").drag_to(loose(page, "7H"))
    assert made(page, server, table) == ["take 8D AD 7H"]
