"""The stable routes, as a program with tokens uses them."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from support.games import deck
from support.players import Player, ok, open_table, refused, seat_all, sit, to_move


def test_play_starts_when_all_seats_are_filled(http):
    made = http.post("/api/tables", json={"rules": "cassino", "seats": ["human", "human"]})
    assert made.status_code == 201
    onlooker = Player(http, made.json()["id"])
    first = sit(http, onlooker.table, 0)
    assert (first.state["turn"], first.state["view"]) == (0, None)
    assert refused(first.post("/moves", turn=0, move="trail 4H")) == (409, "not_started")
    assert refused(onlooker.post("/seats/0", name="Late")) == (409, "seat_taken")
    assert refused(onlooker.post("/seats/2", name="Lost")) == (404, "no_seat")
    sit(http, onlooker.table, 1)
    assert (first.state["turn"], len(first.state["view"]["hand"])) == (0, 4)
    assert (onlooker.state["view"]["seat"], onlooker.state["view"]["hand"]) == (None, [])
    assert Player(http, onlooker.table, made.json()["host_token"]).state["view"]["hand"] == []


@pytest.mark.parametrize(
    ("change", "code", "cause"),
    [
        ({"rules": "poker"}, "bad_rules", "poker"),
        ({"options": {"deals": 0}}, "bad_rules", "deals"),
        ({"options": {"name": "x"}}, "bad_rules", "name"),
        ({"seats": ["casual", "casual"]}, "bad_seats", "human"),
        ({"seats": ["human"]}, "bad_seats", "2 players"),
        ({"seats": ["human", "wizard"]}, "bad_seats", "wizard"),
        ({"seats": "human"}, "bad_request", "seats"),
        ({"settings": {"clock": 1}}, "bad_request", "settings.clock"),
    ],
)
def test_a_bad_table_is_refused_with_the_cause(http, change, code, cause):
    body = {"rules": "cassino", "seats": ["human", "casual"]} | change
    answer = http.post("/api/tables", json=body)
    assert refused(answer) == (422, code) and cause in answer.json()["message"]


def test_a_searching_bot_takes_its_turn(http):
    _, (player,) = seat_all(http, "cassino", ["human", "expert"])
    with player.socket(after=0) as events:
        if player.state["legal"]:
            player.play()
        assert player.when(lambda state: state["view"]["hand_sizes"][1] < 4)
        assert events.until("move", by="bot")["event"]["seat"] == 1


@pytest.fixture
def players(server, http):
    cards = deck("9H 2C 3C KS  8H 8D 7S 7D  4C 5D QH JH")
    table = server.table("cassino", ["human", "human"], decks=[cards], dealer=1)
    return [sit(http, table, seat) for seat in (0, 1)]


def test_a_refused_move_changes_nothing(http, players):
    mover, other = players
    before, table = mover.state, mover.table
    host, (stranger,) = seat_all(http, "cassino", ["human", "random"])
    for player, turn, move, expected in [
        (Player(http, table), 0, "trail 9H", (401, "no_token")),
        (Player(http, table, stranger.token), 0, "trail 9H", (401, "bad_token")),
        (host, 0, "trail 9H", (403, "not_seated")),
        (other, 0, "trail 8H", (403, "not_your_turn")),
        (mover, 1, "trail 9H", (409, "stale")),
        (mover, 0, "take 9H 4C", (422, "no_split")),
        (mover, 0, "trail 8H", (422, "not_in_hand")),
        (mover, 0, "dance", (422, "unreadable")),
        (mover, "0", "trail 9H", (422, "bad_request")),
        (Player(http, "nowhere", mover.token), 0, "trail 9H", (404, "no_table")),
    ]:
        assert refused(player.post("/moves", turn=turn, move=move)) == expected
    assert mover.state == before


def test_a_repeat_is_acknowledged_and_another_move_is_stale(players):
    mover, other = players
    ok(mover.post("/moves", turn=0, move="pick 9♥, 5d + 4c"))
    other.play()
    for text in ("pick 9♥, 5d + 4c", "take 9H 4C 5D", "TAKE 9h 5d 4c"):
        assert ok(mover.post("/moves", turn=0, move=text))["turn"] == 2
    assert refused(mover.post("/moves", turn=0, move="trail 9H")) == (409, "stale")
    assert refused(mover.post("/moves", turn=0, move="dance")) == (409, "stale")
    assert refused(other.post("/moves", turn=0, move="take 9H 4C 5D")) == (409, "stale")


@pytest.mark.parametrize(
    ("kind", "body", "status"),
    [
        ("application/json", '{"turn": 0, "move": "trail 9H"}', 200),
        ("application/json; charset=utf-8", '{"turn": 0, "move": "trail 9H"}', 200),
        ("application/json", '\ufeff{"turn": 0, "move": "trail 9H"}', 200),
        ("text/plain", '{"turn": 0, "move": "trail 9H"}', 422),
        ("application/json", '{"turn": 0.0, "move": "trail 9H"}', 422),
        ("application/json", '{"turn": 0, "move": "trail 9H", "seat": 1}', 422),
        ("application/json", '{"turn": 0, "move": "\\ud800"}', 422),
        ("application/json", "[" * 10_000, 422),
    ],
    ids=range(8),
)
def test_a_move_is_read_as_any_other_body_is(http, players, kind, body, status):
    mover, _ = players
    headers = {"Content-Type": kind, "Authorization": f"Bearer {mover.token}"}
    answer = http.post(f"/api/tables/{mover.table}/moves", content=body, headers=headers)
    assert (answer.status_code, mover.state["turn"]) == (status, 1 if status == 200 else 0)


def test_racing_requests_give_exactly_one_move(http):
    _, players = seat_all(http, "cassino", ["human", "human"])
    with ThreadPoolExecutor(8) as pool:
        for turn in range(8):
            mover, _ = to_move(players)
            tries = (mover.state["legal"]["moves"] * 8)[:8]
            races = [pool.submit(mover.post, "/moves", turn=turn, move=move) for move in tries]
            statuses = [race.result().status_code for race in races]
            made = [entry["move"] for entry in mover.state["view"]["moves"]]
            assert len(made) == turn + 1
            assert statuses == [200 if move == made[-1] else 409 for move in tries]


def test_racing_for_a_seat_has_one_winner(http):
    guest = Player(http, open_table(http, "seep", ["human"] * 4).table)
    with ThreadPoolExecutor(8) as pool:
        answers = pool.map(lambda n: guest.post("/seats/1", name=f"Guest {n}"), range(8))
    assert sorted(answer.status_code for answer in answers) == [200] + [409] * 7
