"""The how-to-play and the rules cards say what the referee does."""

import json
from itertools import count

import pytest
from playwright.sync_api import expect

import pukka
from pukka.rules.presets import rules_for
from support.games import VARIANTS
from support.tour import arrive, dismiss

MARKUP = "<img src=x onerror=alert(1)> & co"
VISITS = count()


def open_guide(page, preset, options):
    note = json.dumps([f"pukka.options.{preset}", json.dumps(options)])
    page.evaluate(f"localStorage.setItem(...{note}); dispatchEvent(new Event('storage'))")
    page.evaluate(f"location.hash = '/new/{preset}?{next(VISITS)}'")
    page.locator(".game-picker .entry").last.dispatch_event("click")
    expect(page.locator(".guide")).to_be_visible()
    return page.locator(".guide")


def turn_to(page, tab):
    page.locator(".tabs input").nth(tab).dispatch_event("change")


@pytest.mark.parametrize("language", ["en", "hi"])
def test_every_guide_is_complete_and_its_examples_are_legal(new_page, server, language):
    page = new_page(language=language)
    arrive(page, server, "/", ".home")
    for preset, options in VARIANTS:
        guide = open_guide(page, preset, options)
        examples = guide.locator(".example").evaluate_all(
            "(all) => all.map((e) => ({...e.dataset}))"
        )
        assert len(examples) >= 2
        for example in examples:
            view = pukka.position(preset, hand=example["hand"], table=example["table"], **options)
            assert str(view.check(example["move"])) == example["move"]
        for tab in range(3):
            turn_to(page, tab)
            assert not {"{", "}"} & set(guide.inner_text())
        dismiss(page)


def test_the_guide_gives_the_referees_points(page, server):
    arrive(page, server, "/", ".home")
    for preset, options in VARIANTS:
        rules = rules_for(preset, **options)
        guide = open_guide(page, preset, options)
        turn_to(page, 1)
        figures = guide.locator(".figure").all_inner_texts()
        assert ("1–13" in figures) == rules.sweep_scores_card
        figures = [0 if figure == "1–13" else int(figure) for figure in figures]
        shown = list(zip(guide.locator(".entry b").all_inner_texts(), figures, strict=True))
        times = {"Each ace": 4, "Each other ace": 3}
        times |= dict.fromkeys(["Each sweep", "Each seep", "Each scopa"], 0)
        total = sum(points * times.get(name, 1) for name, points in shown)
        assert total == sum(prize.points for prize in rules.prizes)
        assert sum(points for name, points in shown if times.get(name) == 0) == rules.sweep_points
        dismiss(page)


def test_the_guide_follows_the_options(page, server):
    arrive(page, server, "/", ".home")
    for preset, options, sentence in [
        ("seep", {"throw_last_resort": False}, "any other card may be thrown"),
        ("seep", {"max_piles": 2}, "limit of piles is 2"),
        ("seep", {"players": 2}, "a second hand of twelve"),
        ("cassino", {"raising": True}, "can raise a build"),
        ("cassino", {"piles_in_sums": True}, "may count in a sum"),
        ("cassino", {"take_before_trail": True}, "not one that could take"),
        ("seep", {"loose_in_raises": True}, "loose cards may help"),
    ]:
        for changed in ({}, options):
            assert (sentence in open_guide(page, preset, changed).inner_text()) == bool(changed)
            dismiss(page)


def test_answers_make_a_card_that_a_relative_can_save_and_play(new_page, server):
    maker, relative = new_page(), new_page()
    arrive(maker, server, "/rules-cards/new", ".answer")
    answers = ["Seep", "Be first", "Back", "Get 100 ahead", "Only if nothing", "Always 50"]
    for answer in [*answers, "Two at most", "Yes", "2 points"]:
        maker.get_by_role("button", name=answer).click()
    maker.get_by_label("Name this card").fill(MARKUP)
    maker.get_by_role("button", name="Save this card").click()
    maker.get_by_role("button", name="Share").click()

    relative.goto(maker.locator(".share input").input_value())
    expect(relative.locator(".rules-card h2")).to_have_text(MARKUP)
    expect(relative.locator(".rules-card")).to_contain_text("At most 2 piles at once.")
    relative.get_by_role("button", name="Save this card").click()
    relative.get_by_role("link", name="Play").click()
    relative.get_by_role("button", name="Deal the cards").click()
    expect(relative.locator(".board .seat").first).to_be_visible()
    assert server.state(relative.url.rpartition("/")[2]).rules == rules_for(
        "seep-baazi",
        throw_last_resort=True,
        first_sweep_points=50,
        last_sweep_points=50,
        max_piles=2,
        raise_own=True,
        most_cards_points=4,
    )


def test_a_shared_card_replaces_one_of_the_same_name_only_if_asked(page, server):
    def receive(target):
        page.goto("about:blank")  # a link opens a new page
        arrive(page, server, f"/rules-cards/shared?name=Ours&rules=seep&target={target}", "main p")
        page.get_by_role("button", name="Save this card").click()

    receive(300)
    expect(page.get_by_role("link", name="Play")).to_be_visible()
    receive(700)
    page.get_by_role("button", name="Cancel").click()
    arrive(page, server, "/rules-cards", ".rules-card .row")
    expect(page.locator(".rules-card")).to_contain_text("Seep to 300")
    page.get_by_role("button", name="Delete Ours").click()
    page.get_by_role("dialog").get_by_role("button", name="Delete").click()
    expect(page.locator(".empty")).to_be_visible()
