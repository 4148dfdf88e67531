"""Devices that keep a copy of a person's record, and sync it through a server."""

import json
from pathlib import Path
from random import Random

import pytest

import pukka
from pukka.club.archive import format, syncing
from pukka.club.archive.exporting import export_archive
from pukka.club.archive.importing import import_archive
from pukka.club.coaching import challenges, progress, reviews, uploads
from pukka.club.coaching.review_job import keep_study
from pukka.club.people import (
    deletion,
    devices,
    joining,
    pads,
    personal_link,
    profiles,
    results,
    rules_cards,
)
from pukka.club.play import moves, seats, take_backs
from pukka.club.runtime.rows import MatchResult, Practised
from pukka.club.runtime.storage import Add, Update
from support.club import play_until
from support.games import play_out
from support.syncing import Phone, record_of

FIRST_FORMAT = (Path(__file__).with_name("samples") / "archive-1.json").read_bytes()
[STUDY] = json.loads(FIRST_FORMAT)["games"][0]["studies"]
PAD = {"format": 1, "rules": "seep", "options": {}, "names": list("ABCD"), "dealer": 0, "deals": []}
PAD |= {"draft": None}
DAILY = "2027-01-15-cassino"


@pytest.fixture
def asha(any_house):
    """On a laptop that keeps no copy."""
    return any_house.person("Asha")


@pytest.fixture
def phone(asha):
    phone = Phone(asha)
    yield phone
    phone.house.close()


def open_games(person):
    return [person.at(table["id"]) for table in person.profile["tables"]]


def history(person):
    return person(results.read_history)["results"]


def play(player, times, choice=0):
    for _ in range(times):
        player(moves.leave_score_sheet)
        if (state := player.state)["status"] != "over":
            player(moves.move, state["turn"], state["legal"]["moves"][choice])
    return player


def practise(person, item, kind="lesson"):
    house = person.house
    row = Practised(person.device, kind, item, 1.0, house.clock.now())
    house.call(house.storage.write(Add(row)))


def test_a_game_begun_on_the_train_goes_on_at_the_laptop_and_back(asha, phone):
    phone.luck = lambda _: "lost"
    assert phone.sync() == "synced"  # there is nothing to wait for
    here = play(phone.solo(deals=2), 3)
    assert phone.sync() == "waiting"
    phone.luck = lambda _: "arrives"
    assert phone.sync() == "synced"
    [there] = open_games(asha)
    assert there.state["view"] == here.state["view"]

    view = play(there, 25).state["view"]
    assert phone.sync() == "synced"
    [again] = open_games(phone)
    assert again.state["view"] == view and again.table.startswith(here.table)
    play_until([again])
    phone.sync()
    assert not open_games(asha) and [result["marks"] for result in history(asha)] == [[]]
    phone.luck = lambda _: "lost"
    phone.reopen()
    assert phone.sync() == "synced"


def test_a_browser_that_has_lost_its_store_gets_everything_back(asha, phone):
    phone(profiles.open_profile, name="Asha K", face="owl")
    phone(import_archive, FIRST_FORMAT)
    phone(rules_cards.save_card, "Nani's", "seep", {"max_piles": 2})
    phone(pads.keep_pad, "one", PAD, 0)
    record = play_out(pukka.Game("cassino", seed=1), pukka.bot("random", seed=1)).record()
    phone(uploads.upload_game, json.dumps(record).encode())
    put_away = play(phone.solo(), 2)
    phone(profiles.unlist_table, put_away.table)
    play_until(family_match(asha))
    assert phone.sync() == "synced"

    emptied = Phone(asha)
    assert emptied.sync() == "synced"
    assert (whole := record_of(emptied)) == record_of(phone) == record_of(asha)
    assert all(whole.values()) and whole["looks"] == ("Asha K", "owl")
    assert "family" in [result["mode"] for result in history(emptied)]
    assert len(open_games(emptied)) == len(open_games(phone))
    emptied.house.close()


