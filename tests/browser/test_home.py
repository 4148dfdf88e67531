"""Starting games, settings, history, and taking a profile to another device."""

import re

from playwright.sync_api import expect

from support.table import take_seat
from support.tour import arrive, dismiss, finish_match


def started(page, server):
    """The table that the page has just gone to, as the server holds it."""
    expect(page.locator(".board .seat").first).to_be_visible()
    return server.state(page.url.rpartition("/")[2])


def bots(state):
    return [seat.bot for seat in state.seats]


def test_one_tap_starts_cassino_and_home_offers_it_again(page, server):
    arrive(page, server, "/", ".home")
    page.get_by_role("button", name="Play Cassino").click()
    state = started(page, server)
    assert (state.rules.name, bots(state)) == ("cassino", [None, "beginner"])

    page.go_back()
    expect(page.locator(".resume a")).to_have_attribute("href", f"#/t/{state.id}")
    page.get_by_role("button", name="Play Cassino").click()
    page.get_by_role("button", name="Resume").click()
    assert started(page, server).id == state.id
    page.go_back()
    page.get_by_role("button", name="Remove Cassino").click()
    page.get_by_role("dialog").get_by_role("button", name="Remove").click()
    expect(page.locator(".resume a")).to_have_count(0)


def test_play_asks_about_a_game_that_home_has_yet_to_hear_of(page, server):
    page.add_init_script("""WebSocket = class extends WebSocket {
      set onmessage(hear) { if (!this.url.endsWith("/profile/events")) super.onmessage = hear; }
    }""")
    arrive(page, server, "/", ".home")
    page.get_by_role("button", name="Play Cassino").click()
    state = started(page, server)
    page.go_back()
    page.get_by_role("button", name="Play Cassino").click()
    page.get_by_role("button", name="Resume").click()
    assert started(page, server).id == state.id


def test_only_someone_who_knows_seep_is_asked_about_throws_and_only_once(new_page, server):
    page = new_page(newcomer=True)
    arrive(page, server, "/", ".home")
    page.get_by_role("button", name="Play Seep").click()
    page.get_by_role("button", name="I know this game").click()
    page.get_by_role("button", name="Whenever that card").click()
    first = started(page, server)
    assert not first.rules.throw_last_resort
    assert bots(first) == [None, *["beginner"] * 3]

    page.go_back()
    page.get_by_role("button", name="Play Seep").click()
    page.get_by_role("button", name="New game").click()
    second = started(page, server)
    assert second.id != first.id
    assert second.rules == first.rules


def test_the_switches_set_the_rules_and_are_remembered(page, server):
    arrive(page, server, "/new/seep", ".levels")
    page.get_by_role("radio", name="Two").check()
    expect(page.get_by_role("group", name="Your partner")).to_be_hidden()
    page.get_by_role("radio", name="Casual").check()
    page.get_by_role("button", name="House rules").click()
    page.get_by_role("radio", name="By baazi").check()
    page.get_by_label("Baazis to win").fill("0")
    page.get_by_role("button", name="Done").click()
    expect(page.get_by_role("dialog")).to_be_visible()
    page.get_by_label("Baazis to win").fill("3")
    page.get_by_role("switch", name="Throw only").uncheck()
    page.get_by_role("radio", name="At most 2").check()
    page.get_by_label("Points for a seep").fill("25")
    page.get_by_role("button", name="Done").click()
    expect(page.get_by_role("button", name="House rules").last).to_contain_text("3 baazis win")
    page.get_by_role("button", name="Deal the cards").click()

    state = started(page, server)
    wanted = {"players": 2, "target": None, "lead": 100, "baazis": 3, "max_piles": 2}
    wanted |= {"sweep_points": 25, "first_sweep_points": 25, "last_sweep_points": 25}
    assert state.rules.options.items() >= (wanted | {"throw_last_resort": False}).items()
    assert bots(state) == [None, "casual"]
    arrive(page, server, "/", ".home")
    expect(page.locator(".own-rules span")).to_have_text(["Seep baazi", "House rules", "2 players"])
    page.get_by_role("button", name="Play Seep").click()
    page.get_by_role("button", name="New game").click()
    again = started(page, server)
    assert (again.rules, bots(again)) == (state.rules, bots(state))


def test_another_game_can_be_chosen(page, server):
    arrive(page, server, "/new/cassino", ".levels")
    page.get_by_role("radio", name="Three").check()
    page.get_by_role("button", name="Simple builds").click()
    page.get_by_role("button", name="Scopone").click()
    page.get_by_role("group", name="Your partner").get_by_role("radio", name="Casual").check()
    page.get_by_role("button", name="Deal the cards").click()
    state = started(page, server)
    assert (state.rules.name, bots(state)) == ("scopone", [None, "beginner", "casual", "beginner"])


