import pytest

import pukka
from support.games import VARIANTS, label, play_out, random_deal

BOT = pukka.bot("random", seed=1)


@pytest.mark.parametrize("variant", VARIANTS, ids=label)
def test_a_game_from_a_view_shows_that_view_and_replays_its_moves(variant):
    for turn, match in list(enumerate(random_deal(variant, 3)))[:-1:7]:
        view = match.view([*range(match.rules.players), None][turn % (match.rules.players + 1)])
        game = pukka.Game.from_view(view, seed=turn)
        assert game.view(view.seat) == view
        assert pukka.Game.from_record(game.record()).view(view.seat) == view


def test_the_seed_alone_decides_the_unseen_cards():
    view = pukka.Game("cassino", seed=1).view(0)
    hands = [pukka.Game.from_view(view, seed=seed).view(1).hand for seed in (1, 1, 2, None)]
    assert hands[0] == hands[1] and len(set(hands)) == 3


def test_a_later_deal_keeps_the_score_and_plays_to_the_end_of_the_match():
    real = play_out(pukka.Game("cassino", seed=2), BOT, deals=2)
    game = pukka.Game.from_view(real.view(1), seed=1)
    assert game.view(1) == real.view(1)
    (last,) = play_out(game, BOT).deals
    assert game.scores == [sum(pair) for pair in zip(real.scores, last.points, strict=True)]
    assert pukka.Game.from_view(game.view(0)).view(0) == game.view(0)
    with pytest.raises(pukka.RecordError, match="earlier deals"):
        game.record()


def test_a_written_position_is_refused():
    with pytest.raises(pukka.RulesError, match="written position"):
        pukka.Game.from_view(pukka.position("cassino", "9D 2H", "9H 5C"))
