"""The lines that explain a move are legal, and their accounts add up to the referee's score."""

from itertools import islice
from statistics import fmean

import pytest

from pukka.engine.accounts import Accounts
from pukka.engine.analysis import analyse
from pukka.engine.encoding import decode_move
from pukka.engine.lines import deal_of, lines_after
from support.games import VARIANTS, label, random_deal

SAMPLES = 4


def accounted(view, accounts):
    """The gap between the two moves, added up over every source."""
    sources = [accounts.points(view.rules.pack), accounts.sweep_points(range(53))]
    sources += [contest.points for contest in accounts.contests.values()]
    return sum(source.size for source in sources)


@pytest.mark.parametrize("variant", VARIANTS, ids=label)
def test_the_sources_add_up_to_what_the_referee_scores(variant):
    for match in list(random_deal(variant, 3))[:-2:9]:
        view = match.view(match.to_move)
        first, *_, last = [*islice(view.legal_moves(), 20)] * 2
        lines, leads = lines_after(view, (first, last), SAMPLES, seed=1), ([], [])
        for start, rows in zip(lines.starts, lines.plays, strict=True):
            for plays, found in zip(rows, leads, strict=True):
                deal = deal_of(view, start)
                for code in filter(None, plays):
                    deal = deal.play(decode_move(code))
                own = deal.points[view.rules.side(view.seat)]
                found.append(own - (sum(deal.points) - own) / (view.rules.sides - 1))
        accounts = Accounts(view, first, last, SAMPLES, seed=1, exact=False)
        assert accounted(view, accounts) == pytest.approx(fmean(leads[0]) - fmean(leads[1]))


def test_the_account_of_a_solved_ending_is_its_exact_cost():
    costs = []
    for seed in range(6):
        match = list(random_deal(("cassino", {}), seed))[-8]
        view = match.view(match.to_move)
        best, *_, worst = analyse(view).estimates
        accounts = Accounts(view, best.move, worst.move, 1, seed=0, exact=True)
        assert accounted(view, accounts) == worst.loss
        costs.append(worst.loss)
    assert any(costs)