def test_deals_entered_on_two_copies_of_a_pad_are_both_kept(asha, phone):
    phone(pads.keep_pad, "one", PAD, 0), phone.sync()
    for dealer, person in enumerate((asha, phone), 1):
        person(pads.keep_pad, "one", PAD | {"dealer": dealer}, 1)
    assert phone.sync() == "synced" and record_of(phone) == record_of(asha)
    assert sorted(each["pad"]["dealer"] for each in asha(pads.list_pads)["pads"]) == [1, 2]


def family_match(asha):
    table = asha.host("cassino", ["human", "human"], deals=1)
    seated = [asha.sit(table.table, 0), asha.house.person().sit(table.table, 1)]
    seated[0](seats.start_play)
    return seated


def test_a_review_made_after_its_game_was_synced_follows_it(asha, phone):
    play_until([player := phone.solo(deals=1)])
    game = player(reviews.open_game, 1)["id"]
    phone.sync()
    phone.house.call(phone.house.storage.write(*keep_study(game, STUDY)))
    phone.sync()
    assert len(asha(progress.show_progress)["reviews"]) == 1


def test_a_device_that_was_offline_does_not_undo_a_deletion(asha, phone):
    play_until([phone.solo(deals=1)])
    play(phone.solo(), 2)
    phone(rules_cards.save_card, "Ours", "seep")
    phone(pads.keep_pad, "one", PAD, 0)
    record = play_out(pukka.Game("cassino", seed=1), pukka.bot("random", seed=1)).record()
    phone(uploads.upload_game, json.dumps(record).encode())
    phone.sync()

    asha(deletion.delete_result, history(asha)[0]["id"])
    open_games(asha)[0](deletion.delete_table)
    asha(rules_cards.drop_card, asha.profile["cards"][0]["id"])
    asha(pads.delete_pad, "one")
    asha(uploads.delete_upload, asha(uploads.list_uploads)["uploads"][0]["id"])
    play(open_games(phone)[0], 2)
    for message in list(phone.sent):
        phone.repeat(message)
    assert phone.sync() == "synced"
    for person in (asha, phone):
        assert [name for name, held in record_of(person).items() if held] == ["looks"]


def test_what_is_saved_or_loaded_again_after_its_deletion_stays(asha, phone):
    play_until([phone.solo(deals=1)])
    phone(rules_cards.save_card, "Ours", "seep")
    file = json.dumps(phone(export_archive)).encode()
    phone.sync()
    asha(deletion.delete_result, history(asha)[0]["id"])
    asha(rules_cards.save_card, "Ours", "cassino")
    phone.sync()
    assert not history(phone) and [card["rules"] for card in phone.profile["cards"]] == ["cassino"]

    phone(import_archive, file)
    phone(rules_cards.save_card, "Ours", "seep")
    phone.sync()
    assert len(history(asha)) == 1 and [card["rules"] for card in asha.profile["cards"]] == ["seep"]
    asha(deletion.delete_result, history(asha)[0]["id"])
    phone.sync()
    assert not history(phone)


def test_deleting_one_fork_keeps_the_other_everywhere(asha, phone):
    here = play(phone.solo(), 2)
    phone.sync()
    view = play(open_games(asha)[0], 2, -1).state["view"]
    play(here, 2)
    phone.sync()
    assert len(open_games(phone)) == len(open_games(asha)) == 2
    here(deletion.delete_table)
    phone.sync()
    for person in (asha, phone):
        assert [game.state["view"] for game in open_games(person)] == [view]


def test_deleting_the_profile_wipes_a_copy_but_losing_the_cookie_does_not(asha, phone):
    play_until([phone.solo(deals=1)])
    phone.sync()
    phone.at_server.cookie, own = "a new cookie", phone.at_server.cookie
    assert phone.sync() == "synced" and len(history(phone)) == len(history(phone.at_server)) == 1

    phone.at_server.cookie = own
    phone.sync()
    asha(deletion.delete_profile)
    assert phone.sync() == "wiped" and phone.sync() == "synced"
    assert not history(phone) and not history(phone.at_server) and phone.profile["name"] is None


