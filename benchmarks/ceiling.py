"""How far is `expert` from perfect in two-player Cassino? python benchmarks/ceiling.py

Nothing is private when the hands run out, so each hand of eight plays is a game of its own. This
takes the last one with hidden cards, the fifth, from deals between experts. The learned value
scores its end, and a solver profits from that value's errors too. So each solution then really
plays the expert, and the sixth hand is dealt and played perfectly.
"""

import argparse
import time
from collections.abc import Callable
from dataclasses import replace
from itertools import combinations
from random import Random
from statistics import fmean

import numpy as np
from equilibrium import equilibrium, exploitability
from hand_game import HAND, PLAUSIBLE, PLAYS, RULES, WEIGHTS, HandGame, TooLargeError
from judged import deal_by, interval

from pukka import engine
from pukka.bots.searching import Expert
from pukka.engine import encoding, solver
from pukka.engine.kernel import playouts
from pukka.engine.kernel.records import MOVES, STATE, blank
from pukka.engine.kernel.stakes import STAKES
from pukka.engine.search import Search, Settings
from pukka.rules.cards import Cards, ordered, without
from pukka.rules.deal import Deal
from pukka.rules.listing import legal_moves
from pukka.rules.match import Match, Standing
from pukka.rules.moves import Move
from pukka.rules.presets import CASSINO
from pukka.rules.view import View

BEFORE = 32  # plays, before the fifth hand
EXPERT_PLAYOUTS = 7000  # about 0.1 s
MODEL_PLAYOUTS = 1000  # a best response asks its model of the expert thousands of times
ROUNDS = 16
MOST_LOOSE = 3  # with more cards on the table, a hand seldom fits in memory
TRIED = 4  # of the plausible moves, by a best response
REAL_DEALS, LAST_HANDS = 60, 12  # for each solution, and then for each of those deals

History = tuple[tuple[int, Move], ...]
Player = Callable[[Deal], Move]


def view_of(deal: Deal) -> View:
    return Match(CASSINO, Standing((0, 0), (0, 0), deal.dealer), deal).view(deal.to_move)


def expert(seed: int, iterations: int, horizon: int = Settings.horizon) -> Player:
    """It is asked only once about each view."""
    bot, plan = Expert(seed, iterations=iterations), dict[tuple[Cards, History], Move]()
    bot.settings = Settings(horizon=horizon, for_match=False)

    def move(deal: Deal) -> Move:
        if (seen := (deal.hands[deal.to_move], deal.moves[BEFORE:])) not in plan:
            first, *others = legal_moves(deal.position)
            plan[seen] = bot.choose(view_of(deal)) if others else first
        return plan[seen]

    return move


def dealt(start: Deal, seat: int, own: Cards, rivals: Cards) -> Deal:
    stock = without([*start.hands[0], *start.hands[1], *start.stock], own + rivals)
    return replace(start, hands=(rivals, own) if seat else (own, rivals), stock=stock)


def played(deal: Deal, seat: int, own: Player, rival: Player) -> Deal:
    """Until only the hand's last play is left."""
    while len(deal.moves) < BEFORE + PLAYS - 1:
        deal = deal.play((own if deal.to_move == seat else rival)(deal))
    return deal


def last_plays(deal: Deal) -> dict[Move, float]:
    """The mover's lead after each, by the learned value."""
    moves = list(legal_moves(deal.position))
    codes, leads = np.array(list(map(encoding.encode_move, moves))), np.empty((1, len(moves)))
    given = RULES, WEIGHTS, blank(STAKES, 1)[0], encoding.encode_deal(deal)
    space = blank(STATE, 1)[0], blank(MOVES, 1)[0], encoding.new_work(0)
    playouts.play_out(*given, codes, PLAYS, leads, *space)
    return dict(zip(moves, leads[0].tolist(), strict=True))


def valued_lead(deal: Deal, seat: int) -> float:
    return max(last_plays(deal).values()) * (1 if deal.to_move == seat else -1)


def true_lead(deal: Deal, seat: int, seed: int) -> float:
    plays, rng, leads = last_plays(deal), Random(seed), []
    for _ in range(LAST_HANDS):
        last = replace(deal, stock=tuple(rng.sample(sorted(deal.stock), len(deal.stock))))
        last = last.play(max(plays, key=plays.__getitem__))
        margins = solver.solve(last, nodes=10**8)
        if margins is None:
            raise TooLargeError
        leads.append(max(margins.values()) * (1 if last.to_move == seat else -1))
    return fmean(leads)


