"""Each fact that the coach states is checked the slow way: by listing moves and playing them."""

from collections import Counter
from dataclasses import replace
from itertools import islice
from random import Random

import pytest

import pukka
from pukka.coach.english import SENTENCES, sentence
from pukka.coach.facts import facts, reasons
from pukka.coach.hints import gifts
from pukka.rules.cards import BY_NAME, RANKS, names
from pukka.rules.knowledge import unseen
from pukka.rules.listing import legal_moves
from pukka.rules.position import Position
from pukka.rules.table import Table
from support.games import VARIANTS, label, random_deal


class Truth:
    """What a move does, read from the deal that it makes."""

    def __init__(self, match, move):
        self.rules, self.move, self.before = match.rules, move, match.deal
        self.seat = match.to_move
        self.side = self.rules.side(self.seat)
        self.after = match.deal.play(move)
        self.hidden = () if self.after.over else unseen(match.view(self.seat))
        self.won = set(self.after.captured[self.side]) - set(self.before.captured[self.side])
        self.kept = [card for card in self.before.hands[self.seat] if card != move.card]

    def takes(self, card):
        table = self.after.table
        piles = tuple(replace(pile, owners=()) for pile in table.piles)
        position = Position(self.rules, 0, (card,), Table(table.loose, piles))
        return [move for move in legal_moves(position) if move.kind == "take"]

    def takers(self, cards):
        wanted = set(cards)
        return [c for c in self.hidden if any(wanted <= set(m.cards) for m in self.takes(c))]

    def are_the_takers(self, cards, ranks, count):
        takers = self.takers(cards)
        return {RANKS[card.rank - 1] for card in takers} == set(ranks) and len(takers) == count > 0

    def race(self, counted, count, total, clinched):
        held = [card for card in self.after.captured[self.side] if card in counted]
        gained = self.won & set(counted)
        settled = total > len(counted) / 2
        return (len(gained), len(held), settled) == (count, total, clinched)

    def check(self, code, cards=(), count=0, ranks=(), total=0, value=0, suit="", **rest):
        rules, table = self.rules, self.after.table
        cards = [BY_NAME[name] for name in cards]
        pile, old = table.pile(value), self.before.table.pile(value)
        of_suit = [card for card in rules.pack if card.suit == suit]
        match code:
            case "holds":
                return cards == [c for c in self.kept if rules.value(c) == self.move.value]
            case "sweeps":
                return self.after.sweeps[self.side] == (*self.before.sweeps[self.side], count)
            case "leaves_sweep":
                return cards == list(table.cards) and self.are_the_takers(cards, ranks, count)
            case "gives_sweep":
                replies = legal_moves(self.after.position)
                takes = [m for m in replies if m.kind == "take"]
                sweeps = [RANKS[m.card.rank - 1] for m in takes if m.cards == table.cards]
                return cards == list(table.cards) and bool(set(ranks) & set(sweeps))
            case "pile_waits":
                return pile == old and not self.takers(pile.cards)
            case "no_sweep":
                return not self.takers(table.cards)
            case "wins":
                scoring = {card for card in self.won if rules.card_points[card]}
                return set(cards) == scoring and count == sum(rules.card_points[c] for c in cards)
            case "adds_cards" | "clinches_cards":
                return self.race(rules.pack, count, total, code == "clinches_cards")
            case "adds_suit" | "clinches_suit":
                return self.race(of_suit, count, total, code == "clinches_suit")
            case "primes":
                return set(cards) == {card for card in self.won if card.rank == 7}
            case "no_points":
                return not any(rules.card_points[card] for card in self.won)
            case "raises":
                return pile is None and any(rules.side(o) != self.side for o in old.owners)
            case "fixes":
                return pile.fixed and not old.fixed
            case "idle":
                return not self.won
            case "gathers":
                [key] = [card for card in self.kept if [str(card)] == rest["with"]]
                built = table.pile(self.move.value).cards
                takes = [set(move.cards) for move in self.takes(key)]
                return len(built) == count and any(set(built) <= cards for cards in takes)
            case "feeds":
                return self.seat not in pile.owners and (self.seat + 2) % 4 in pile.owners
            case "pile_open":
                return self.are_the_takers(pile.cards, ranks, count)
            case "pile_safe":
                return not self.takers(pile.cards)
            case "exposes":
                return self.are_the_takers(cards, ranks, count)
            case "keeps":
                return cards[0] in self.after.hands[self.seat]
            case "guards" | "out_of_reach":
                return cards[0] in table.cards and not self.takers(cards)
            case "last_take":
                return self.takes_last(cards[0])
            case "sheds":
                return cards == [self.move.card] and not rules.card_points[cards[0]]
            case "sets_up":
                later = replace(self.before.position, hand=tuple(self.kept), table=table)
                takes = (m for m in legal_moves(replace(later, stage="play")) if m.kind == "take")
                return any([str(m.card)] == rest["with"] and cards[0] in m.cards for m in takes)

    def takes_last(self, card):
        """Held to the end, the card takes on the deal's last play, whatever the others do."""
        deal, rng = self.after, Random(0)
        while sum(map(len, deal.hands)) > 1:
            rank = [m for m in legal_moves(deal.position) if m.card.rank != card.rank]
            twins = [m for m in legal_moves(deal.position) if m.card != card and not m.cards]
            deal = deal.play(rng.choice(rank or twins))
        return any(m.kind == "take" and m.card == card for m in legal_moves(deal.position))