def test_settings_take_effect_at_once_and_last(page, server):
    arrive(page, server, "/", ".home")
    diamond, heart = (page.locator(f'.home [data-card="{code}"]').first for code in ("10D", "AH"))
    red = heart.evaluate("(card) => getComputedStyle(card).color")
    expect(diamond).to_have_css("color", red)
    page.get_by_role("button", name="Settings").click()
    page.get_by_role("switch", name="Four-colour").check()
    page.get_by_role("radio", name="हिन्दी").click()
    expect(page.get_by_role("dialog", name="सेटिंग")).to_be_visible()
    page.reload()
    expect(page.get_by_role("button", name="सीप खेलें")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("lang", "hi")
    expect(diamond).not_to_have_css("color", red)


def test_a_name_and_a_face_go_to_the_table(page, server):
    arrive(page, server, "/", ".home")
    page.get_by_role("button", name="Settings").click()
    page.get_by_role("button", name="Your name and face").click()
    page.get_by_role("radio", name="Peacock").check()
    page.get_by_role("textbox").fill(" Nani ")
    page.keyboard.press("Enter")
    # The new name can reach the sheet beneath before the answer closes this one.
    expect(page.get_by_role("dialog", name="Your name and face")).to_have_count(0)
    expect(page.get_by_role("button", name="Your name and face")).to_contain_text("Nani")
    dismiss(page)
    page.get_by_role("button", name="Play Cassino").click()
    seat = started(page, server).seats[0]
    assert (seat.name, seat.face) == ("Nani", "peacock")


def test_damaged_settings_fall_back_to_the_usual(page, server):
    arrive(page, server, "/", ".home")
    page.evaluate('localStorage[\'pukka.settings\'] = \'{"language": 7, "speed": "warp"\'')
    page.reload()
    page.get_by_role("button", name="Settings").click()
    expect(page.get_by_role("radio", name="Normal")).to_be_checked()


def test_bests_are_kept_apart_and_move_with_the_profile(new_page, server):
    old, new = new_page(), new_page()
    tables = [
        finish_match(old, server, "cassino", seed, ["human", level], **options)
        for seed, level, options in [
            (1, "beginner", {}),
            (2, "beginner", {}),
            (3, "casual", {}),
            (4, "casual", {"sweep_points": 1}),
        ]
    ]
    points = [server.state(table).match.standing.scores[0] for table in tables]
    arrive(old, server, "/", ".home")
    old.get_by_role("button", name="Settings").click()
    old.get_by_role("button", name="Your devices").click()
    old.get_by_role("button", name="Your personal link").click()
    link = old.locator(".share input").input_value()

    arrive(new, server, "/", ".home")
    new.get_by_role("button", name="Sign in").click()
    new.get_by_role("textbox").fill(f"Mine: {link}.")
    new.keyboard.press("Enter")
    new.get_by_role("button", name="Sign in as").click()
    expect(new.locator('[data-game="cassino"]')).to_contain_text(f"Best {points[3]}")
    expect(new.locator(".home-games")).to_have_text(old.locator(".home-games").text_content())
    new.get_by_role("link", name="Your record").click()
    expect(new.locator("a.entry")).to_have_count(4)
    bests = [int(re.sub(r"\D", "", text)) for text in new.locator(".figure").all_inner_texts()]
    assert sorted(bests) == sorted([max(points[:2]), *points[2:]])

    old.get_by_role("button", name="Replace the link").click()
    old.get_by_role("dialog", name="Replace").get_by_role("button", name="Replace").click()
    expect(old.locator(".share input")).not_to_have_value(link)
    old.reload()
    old.get_by_role("button", name="Settings").click()
    old.get_by_role("button", name="Your devices").click()
    old.get_by_role("button", name="Sign out").nth(1).click()
    old.get_by_role("dialog", name="Sign out").get_by_role("button", name="Sign out").click()
    expect(new.locator(".figure")).to_have_count(0)
    new.goto(link)
    expect(new.get_by_role("alert")).to_contain_text("wrong, used up or replaced")


def test_back_closes_what_is_on_top_and_only_then_leaves(page, server):
    arrive(page, server, "/", ".home")
    arrive(page, server, "/rules-cards/new", ".answer")
    page.get_by_role("button", name="Cassino").dblclick()
    expect(page.locator(".question")).to_contain_text("Question 1 of 5")
    for step in range(1, 6):
        expect(page.locator(".question")).to_contain_text(f"Question {step} of 5")
        page.locator(".answer").first.click()
    page.get_by_role("button", name="Change another rule").click()
    page.evaluate("history.back()")
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.wait_for_function("() => history.state")
    page.evaluate("history.back()")
    expect(page.locator(".question")).to_contain_text("Question 5 of 5")
    page.wait_for_function("() => history.state")
    page.locator(".answer").first.click()
    page.get_by_role("button", name="Save this card").click()

    page.get_by_role("button", name="Share").click()
    expect(page.locator(".reach")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.locator("dialog")).to_have_count(0)
    page.evaluate("history.back()")
    expect(page.locator(".home")).to_be_visible()


def test_play_uses_the_whole_of_a_saved_card_which_is_kept_under_house_rules(page, server):
    arrive(
        page, server, "/rules-cards/shared?name=Ours&rules=seep&max_piles=2&target=300", "main p"
    )
    page.get_by_role("button", name="Save this card").click()
    expect(page.locator(".rules-card .row")).to_be_visible()
    arrive(page, server, "/new/seep", ".levels")
    page.get_by_role("button", name="House rules").last.click()
    page.get_by_role("link", name="Your family’s rules").click()
    expect(page.locator(".rules-card h2")).to_have_text("Ours")
    arrive(page, server, "/", ".home")
    page.get_by_role("button", name="Play Seep").click()
    rules = started(page, server).rules
    assert (rules.max_piles, rules.target) == (2, 300)


def test_a_bots_seat_is_not_offered_to_a_bot(page, server):
    table = server.table("seep", ["human", "human", "human", "expert"])
    take_seat(page, server, table)
    arrive(page, server, f"/t/{table}", "[data-chair]")
    for chair, offered in ((1, 1), (3, 0)):
        page.locator(f'[data-chair="{chair}"]').click()
        expect(page.locator("dialog .entry").first).to_be_visible()
        expect(page.get_by_text("Give it to a bot")).to_have_count(offered)
        dismiss(page)