def test_a_copy_that_is_signed_out_to_make_room_keeps_its_play(asha, phone, monkeypatch):
    monkeypatch.setattr(joining, "MOST_SIGNED_IN", 1)
    phone.sync()
    play_until([phone.solo(deals=1)])
    (tablet := asha.house.person())(personal_link.use_link, code := asha.link())
    monkeypatch.undo()
    assert phone.at_server.refusal(devices.show_access) == "no_profile"
    phone.at_server.cookie = "a new cookie"
    assert phone.sync() == "synced" and len(history(phone)) == 1 and not history(tablet)
    phone.at_server(personal_link.use_link, code)
    assert len(history(tablet)) == 1


def test_a_copy_that_its_owner_signs_out_is_wiped(asha, phone):
    play_until([phone.solo(deals=1)])
    phone.sync()
    asha(devices.sign_out, phone.at_server(devices.show_access)["devices"][0]["id"])
    phone.at_server.cookie = "a new cookie"
    assert phone.sync() == "wiped" and not history(phone) and len(history(asha)) == 1


def test_the_latest_name_wins_whatever_the_clocks_say(asha, phone):
    phone.house.clock.time -= 10**8
    for person, name in ((phone, "Zoya"), (asha, "Asha"), (phone, "Anu")):
        phone.sync()
        person(profiles.open_profile, name=name)
        phone.sync()
        assert asha.profile["name"] == phone.profile["name"] == name


def test_a_daily_deal_played_offline_enters_the_servers_list(asha, phone, monkeypatch):
    monkeypatch.setattr("pukka.coach.challenges.DAILY_LEVEL", "random")
    ravi = asha.house.person("Ravi")
    for person in (phone, ravi):
        play_until([person.at(person(challenges.attempt_challenge, DAILY, "Someone")["table"])])
    phone.sync()
    listed = ravi(challenges.show_challenge, DAILY)["players"]
    assert sorted(each["name"] for each in listed) == ["Asha", "Ravi"]


def test_results_of_the_first_release_are_not_doubled(asha, phone):
    play_until([phone.solo(deals=1)])
    phone.sync()
    for house in (asha.house, phone.house):
        house.call(house.storage.write(Update(MatchResult, {"match": 1}, {"game": None})))
    phone.sent.clear()
    assert phone.sync() == "synced" and len(phone.sent) == 1 and len(history(asha)) == 1


def test_much_goes_in_bounded_batches_and_then_nothing_new_costs_little(house, monkeypatch):
    monkeypatch.setattr(syncing, "MOST_LISTED", 40)
    asha = house.person("Asha")
    for number in range(300):
        practise(asha, f"step{number}")
    phone = Phone(asha)
    assert phone.sync() == "synced" and record_of(phone) == record_of(asha)
    asked = [json.loads(body)["keys"] for path, body in phone.sent if path.endswith("download")]
    assert max(map(len, asked)) == syncing.MOST_KEYS and sum(map(len, asked)) == 301
    phone.reopen()
    phone.traffic = 0
    assert phone.sync() == "synced" and phone.traffic < 2000
    phone.house.close()


def test_a_damaged_batch_is_refused_whole_and_holds_up_nothing_else(asha, phone):
    phone(rules_cards.save_card, "Ours", "seep")
    play_until([phone.solo(deals=1)])
    phone.house.call(
        phone.house.storage.write(Update(MatchResult, {"match": 1}, {"scores": [99, 0]}))
    )
    batch = json.dumps(phone(export_archive)).encode()
    assert asha.refusal(syncing.take, batch) == "damaged_archive" and not asha.profile["cards"]
    assert phone.sync() == "waiting"
    assert asha.profile["cards"] and not history(asha) and history(phone)


