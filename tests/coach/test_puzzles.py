from collections import Counter
from dataclasses import replace
from itertools import pairwise

import pytest
from review import minimax

from pukka.coach.endings import is_possible, layouts
from pukka.coach.exercises import PuzzleMove
from pukka.coach.mining import ending_in, middles_in, self_play
from pukka.coach.moments import Moment, moments
from pukka.coach.puzzles import collection
from pukka.coach.verdicts import judge
from pukka.rules.notation import read_move
from pukka.rules.presets import PRESETS
from pukka.rules.record import Notes, write
from support.games import random_deal


def check_in_full(puzzle):
    """Solves each possible deal without the engine that found the puzzle."""
    match = puzzle.match
    answer, side = match.view(match.to_move).check(puzzle.line[0]), match.to_move % 2
    [past] = moments(write(replace(match, deal=match.deal.play(answer)), Notes()))
    gaps = []
    for laid in layouts(match.deal):
        moves = match.view(match.to_move).legal_moves()
        leads = {move: minimax(laid.play(move), side) for move in moves}
        if is_possible(laid, past):
            gaps.append(leads.pop(answer) - max(leads.values()))
    assert min(gaps) == puzzle.gap


@pytest.mark.parametrize("name", PRESETS)
def test_endings_have_one_best_move_wherever_the_unseen_cards_lie(name):
    puzzles = [each for each in collection().values() if each.rules == name and each.is_ending]
    puzzles.sort(key=lambda puzzle: len(puzzle.line))
    assert len(puzzles) == 12
    for puzzle in puzzles:
        deal = puzzle.match.deal
        for move in puzzle.line:
            deal = deal.play(read_move(move))
        assert deal.over and puzzle.gap > 0
    for puzzle in puzzles[:2]:
        check_in_full(puzzle)


def test_mining_finds_a_puzzle_whose_answer_the_referee_confirms():
    deals = (self_play(PRESETS["scopa"], 2, number) for number in range(99))
    check_in_full(next(puzzle for deal in deals for puzzle in ending_in(deal)))


@pytest.mark.parametrize("name", ["cassino", "seep"])
def test_the_main_games_have_hundreds_at_every_grade_and_in_the_middle_of_a_deal(name):
    puzzles = [puzzle for puzzle in collection().values() if puzzle.rules == name]
    grades = Counter(puzzle.level for puzzle in puzzles)
    assert list(grades) == ["casual", "strong", "expert"] and min(grades.values()) >= 20
    assert len(puzzles) >= 200 and sum(len(puzzle.moves) < 36 for puzzle in puzzles) >= 100
    for puzzle in puzzles[::10]:
        puzzle.match.view(puzzle.match.to_move).check(puzzle.line[0])


def test_in_a_puzzle_mined_from_the_middle_another_move_is_a_mistake_and_is_told_why():
    deals = (self_play(PRESETS["seep"], 3, number) for number in range(99))
    puzzle = next(puzzle for deal in deals for puzzle in middles_in(deal))
    view = puzzle.match.view(puzzle.match.to_move)
    other = next(move for move in view.legal_moves() if str(move) != puzzle.line[0])
    assert judge(view, other, seed=7).mistake
    right, wrong = (PuzzleMove(puzzle).attempt(move) for move in (None, other))
    assert (right.right, wrong.right) == (True, False)
    assert right.comment["reasons"] and wrong.comment["reasons"]


def test_a_layout_that_a_throw_has_ruled_out_is_not_possible():
    ruled_out = 0
    for seed in range(3):
        matches = list(random_deal(("seep", {}), seed))[:-6]
        past = [Moment(match, after.last_move[1]) for match, after in pairwise(matches)]
        now = past[-1].match.deal
        verdicts = {laid.hands: is_possible(laid, past) for laid in layouts(now)}
        assert verdicts[now.hands]
        ruled_out += not all(verdicts.values())
    assert ruled_out
