"""How the arena seats its players, and what they get to see."""

import json
from collections import defaultdict

import pytest

import pukka
from pukka.engine.solver import solve
from pukka.lab.arena import Arena
from pukka.lab.greedy import Greedy
from pukka.lab.players import Player, read_side
from pukka.rules.match import Match
from pukka.rules.presets import LARGEST, PRESETS, rules_for
from pukka.rules.shuffle import seeded
from support.extras import extra
from support.programs import command

SEEP = PRESETS["seep"]


def spy(name, seen):
    """A beginner that notes its first view of each deal."""

    class Spy:
        def __init__(self, seed):
            self.bot, self.told = pukka.bot("beginner", seed=seed), False

        def choose(self, view):
            if not self.told:
                self.told = True
                seen.append((name, view))
            return self.bot.choose(view)

    return Player(name, Spy)


def test_a_pair_is_one_shuffle_with_the_sides_swapped():
    seen = []
    a, b = (spy("a1", seen), spy("a2", seen)), (spy("b1", seen), spy("b2", seen))
    arena, leaders, hands = Arena(SEEP, a, b, seed=1), [], set()
    for number in range(4):
        seen.clear()
        arena.play(range(number, number + 1))
        first, second = seen[:4], seen[4:]
        assert [view.hand for _, view in first] == [view.hand for _, view in second]
        assert "".join(name[0] for name, _ in seen) == "ababbaba"
        assert [name[1] for name, _ in first] == [name[1] for name, _ in second]
        leaders.append(first[0][0])
        hands.add(first[0][1].hand)
    assert sorted(leaders) == ["a1", "a1", "a2", "a2"]
    assert len(hands) == 4


@pytest.mark.parametrize(
    "rules", [*PRESETS.values(), rules_for("cassino", players=3, deals=1)], ids=lambda r: r.name
)
def test_a_bot_draws_level_with_itself_and_never_sees_a_match_end(rules):
    seen = []
    side = (spy("same", seen),)
    for pair in Arena(rules, side, side, seed=2).play(range(2)):
        assert len(pair) == rules.sides
        assert sum(deal.margin for deal in pair) == 0
        plays = len(rules.pack) - 4 + rules.calls
        assert [deal.a.moves + deal.b.moves for deal in pair] == [plays] * rules.sides
    for _, view in seen:
        assert (view.rules.deals, view.rules.lead, view.rules.target) == (None, None, LARGEST)


def test_no_process_sees_two_hands_of_one_shuffle(tmp_path):
    side = read_side(f"cmd:{command('log', tmp_path / 'log')}", SEEP)
    Arena(SEEP, side, side, seed=1).play(range(2))
    seats = defaultdict(list)
    for line in (tmp_path / "log").read_text().splitlines():
        request = json.loads(line)
        seats[request["pid"]].append((request["view"]["dealer"], request["view"]["seat"]))
    assert len(seats) == 8
    for sat in seats.values():
        assert sorted(dealer for dealer, _ in set(sat)) == [0, 1]
        assert len(sat) <= 2 * 13


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Beginner", ["beginner"]),
        ("expert+casual", ["expert", "casual"]),
        ("expert@0.02s+ismcts@4000", ["expert@0.02s", "ismcts@4000"]),
        ("cmd:./c++/Bot --fast", ["cmd:./c++/Bot --fast"]),
        ("expert+cmd:./a+b", ["expert", "cmd:./a+b"]),
        ("cmd:./bot+expert@50", ["cmd:./bot", "expert@50"]),
        ("cmd:./one+cmd:./two", ["cmd:./one", "cmd:./two"]),
    ],
)
def test_reading_a_side(text, names):
    assert [player.name for player in read_side(text, SEEP)] == names


def test_a_bots_own_budget_replaces_the_matchs():
    own, shared = read_side("ismcts@40+ismcts", SEEP, seconds=0.5)
    assert own.make.keywords == {"seconds": None, "iterations": 40}
    assert shared.make.keywords == {"seconds": 0.5, "iterations": None}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("exprt", "no bot called 'exprt'"),
        ("expert+", "no bot called ''"),
        ("random+random+random", "a side has two seats"),
        ("cmd: ", "Write the program after cmd:"),
        ("expert@fast", "After @ give seconds"),
        ("expert@0", "iterations must be"),
        ("expert@nans", "seconds must be"),
    ],
)
def test_a_bad_side_is_explained(text, message):
    with pytest.raises(pukka.RulesError, match=message):
        read_side(text, SEEP)


@pytest.mark.parametrize(
    ("hand", "table", "best"),
    [
        ("7S 5H", "7D 5C KS QS", "take 7S 7D"),  # the richest take
        ("7S KH", "3C 4C 7H KS", "take 7S 7H"),
        ("5H 4H", "5D 4S 6C", "take 4H 4S"),  # the diamond would leave 4 + 6 to a king
        ("2H QH", "3C 4S", "trail QH"),  # the two would leave 2 + 3 + 4 to a queen
        ("7H 3H", "3D 4S", "take 7H 3D 4S"),  # a sweep
        ("7D 6H JC", "KS QS", "trail JC"),  # its poorest card
    ],
)
def test_greedy_takes_the_most_and_leaves_no_sweep(hand, table, best):
    view = pukka.position("scopone", hand=hand, table=table)
    assert {str(Greedy(seed, None, None).choose(view)) for seed in range(5)} == {best}


@pytest.mark.slow
@pytest.mark.parametrize("name", ["cassino-21", "seep", "scopa"])
def test_openspiels_bot_plays_from_a_view_and_counts_its_iterations(name):
    extra("pyspiel", "openspiel")
    rules = PRESETS[name]
    arena = Arena(rules, read_side("openspiel@3", rules), read_side("greedy", rules), seed=1)
    (pair,) = arena.play(range(1))
    for deal in pair:
        assert deal.a.moves < deal.a.iterations <= 3 * deal.a.moves
        assert deal.b.iterations == 0


@pytest.mark.slow
def test_openspiels_bot_finds_the_best_move_of_an_ending():
    extra("pyspiel", "openspiel")
    rules, filler, tried = PRESETS["cassino"], pukka.bot("random", seed=1), 0
    (player,) = read_side("openspiel@40", rules)
    for seed in range(16):
        shuffles = seeded(rules.pack, seed)
        match = Match.start(rules, 0, shuffles)
        for _ in range(45):
            match = match.play(filler.choose(match.view(match.to_move)), shuffles)
        margins = solve(match.deal)
        if max(margins.values()) - min(margins.values()) >= 4:
            move = player.make(seed=1).choose(match.view(match.to_move))
            assert margins[move] == max(margins.values())
            tried += 1
    assert tried >= 5
