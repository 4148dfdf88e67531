import pukka
from pukka.engine import prepare
from pukka.engine.analysis import analyse
from pukka.engine.beliefs import Belief
from pukka.engine.lines import deal_of
from pukka.rules.cards import BY_NAME, ordered


def late(**known):
    return pukka.position("cassino", "9D 2H", "9H 5C", captured=["AS 2S", "10D 10H"], **known)


def test_cards_that_nobody_remembers_are_dealt_anew_for_each_sample():
    prepare()
    view, places = late(stock=8), set()
    samples = Belief(view, 0).sample(200)
    for sample in samples:
        deal = deal_of(view, sample)
        parts = (*deal.hands, *deal.captured, deal.stock, deal.table.cards)
        assert ordered(sum(parts, ())) == view.rules.pack
        points = [sum(view.rules.card_points[card] for card in side) for side in deal.captured]
        assert sample["points"][:2].tolist() == points
        places |= {place for place, cards in enumerate(parts) if BY_NAME["AH"] in cards}
    assert places == {1, 2, 3, 4}
    assert set(samples["last_taker"]) == {0, 1}


def test_an_ending_with_such_cards_is_not_called_exact():
    assert not analyse(late(stock=0, last_taker=1), iterations=200).exact
