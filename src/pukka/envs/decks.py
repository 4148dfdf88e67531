"""Card orders for OpenSpiel, whose states are histories, drawn so that no deal is void."""

from collections import Counter
from functools import lru_cache
from itertools import islice
from math import comb

from pukka.rules.cards import Card, Cards, ordered, without
from pukka.rules.deal import Deal, void_floor, void_hand
from pukka.rules.options import FLOOR_SIZE, Rules
from pukka.rules.schedule import packets

DECIDING = 4  # the cards whose ranks can void a deal: the caller's first hand, or else the floor


def chances(rules: Rules, drawn: Cards) -> list[tuple[int, float]]:
    """Each card that may be drawn next and its chance, given that the deal will not be void.

    The deciding cards are drawn first, so a shuffle never has to start again.
    """
    odds = {card: _good(rules, (*drawn, card)) for card in without(rules.pack, drawn)}
    total = sum(odds.values())
    return [(int(card), chance / total) for card, chance in odds.items() if chance]


def deck_of(rules: Rules, drawn: Cards) -> Cards:
    """The deck, given the order in which its cards were drawn."""
    cut = len(drawn) - _first_deciding(rules)
    return drawn[cut:] + drawn[:cut]


def draws_of(rules: Rules, deck: Cards) -> Cards:
    cut = _first_deciding(rules)
    return deck[cut:] + deck[:cut]


def received(deal: Deal, seat: int) -> list[Cards]:
    """The packets that have been dealt to this seat."""
    dealt = iter(deal.deck[: len(deal.deck) - len(deal.stock)])
    given = [(to, ordered(islice(dealt, size))) for to, size in packets(deal.rules, deal.dealer)]
    return [cards for to, cards in given if to == seat and cards]


def _first_deciding(rules: Rules) -> int:
    return 0 if rules.calls else rules.players * rules.first_hand


def _good(rules: Rules, drawn: Cards) -> float:
    """In proportion to the chance of a good deal, among draws of this length."""
    if len(drawn) <= DECIDING:
        return _ways(rules, ordered(_stand_in(rules, card) for card in drawn))
    return _clear_floor(rules, drawn)


def _stand_in(rules: Rules, card: Card) -> Card:
    """One card for all those that void a deal alike."""
    return card if card in rules.never_face_up else Card(card | 3)


@lru_cache(maxsize=1 << 14)
def _ways(rules: Rules, drawn: Cards) -> float:
    """How many ways there are to draw the other deciding cards, each by its chance to be good."""
    if len(drawn) == DECIDING:
        void = void_hand(rules, drawn) if rules.calls else void_floor(rules, drawn)
        return 0 if void else _clear_floor(rules, drawn)
    left = Counter(_stand_in(rules, card) for card in rules.pack) - Counter(drawn)
    return sum(count * _ways(rules, ordered((*drawn, card))) for card, count in left.items())


def _clear_floor(rules: Rules, drawn: Cards) -> float:
    """The chance that no card that must not be turned up will be on the floor."""
    start = rules.players * rules.first_hand - _first_deciding(rules)
    floor = drawn[start : start + FLOOR_SIZE]
    if any(card in rules.never_face_up for card in floor):
        return 0
    barred, left = len(without(rules.never_face_up, drawn)), len(rules.pack) - len(drawn)
    return comb(left - (FLOOR_SIZE - len(floor)), barred) / comb(left, barred)
