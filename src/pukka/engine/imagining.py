"""Whole deals that a seat could not tell from the one that it is playing."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, islice
from random import Random

from pukka.rules.cards import Card, Cards, without
from pukka.rules.deal import Deal, needs_redeal
from pukka.rules.errors import IllegalMoveError, RulesError
from pukka.rules.knowledge import history, unseen
from pukka.rules.options import FLOOR_SIZE
from pukka.rules.schedule import packets
from pukka.rules.view import View

TRIES = 10_000


def imagined(view: View, rng: Random, first: Cards = ()) -> Deal:
    """A random deal that would have given this view. `first` is the seat's own first packet."""
    rules = view.rules
    plays = list(history(view))
    floor = (plays[0][1] if plays else view.table).loose
    if not _from_play(view, len(plays)):
        raise RulesError("This view is a written position: it has no moves to agree with.")
    for _ in range(TRIES):
        hands = _hands(view, rng)
        stock = list(without(unseen(view), chain(*hands)))
        rng.shuffle(stock)
        streams: dict[int | None, Iterator[Card]] = {None: iter(floor)}
        for seat, hand in enumerate(hands):
            played = [move.played for who, _, move in plays if who == seat]
            cards = played + list(hand)
            # A first hand of Seep comes in two packets, and only the opening play shows which.
            known = played[:1] if seat == rules.next_seat(view.dealer) else []
            if seat == view.seat and first:
                known = list(first)
            rest = list(without(cards[: rules.hand_size], known))
            rng.shuffle(rest)
            streams[seat] = chain(known, rest, cards[rules.hand_size :])
        dealt = [c for to, size in packets(rules, view.dealer) for c in islice(streams[to], size)]
        if deal := _replayed(view, (*dealt, *stock)):
            return deal
    raise RulesError(f"No deal agrees with {view}.")


def _from_play(view: View, plays: int) -> bool:
    """Whether the view's moves account for all the cards that it shows, and for the hands."""
    if plays:
        return True
    rules = view.rules
    return (
        len(view.table.loose) == FLOOR_SIZE * (view.stage != "call")
        and view.hand_sizes == (rules.first_hand,) * rules.players
        and (view.stage != "play" or not rules.calls)
        and not (view.table.piles or any(view.captured))
    )


def _hands(view: View, rng: Random) -> tuple[Cards, ...]:
    from pukka.engine.beliefs import sample_hands  # loading the engine takes a second

    if not unseen(view):
        return tuple(view.hand if seat == view.seat else () for seat in range(view.rules.players))
    return sample_hands(view, 1, rng.getrandbits(63), weighted=False)[0]


def _replayed(view: View, deck: Cards) -> Deal | None:
    if needs_redeal(view.rules, deck):
        return None
    with suppress(IllegalMoveError):
        deal = Deal.start(view.rules, view.dealer, deck, view.redeals)
        for _, move in view.moves:
            deal = deal.play(move)
        return deal
    return None