def test_a_device_that_is_a_release_behind_loses_nothing(asha, phone):
    play_until([asha.solo(deals=1)]), play_until([phone.solo(deals=1)])
    deliver = phone._deliver

    async def from_a_newer_server(path, body):
        status, answer = await deliver(path, body)
        return status, answer | ({"format": format.FORMAT + 1} if "format" in answer else {})

    phone._deliver = from_a_newer_server
    phone.sync()
    assert (len(history(asha)), len(history(phone))) == (2, 1)
    phone._deliver = deliver  # it has been updated
    assert phone.sync() == "synced" and record_of(phone) == record_of(asha)


class Story:
    """Three devices do anything, and what really happened is noted."""

    def __init__(self, house, seed):
        self.rng, self.asha = Random(seed), house.person("Asha")
        self.phones = [Phone(self.asha, self.luck) for _ in range(3)]
        self.finished, self.deleted, self.with_known_cards = set(), set(), set()

    def luck(self, _):
        return self.rng.choices(["arrives", "lost", "unanswered"], [12, 1, 1])[0]

    def step(self):
        rng, phone = self.rng, self.rng.choice(self.phones)
        phone.house.clock.time = rng.uniform(1e9, 2e9)
        acts = {self.play: 8, self.undo: 2, self.finish: 3, self.delete: 1, self.others: 2}
        acts |= {Phone.sync: 9, Phone.reopen: 1, self.repeat: 2}
        rng.choices(list(acts), list(acts.values()))[0](phone)

    def game_of(self, phone):
        games = open_games(phone)
        return self.rng.choice(games) if games and self.rng.random() < 0.9 else phone.solo(deals=1)

    def play(self, phone, times=1):
        game, before = self.game_of(phone), self.results(phone)
        play(game, times, self.rng.choice([0, -1]))
        for moment, name in self.results(phone).items() - before.items():
            self.finished.add(moment)
            self.with_known_cards |= {moment} if name in before.values() else set()

    def finish(self, phone):
        self.play(phone, 24)

    def undo(self, phone):
        if "undo" in (game := self.game_of(phone)).state["may"]:
            game(take_backs.undo, game.state["turn"])

    def delete(self, phone):
        if (past := history(phone)) and self.rng.random() < 0.5:
            phone(deletion.delete_result, (result := self.rng.choice(past))["id"])
            self.deleted.add(result["finished"])
        else:
            self.game_of(phone)(deletion.delete_table)

    def others(self, phone):
        word = self.rng.choice(["Ours", "Nani's"])
        match self.rng.randrange(5):
            case 0:
                phone(rules_cards.save_card, word, self.rng.choice(["seep", "cassino"]))
            case 1:
                phone(rules_cards.drop_card, self.rng.randrange(1, 4))
            case 2:
                phone(profiles.open_profile, name=word)
            case 3:
                revision = sum(
                    pad["revision"] for pad in phone.profile["pads"] if pad["id"] == "one"
                )
                phone(pads.keep_pad, "one", PAD | {"dealer": self.rng.randrange(4)}, revision)
            case 4:
                practise(phone, word)

    def repeat(self, phone):
        if phone.sent:
            phone.repeat(self.rng.choice(phone.sent))

    def results(self, person):
        games = person(export_archive)["games"]
        return {game["result"]["finished"]: game["id"] for game in games if game["result"]}


@pytest.mark.parametrize("seed", range(8))
def test_three_devices_on_a_bad_line_with_wrong_clocks_always_end_equal(house, seed):
    story = Story(house, seed)
    for _ in range(70):
        story.step()
    for phone in story.phones * 2:
        phone.luck = lambda _: "arrives"
        assert phone.sync() == "synced"

    for phone in story.phones:
        assert record_of(phone) == record_of(story.asha)
    past, games = history(story.asha), story.results(story.asha)
    assert sorted(result["finished"] for result in past) == sorted(story.finished - story.deleted)
    counted = [result["finished"] for result in past if "replayed" not in result["marks"]]
    assert len({games[moment] for moment in counted}) == len(counted)
    assert story.finished and not story.with_known_cards & set(counted)
    for phone in story.phones:
        phone.house.close()
