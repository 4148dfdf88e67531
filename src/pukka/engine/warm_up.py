"""One small search of each kind, which makes Numba compile or load all that a bot will call."""

from pukka.engine.budget import Budget
from pukka.engine.encoding import encode_move
from pukka.engine.kernel import endgame, reading
from pukka.engine.lines import lines_after
from pukka.engine.networks import EXPERT, STRONG
from pukka.engine.search import Search, Settings
from pukka.engine.solver import solve_state
from pukka.rules.match import Match
from pukka.rules.presets import SEEP
from pukka.rules.shuffle import seeded


def warm_up() -> None:
    shuffles = seeded(SEEP.pack, "warm up")
    match = Match.start(SEEP, 0, shuffles)
    for _ in range(4):
        match = match.play(next(match.view(match.to_move).legal_moves()), shuffles)
    for weights in (STRONG, EXPERT):  # without a reader, and with one
        search = Search(match.view(match.to_move), 0, Settings(weights))
        search.race(budget := Budget(None, 1))
    search.drop_beaten(budget)
    belief = search.belief
    solve_state(SEEP, belief.state, search.moves, Budget(None, 1), until=1.0)
    reading.rule_out(belief.rules, belief.record, belief.state, 0, 0, belief.found, belief.work)
    endgame.follow(belief.rules, belief.state, encode_move(search.moves[0]), belief.sample(1)[0])
    lines_after(search.view, search.moves, 1, 0)
