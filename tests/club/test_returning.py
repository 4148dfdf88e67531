"""Nobody is locked out of their seat, and nobody gets into another's unseen."""

from pukka.club import family, play, returning, seats
from pukka.club.callers import CODE_SECONDS
from support.club import events, gather, play_until


def ask(house, table, seat, name=None):
    newcomer = house.person().at(table)
    newcomer(returning.ask_for_seat, seat, name)
    return newcomer, newcomer.state["you"]["request"]


def code_in(link):
    return link["link"].rpartition("/")[2]


def test_a_seat_moves_to_another_device(house):
    host, guest = gather(house)
    hand, tablet = host.state["view"]["hand"], house.person().at(host.table)
    old = host(returning.offer_seat)["code"]
    house.wait(CODE_SECONDS + 1)
    assert tablet.refusal(returning.claim_seat, old) == "bad_code"
    code = host(returning.offer_seat)["code"]
    host(returning.claim_seat, code)  # opening one's own link does not spend it
    assert guest.refusal(returning.claim_seat, code) == "already_seated"
    assert tablet(returning.claim_seat, code) == tablet(returning.claim_seat, code)
    assert tablet.state["view"]["hand"] == hand and tablet.state["you"]["host"]
    assert host.state["you"]["seat"] is None
    assert host.refusal(returning.claim_seat, code) == "bad_code"


def test_a_host_who_lost_their_cookie_is_let_back_in_with_role_and_ledger(any_house):
    host, guest = players = gather(any_house, mode="family", deals=1)
    play_until(players)
    for player in players:
        player(play.rematch, 1)
    hand, ledger = host.state["view"]["hand"], host(family.read_ledger)
    again, request = ask(any_house, host.table, 0)
    again(returning.ask_for_seat, 0)
    assert guest.state["requests"] == [{"id": request, "seat": 0, "name": None}]
    assert again.state["view"]["hand"] == []
    assert again.refusal(returning.answer_request, request, True) == "not_seated"
    any_house.restart()
    for _ in range(2):
        guest(returning.answer_request, request, True)
    state = again.state
    assert (state["view"]["hand"], state["you"]["host"], state["requests"]) == (hand, True, [])
    assert again(family.read_ledger) == ledger and host.state["you"]["seat"] is None
    assert [table["id"] for table in again.person.profile["tables"]] == [host.table]


def test_letting_ones_own_second_browser_in_is_seen_by_all_and_can_be_put_right(house):
    cheat, victim = gather(house, mode="family")
    link = victim(returning.keep_link)
    second, request = ask(house, cheat.table, 1)
    with victim.watching():
        assert cheat.refusal(returning.answer_request, request, True) == "seat_in_use"
    cheat(returning.answer_request, request, True)
    intruders = code_in(second(returning.keep_link))
    assert victim.state["seats"][1]["let_in_by"] == 0
    notice = victim(family.read_chat)["notices"][-1]
    assert (notice["kind"], notice["seat"], notice["approver"]) == ("claim", 1, 0)
    assert notice["unseated"] and not cheat(family.read_chat)["notices"][-1]["unseated"]
    victim(returning.claim_seat, code_in(link))
    assert victim.state["you"]["seat"] == 1
    assert second.refusal(returning.claim_seat, intruders) == "bad_code"


def test_notices_name_people_as_they_sat_then(house):
    players = gather(house, players=4, mode="family", deals=1)
    again, request = ask(house, players[0].table, 1)
    players[2](returning.answer_request, request, True)
    play_until([players[0], again, *players[2:]])
    players[0](play.rematch, 1, order=[0, 2, 1, 3])
    *_, claim, start = players[3](family.read_chat)["notices"]
    assert (claim["seats"][claim["approver"]]["name"], claim["kind"]) == ("Seat 2", "claim")
    assert (start["seats"][claim["approver"]]["name"], start["match"]) == ("Seat 1", 2)


def test_a_private_link_works_with_nobody_present_until_the_seat_is_given_up(house):
    host, guest = gather(house, mode="family")
    link = host(returning.keep_link)
    assert host(returning.keep_link) == link
    house.wait(400 * 24 * 3600)
    with guest.watching() as seen:
        for _ in range(2):
            phone = house.person().at(host.table)
            phone(returning.claim_seat, code_in(link))
            assert (phone.state["you"]["seat"], phone.state["you"]["host"]) == (0, True)
    assert len(events(seen, "claim")) == 2 and code_in(link) not in str(seen)
    phone(seats.set_seat, 0, "human")
    assert house.person().at(host.table).refusal(returning.claim_seat, code_in(link)) == "bad_code"


def test_a_freed_seat_or_a_bots_goes_to_a_newcomer_only_with_a_players_leave(house):
    host, _ = gather(house, mode="family")
    for player in ("human", "random"):
        host(seats.set_seat, 1, player)
        refused, request = ask(house, host.table, 1, "Meera")
        assert "sit" not in refused.state["may"]
        assert refused.refusal(seats.take_seat, 1, "Meera") in ("ask_first", "seat_taken")
        host(returning.answer_request, request, False)
        assert refused.state["you"]["request"] is None and refused.state["view"]["hand"] == []
        welcome, request = ask(house, host.table, 1, "Ravi")
        host(returning.answer_request, request, True)
        assert (welcome.state["you"]["seat"], host.state["seats"][1]["name"]) == (1, "Ravi")


def test_a_request_can_be_withdrawn_and_is_only_for_a_family_table(house):
    host, guest = gather(house)
    asker, request = ask(house, host.table, 0)
    asker(returning.answer_request, request, False)
    assert host.state["requests"] == []
    assert guest.refusal(returning.ask_for_seat, 0) == "already_seated"
    solo = asker.person.at(house.person().solo().table)
    assert solo.refusal(returning.ask_for_seat, 0) == "not_family" and solo.state["may"] == []
