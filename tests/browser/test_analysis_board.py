"""Setting up last night's position, and asking what to play."""

import re

from playwright.sync_api import expect

from pukka import engine
from support.browser import assert_accessible
from support.tour import arrive, press


def choose(page, place, cards):
    page.get_by_role("button", name=place).click()
    for card in cards.split():
        page.locator(f'[data-pick="{card}"]').click()
    assert_accessible(page)
    page.keyboard.press("Escape")
    expect(page.locator("dialog")).to_have_count(0)


def test_a_position_is_tapped_in_mended_ranked_shared_and_played_on(new_page, server):
    engine.prepare()
    page = new_page(speed="fast")
    arrive(page, server, "/set-up?rules=seep", ".place-row")
    press(page, "analysis.go")
    expect(page.get_by_role("alert")).to_contain_text("at least one card")
    choose(page, "Your hand", "KD 4H 2D 6C 7C 8H")
    choose(page, "Loose on the floor", "KH 4C 5D")
    expect(page).to_have_url(re.compile("table=KH"))
    page.reload()
    press(page, "analysis.go")
    expect(page.locator(".ranked", has_text="any 9 makes a seep")).to_have_count(1)
    assert_accessible(page)
    press(page, "analysis.share")

    friend = new_page(speed="fast")
    friend.goto(page.locator(".share input").input_value())
    expect(friend.locator(".ranked")).to_have_text(page.locator(".ranked").all_text_contents())
    press(friend, "analysis.play")
    expect(friend).to_have_url(re.compile("stock=0&last"))
    expect(friend.locator("[data-held]")).to_have_count(5)
