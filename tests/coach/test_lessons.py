import pytest

from pukka.cli.advice import sentences
from pukka.coach.exercises import LessonStep
from pukka.coach.lessons import LESSONS, PRACTICE, solutions
from pukka.messages import languages
from pukka.messages.speaker import Speaker
from pukka.rules.cards import ordered

STEPS = {
    f"{preset}.{name}.{number}": LessonStep(preset, step)
    for preset, lessons in LESSONS.items()
    for name, steps in lessons.items()
    for number, step in enumerate(steps, 1)
}
each_step = pytest.mark.parametrize("exercise", STEPS.values(), ids=STEPS)


@each_step
def test_a_step_uses_each_card_once(exercise):
    deal = exercise.match.deal
    cards = sum((*deal.hands, *deal.captured), deal.stock + deal.table.cards)
    assert ordered(cards) == deal.rules.pack


@each_step
def test_exactly_the_solutions_pass(exercise):
    moves = exercise.match.view(0).legal_moves()
    passing = {str(move) for move in moves if exercise.attempt(move).right}
    assert passing == set(solutions(exercise.problem))


@each_step
def test_a_rival_has_something_to_punish(exercise):
    lines = [exercise.attempt(move).line for move in exercise.match.view(0).legal_moves()]
    assert any(len(line) == 2 for line in lines) == bool(exercise.problem.rival)


def test_leaving_a_sweep_is_answered_with_the_sweep():
    exercise = STEPS["seep.sweep.2"]
    outcome = exercise.attempt(exercise.match.view(0).check("take KD KH"))
    assert [str(moment.move) for moment in outcome.line] == ["take KD KH", "take 9S 4C 5D"]
    assert outcome.line[-1].after.sweeps == ((), (50,))


def answer(exercise, move, language="en"):
    facts = exercise.attempt(exercise.match.view(0).check(move)).comment["reasons"]
    return sentences(Speaker(language, exercise.match.rules.family), facts)


@each_step
def test_every_wrong_move_is_answered_with_something_from_this_table(exercise):
    view = exercise.match.view(0)
    named = [*map(str, view.hand + view.table.cards), *(f" {p.value}" for p in view.table.piles)]
    for move in view.legal_moves():
        if str(move) not in solutions(exercise.problem):
            for language in languages():
                words = " " + answer(exercise, move, language)
                assert any(name in words for name in named) and "  " not in words, words


@pytest.mark.parametrize(
    ("step", "move", "words"),
    [
        ("cassino.take.1", "trail 7H", "That lays 7H down, when it could take 7S."),
        ("cassino.groups.1", "take 8D 8S", "8D can take 3C 5H as well."),
        ("cassino.points.1", "take JC JH", "That leaves 10D behind, worth 2 points."),
        ("cassino.points.3", "take KC KD", "That leaves 6S, which counts towards most spades"),
        ("cassino.guard.1", "trail AH", "worth a point. The next player takes AH 6D with 7S."),
        ("cassino.commit.2", "build 8 2H 6C", "Any 8 can take that build, and 3 are still out."),
        ("cassino.last.1", "take KS KH", "That spends KS, the one card that was sure to take last"),
        ("seep.call.1", "call 9", "You hold only 9C for that call."),
        ("seep.fix.2", "take QS 2H 10S", "That picks up your 12 now."),
        ("seep.partner.1", "take 2D 2C", "That adds nothing to your partner’s 13"),
        ("seep.sweep.2", "take KD KH", "the next player’s 9S makes a seep, for 50."),
    ],
)
def test_the_answer_is_about_the_move_that_was_made(step, move, words):
    assert words in answer(STEPS[step], move)


def test_each_habit_leads_to_a_lesson_that_exists():
    for family, lessons in PRACTICE.items():
        assert set(lessons.values()) <= LESSONS[family].keys()
