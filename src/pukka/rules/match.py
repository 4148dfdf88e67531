"""A match: deals, running totals, who deals next and when it ends. Playing makes a new Match."""

from dataclasses import dataclass, replace

from pukka.rules.deal import Deal, Result, needs_redeal
from pukka.rules.errors import RulesError, quoted
from pukka.rules.moves import Move
from pukka.rules.options import Rules
from pukka.rules.scoring import sole_leader
from pukka.rules.shuffle import Shuffles
from pukka.rules.view import View


@dataclass(frozen=True)
class Standing:
    """Where a match stands between deals."""

    scores: tuple[int, ...]  # running totals, by side
    baazis: tuple[int, ...]
    dealer: int  # of the deal to come
    played: int = 0
    totals: tuple[int, ...] = ()  # the scores after the last deal, before any restart
    baazi: int | None = None  # the side that won a baazi with the last deal
    over: bool = False
    winner: int | None = None

    def after(self, rules: Rules, points: list[int]) -> "Standing":
        scores = tuple(map(sum, zip(self.scores, points, strict=True)))
        standing = replace(self, scores=scores, totals=scores, played=self.played + 1)
        if rules.lead is not None:
            return standing._count_baazi(rules, rules.lead, points)
        leader = sole_leader(scores)
        if rules.target is None:
            over = standing.played == rules.deals
        else:
            over = leader is not None and scores[leader] >= rules.target
        dealer = rules.next_seat(self.dealer)
        return replace(standing, dealer=dealer, over=over, winner=leader if over else None)

    def _count_baazi(self, rules: Rules, lead: int, points: list[int]) -> "Standing":
        scores, side = self.scores, rules.side(self.dealer)
        dealer = self.dealer if scores[side] <= scores[1 - side] else rules.next_seat(self.dealer)
        if min(points) < rules.baazi_minimum:
            won = points.index(max(points))
        elif max(scores) - min(scores) >= lead:
            won = scores.index(max(scores))
        else:
            return replace(self, dealer=dealer, baazi=None)
        baazis = tuple(count + (side == won) for side, count in enumerate(self.baazis))
        if baazis[won] == rules.baazis:
            return replace(self, baazis=baazis, baazi=won, over=True, winner=won)
        partner = (dealer + 2) % rules.players  # with two players, the same seat
        return replace(self, scores=(0, 0), baazis=baazis, baazi=won, dealer=partner)


@dataclass(frozen=True, repr=False)
class Match:
    rules: Rules
    standing: Standing
    deal: Deal  # the one in play, or the last of a match that is over
    deals: tuple[Deal, ...] = ()  # the finished ones
    # A match that was joined late has only the number of its earlier deals, and the last's score.
    missed: int = 0
    last_missed: Result | None = None

    @staticmethod
    def start(rules: Rules, dealer: int, shuffles: Shuffles) -> "Match":
        check_seat(rules, dealer, "dealer")
        nothing = (0,) * rules.sides
        return Match(rules, Standing(nothing, nothing, dealer), _deal(rules, dealer, 1, shuffles))

    @staticmethod
    def joined(view: View, deal: Deal) -> "Match":
        """The match of this view, with this deal in place of the one that it does not fully see."""
        last, over = view.previous_deal, view.to_move is None
        played = view.deal - (not over)
        totals, baazi = (last.totals, last.baazi) if last else ((), None)
        standing = Standing(
            view.scores, view.baazis, view.dealer, played, totals, baazi, over, view.winner
        )
        return Match(view.rules, standing, deal, (deal,) * over, view.deal - 1, last)

    @property
    def over(self) -> bool:
        return self.standing.over

    @property
    def to_move(self) -> int | None:
        return None if self.over else self.deal.to_move

    @property
    def deal_number(self) -> int:
        return self.missed + len(self.deals) + (not self.over)

    @property
    def last_move(self) -> tuple[int, Move]:
        """The seat and move that led here, also if they ended the deal before."""
        return (self.deal.moves or self.deals[-1].moves)[-1]

    def play(self, move: Move, shuffles: Shuffles) -> "Match":
        """The match after this move, with the next deal begun if it ended one."""
        deal = self.deal.play(move)
        if not deal.over:
            return replace(self, deal=deal)
        standing, deals = self.standing.after(self.rules, deal.points), (*self.deals, deal)
        if not standing.over:
            deal = _deal(self.rules, standing.dealer, self.deal_number + 1, shuffles)
        return replace(self, standing=standing, deal=deal, deals=deals)

    def view(self, seat: int | None) -> View:
        """What this seat, or an onlooker, may know. Every field is picked, none is left over."""
        if seat is not None:
            check_seat(self.rules, seat, "seat")
        deal, standing = self.deal, self.standing
        return View(
            rules=self.rules,
            seat=seat,
            to_move=self.to_move,
            dealer=deal.dealer,
            hand=() if seat is None else deal.hands[seat],
            table=deal.table,
            captured=deal.captured,
            hand_sizes=tuple(map(len, deal.hands)),
            stock=len(deal.stock),
            stage=deal.stage,
            call=deal.call,
            moves=deal.moves,
            scores=standing.scores,
            winner=standing.winner,
            baazis=standing.baazis,
            deal=self.deal_number,
            redeals=deal.redeals,
            sweep_values=deal.sweeps,
            last_taker=deal.last_taker,
            previous_deal=self._previous_deal(),
        )

    def _previous_deal(self) -> Result | None:
        if not self.deals:
            return self.last_missed
        return replace(
            self.deals[-1].result, totals=self.standing.totals, baazi=self.standing.baazi
        )


def check_seat(rules: Rules, seat: object, role: str) -> None:
    if type(seat) is not int or not 0 <= seat < rules.players:
        raise RulesError(f"The {role} must be from 0 to {rules.players - 1}, not {quoted(seat)}.")


def _deal(rules: Rules, dealer: int, number: int, shuffles: Shuffles) -> Deal:
    redeals = 0
    while needs_redeal(rules, deck := shuffles(number, redeals)):
        redeals += 1
    return Deal.start(rules, dealer, deck, redeals)