def true_gain(deals: list[Deal], seat: int, own: Player, usual: Player, rival: Player) -> float:
    """Of one player over the usual one, on the same cards."""
    gains = [0.0] * len(deals)
    for number, deal in enumerate(deals):
        one, other = played(deal, seat, own, rival), played(deal, seat, usual, rival)
        if one.moves != other.moves:
            gains[number] = true_lead(one, seat, number) - true_lead(other, seat, number)
    return fmean(gains)


def solve(start: Deal, number: int) -> dict[str, float]:
    """What an equilibrium wins from the expert, in the mean of both seats."""

    def balanced(deal: Deal) -> Move:
        chances = hand.chances(strategy, view_of(deal))
        return rng.choices(list(chances), list(chances.values()))[0] if chances else real(deal)

    if len(start.table.loose) > MOST_LOOSE:
        raise TooLargeError
    began, rng, real = time.process_time(), Random(number), expert(number, EXPERT_PLAYOUTS)
    hand = HandGame(start)
    strategy = equilibrium(hand.game, hand.policy(), ROUNDS)
    seconds, pool = time.process_time() - began, [*start.hands[0], *start.hands[1], *start.stock]
    draws = (rng.sample(pool, 2 * HAND) for _ in range(REAL_DEALS))
    deals = [dealt(start, 0, ordered(each[:HAND]), ordered(each[HAND:])) for each in draws]
    return {
        "the equilibrium wins": fmean(true_gain(deals, s, balanced, real, real) for s in (0, 1)),
        "a best response wins from that": exploitability(hand.game, strategy),
        "million endings": len(hand.game.endings) / 1e6,
        "seconds to solve": seconds,
    }


def respond(deals: list[Deal], seat: int, rival: Player, plan: dict[History, Move]) -> float:
    """The seat's total lead over these deals with its best moves, which go into `plan`."""
    if len(deals[0].moves) == BEFORE + PLAYS - 1:
        return sum(valued_lead(deal, seat) for deal in deals)
    if deals[0].to_move == seat:
        search = Search(view_of(deals[0]), 0, Settings())
        scores, _ = search.ranked_moves(search.belief.state)
        leads = {
            move: respond([deal.play(move) for deal in deals], seat, rival, plan)
            for move in search.moves[:TRIED]
            if scores[move] > max(scores.values()) - PLAUSIBLE
        }
        plan[deals[0].moves[BEFORE:]] = max(leads, key=leads.__getitem__)
        return max(leads.values())
    replies: dict[Move, list[Deal]] = {}
    for deal in deals:
        replies.setdefault(move := rival(deal), []).append(deal.play(move))
    return sum(respond(group, seat, rival, plan) for group in replies.values())


def exploit(start: Deal, number: int) -> dict[str, float]:
    """What a best response gains with one seat's true hand, over the expert in that seat."""

    def planned(deal: Deal) -> Move:
        return plan.get(deal.moves[BEFORE:]) or real(deal)

    seat, plan = number // 2 % 2, dict[History, Move]()
    model, real = expert(-number - 1, MODEL_PLAYOUTS, PLAYS), expert(number, EXPERT_PLAYOUTS)
    rivals = combinations(ordered([*start.hands[1 - seat], *start.stock]), HAND)
    deals = [dealt(start, seat, start.hands[seat], hand) for hand in rivals]
    best = respond(deals, seat, model, plan) / len(deals)
    usual = fmean(valued_lead(played(deal, seat, model, model), seat) for deal in deals)
    some = Random(number).sample(deals, 2 * REAL_DEALS)
    return {
        "a best response wins from its model": best - usual,
        "and from the expert": true_gain(some, seat, planned, real, real),
    }


def main() -> None:
    methods = {each.__name__: each for each in (solve, exploit)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("method", choices=methods)
    parser.add_argument("--hands", type=int, default=40)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    engine.prepare()
    rows = []
    for number in range(given.hands):
        start = deal_by(CASSINO, ["expert"] * 2, given.seed, number, 200)[BEFORE].match.deal
        try:
            rows.append(methods[given.method](start, number))
        except TooLargeError:
            continue
        if len(rows) > 1:
            means = "; ".join(f"{name} {interval([row[name] for row in rows])}" for name in rows[0])
            done = f"{len(rows)} of {number + 1} hands, {time.process_time():.0f} CPU s"
            print(f"{done}: {means}", flush=True)


if __name__ == "__main__":
    main()