def test_every_stated_fact_is_true_and_every_kind_is_stated():
    stated = Counter()
    for variant in VARIANTS:
        for seed in range(2):
            rng = Random(seed)
            for match in list(random_deal(variant, seed))[:-1]:
                view = match.view(match.to_move)
                if len(view.table.loose) > 9:
                    continue  # listing every reply would take too long
                moves = list(islice(view.legal_moves(), 50))
                move, rival = rng.choice(moves), rng.choice(moves)
                truth = Truth(match, move)
                for fact in [*facts(view, move, rival), *gifts(view, move).values()]:
                    where = f"{label(variant)}: {view}, {move}: {fact}"
                    assert truth.check(fact.code, **fact.details), where
                    assert "None" not in sentence(fact.code, fact.details)
                    stated[fact.code] += 1
    assert set(stated) == set(SENTENCES)


@pytest.mark.parametrize("variant", VARIANTS, ids=label)
def test_no_sweep_on_offer_goes_unmentioned(variant):
    for match in list(random_deal(variant, 5))[:-2]:
        view = match.view(match.to_move)
        for move in islice(view.legal_moves(), 2 if len(view.table.loose) < 6 else 0):
            truth = Truth(match, move)
            last = sum(map(len, truth.after.hands)) + len(truth.after.stock) == 1
            scores = move.card is not None and view.rules.sweep_value(move.card, last=last)
            offered = bool(scores and truth.takers(truth.after.table.cards))
            assert (None in gifts(view, move)) == offered, f"{view}, {move}"


def test_a_reason_reads_as_a_sentence():
    view = pukka.position("seep", hand="KD 4H 9C 9D", table="KH 4C 5D")
    first, *_ = reasons(view, view.check("take KD KH"), view.check("take 4H 4C"), worse=True)
    assert sentence(first.code, first.details) == (
        "leaves 4C 5D: any 9 would sweep, and 2 are unseen"
    )


def test_facts_need_no_listing_on_a_crowded_table():
    loose = [card for card in BY_NAME.values() if card.rank < 11 and str(card) != "10S"]
    view = pukka.position("cassino", hand="10S KH", table=" ".join(names(loose)))
    exposure, _ = facts(view, view.check("trail KH"))
    assert exposure.details == {"cards": ["KH"], "ranks": ["K"], "count": 3}
