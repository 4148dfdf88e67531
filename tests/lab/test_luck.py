"""Taking the luck of later hands out of a match."""

import json
from random import Random

import pytest

from pukka.lab.intervals import Mean
from pukka.lab.luck import luck
from pukka.rules.cards import BY_NAME
from pukka.rules.deal import Deal
from pukka.rules.listing import legal_moves
from pukka.rules.presets import CASSINO, SEEP
from support.command import complaint, run


def played(rules, deck):
    """A deal in which each seat makes its first legal move."""
    deal = Deal.start(rules, 1, tuple(deck))
    while not deal.over:
        deal = deal.play(next(legal_moves(deal.position)))
    return deal


def shuffled(rules, seed):
    return Random(seed).sample(rules.pack, len(rules.pack))


def test_luck_averages_zero_even_for_players_whom_the_networks_do_not_expect():
    mean = Mean()
    for seed in range(60):
        mean.add(luck(played(CASSINO, shuffled(CASSINO, seed)), 0, str(seed)))
    assert abs(mean.value) < mean.ci95 < mean.deviation / 3 and mean.deviation > 0.5


def test_a_side_that_is_dealt_the_scoring_cards_is_lucky_and_its_rival_as_unlucky():
    prizes = [BY_NAME[name] for name in ("10D", "2S", "AS", "AH", "AD", "AC")]
    deck = [card for card in shuffled(CASSINO, 0) if card not in prizes]
    for place, card in zip((12, 13, 20, 21, 28, 29), prizes, strict=True):
        deck.insert(place, card)
    deal = played(CASSINO, deck)
    assert luck(deal, 0, "seed") == -luck(deal, 1, "seed") > 1


def test_four_player_seep_has_no_later_hands():
    deck = sorted(shuffled(SEEP, 0), key=lambda card: card != BY_NAME["KS"])
    assert luck(played(SEEP, deck[-8:] + deck[:-8]), 0, "seed") == 0


def test_the_arena_reports_both_means_and_keeps_the_luck_in_its_file(tmp_path):
    match = "arena", "cassino", "beginner", "random", "--pairs", 3, "--seed", 1, "--workers", 1
    saved = *match, "--json", "--save", tmp_path / "match.jsonl"
    first, again = (json.loads(run(*saved, "--without-luck").stdout) for _ in range(2))
    plain = json.loads(run(*saved).stdout)
    assert first == again and first["mean"] != first["raw_mean"]
    assert plain["mean"] == plain["raw_mean"] == pytest.approx(first["raw_mean"])
    assert "two sides" in complaint(run(*match, "--without-luck", "--set", "players=3"))
