"""Sitting at the page's table and playing at it, as a person would."""

import json
from dataclasses import replace

from playwright.sync_api import expect

import pukka
from pukka.club.views.position import show_scene, show_standing
from pukka.rules.cards import PACK
from support.browser import HOST, site_at
from support.games import deck

LONG_NAMES = ["Venkatalakshmi Subraman", "श्रीमती सरस्वती देवी", "W" * 20, "Maximiliane Wolfgang"]

# After a trail of the nine, the bot's only take is the ten of diamonds with the six and the four.
TEMPTING = "9C 3H 3D KD  10D QC QS QH  6H 4S JD JS"

# True once the tab's title says that it is the player's turn, if the board has yet to catch up.
_BEHIND = """async () => {
  for (let tries = 0; tries < 3000; tries++) {
    if (document.querySelector("dialog.results, .board[data-yours]")) break;
    if (document.title.startsWith("●")) return true;
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
}"""

# The live region keeps only its last few lines.
_TRANSCRIBE = """addEventListener("DOMContentLoaded", () => {
  const transcript = Object.assign(document.createElement("div"), {id: "transcript", hidden: true});
  document.body.append(transcript);
  new MutationObserver((changes) => {
    for (const {target, addedNodes} of changes) {
      if (target.ariaLive) transcript.append(...[...addedNodes].map((n) => n.cloneNode(true)));
    }
  }).observe(document.body, {childList: true, subtree: true});
})"""


def take_seat(page, server, table, seat=0, name="Asha"):
    """Joins without the lobby, and gives the page the profile that owns the seat."""
    page.request.post(f"{server.url}/api/profile", data={})
    joining = {"name": name, "waits": True}
    assert page.request.post(f"{server.url}/api/tables/{table}/seats/{seat}", data=joining).ok
    [cookie] = page.context.cookies(server.url)
    page.context.add_cookies([cookie | {"domain": HOST}])


def state_of(page, server, table):
    return page.request.get(f"{server.url}/api/tables/{table}").json()


def visit(page, server, table):
    page.add_init_script(_TRANSCRIBE)
    page.goto(f"{site_at(server.port)}/#/t/{table}")
    expect(page.locator(".board .seat").first).to_be_visible()


def sit(page, server, table, seat=0, name="Asha"):
    take_seat(page, server, table, seat, name)
    visit(page, server, table)


def stage(page, server, view, moves=(), clock=None, **changes):
    """Shows the live table's screen with this view, which play would take too long to reach."""
    bots = ["casual"] * (view.rules.players - 1)
    table = server.table(view.rules.name, ["human", *bots], {"players": view.rules.players})
    take_seat(page, server, table)
    shown = show_scene(view) | {"standing": show_standing(view, with_cards=True)}
    state = state_of(page, server, table) | shown | changes
    state["view"]["moves"] += [{"seat": 1, "move": move} for move in moves]
    for seat, name in zip(state["seats"], LONG_NAMES, strict=False):
        seat.update(name=name, bot=None)
    page.route(f"**/api/tables/{table}", lambda route: route.fulfill(json=state))
    messages = [
        {"type": "state", "n": state["n"], "state": state},
        {"type": "live", "present": [0, 1, 2, 3], "clock": clock},
    ]

    def answer(socket):
        socket.on_message(lambda _: [socket.send(json.dumps(message)) for message in messages])

    # Playwright throws in the page when a message comes for a closed socket that it passed on.
    page.route_web_socket("**/profile/events", lambda _: None)
    page.route_web_socket(f"**/{table}/events", answer)
    visit(page, server, table)


def five_piles():
    """Seep: five piles, one of sixteen cards, and a hand of twelve."""
    table = (
        "[9 4D 5D @1] [10 AS AH 2S 2H 3S 3H 4S 4H 6S 6H 7S 7H 8S 8H 9S 9H @0,1] [11 5C 6C JC @2]"
        " [12 4C 8C @3] [13 KC KD @1,2] 2C AD"
    )
    view = pukka.position("seep", hand="AC 2D 3C 5S 7D 9C 10S 10D JS QS QH KS", table=table)
    return replace(view, hand_sizes=(12,) * 4, scores=(488, 1234))


def crowded():
    """Cassino: 39 loose cards, and the last ten in hand."""
    table = " ".join(str(card) for card in PACK[:40] if str(card) != "10D")
    return pukka.position("cassino", hand="10D JS QH KC", table=table, players=3)


def held(page, card):
    return page.locator(f'[data-held="{card}"]')


def loose(page, card):
    return page.locator(f'[data-loose="{card}"]')


def offer(page, move):
    return page.locator(f'.actions [data-move="{move}"]')


def trail(page, card):
    held(page, card).click()
    offer(page, f"trail {card}").click()


def given(server, rules, cards, seats=("human", "casual"), moves=(), settings=None, **options):
    """A table whose deck starts with these cards: each hand in turn from seat 0, then the table."""
    options["players"] = len(seats)
    return server.table(rules, list(seats), options, [deck(cards)], len(seats) - 1, moves, settings)


def played(rules, plays, seed=1, **options):
    """A game between bots, stopped after so many moves or at seat 0's first turn after them."""
    game, bot = pukka.Game(rules, seed=seed, **options), pukka.bot("casual", seed=seed)
    while not game.over and (plays > 0 or game.to_move != 0):
        game.play(bot.choose(game.view(game.to_move)))
        plays -= 1
    return game


def against_bots(server, game, level="casual"):
    """A table that goes on from this game, with seat 0 left for the page."""
    return server.table_from(game.record(), ["human", *[level] * (game.view(0).rules.players - 1)])


def touch_a_card(page):
    page.evaluate("document.querySelector('[data-held]')?.click()")


def await_turn(page, reach=touch_a_card):
    """Waits for the player's turn, hurrying the bots with `reach`. False at a score sheet."""
    sheet, yours = page.locator("dialog.results"), page.locator(".board[data-yours]")
    if page.evaluate(_BEHIND):
        reach(page)
    expect(sheet.or_(yours).first).to_be_visible()
    return not sheet.is_visible()


def click_a_move(page):
    """Plays the first move on offer for the first card that has one."""
    if not page.locator('.actions [data-kind="call"]').count():
        card = page.locator("[data-held]:not([data-stuck])").first
        if card.get_attribute("aria-pressed") == "false":
            card.click()
    with page.expect_response("**/moves") as answer:
        page.locator(".actions [data-move]").first.click()
    assert answer.value.ok


def made(page, server, table, seat=0):
    """The moves that the server holds for this seat in the present deal."""
    moves = state_of(page, server, table)["view"]["moves"]
    return [each["move"] for each in moves if each["seat"] == seat]


def spoken(page):
    """All that a screen reader has been told since the page was opened."""
    return page.locator("#transcript")
