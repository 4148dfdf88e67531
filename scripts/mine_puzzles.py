"""Adds puzzles from self-play to the collection: python scripts/mine_puzzles.py [RULES ...]

It saves after each deal, so it can be stopped. Another --seed or --first-deal finds other puzzles.
"""

import argparse
import json
import time
from collections import Counter
from collections.abc import Iterable
from dataclasses import asdict
from itertools import count
from pathlib import Path

from pukka.bots.levels import LEVELS
from pukka.coach.mining import ending_in, middles_in, self_play
from pukka.coach.puzzles import Puzzle, collection
from pukka.rules.presets import PRESETS

COLLECTION = Path(__file__).parents[1] / "src" / "pukka" / "coach" / "puzzles.json"
EASY_SHARE = 0.45


def save(puzzles: Iterable[Puzzle]) -> None:
    # Ids are hashes, so they mix endings in among the rest.
    order = sorted(
        puzzles, key=lambda p: (list(PRESETS).index(p.rules), LEVELS.index(p.level), p.id)
    )
    lines = ",\n".join(json.dumps(asdict(puzzle), separators=(",", ":")) for puzzle in order)
    COLLECTION.write_text(f"[\n{lines}\n]\n", encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", nargs="*", default=["cassino", "seep"])
    parser.add_argument("--more", type=int, default=20, help="how many to add to each preset")
    parser.add_argument("--endings", action="store_true", help="mine endings, not middles")
    parser.add_argument("--seed", type=int, default=2)
    parser.add_argument("--first-deal", type=int, default=0)
    arguments = parser.parse_args()
    puzzles = dict(collection())
    for name in arguments.rules:
        wanted = sum(puzzle.rules == name for puzzle in puzzles.values()) + arguments.more
        for number in count(arguments.first_deal):
            levels = Counter(puzzle.level for puzzle in puzzles.values() if puzzle.rules == name)
            print(f"{name}, deal {number}, {time.process_time():.0f} s: {dict(levels)}", flush=True)
            if levels.total() >= wanted:
                break
            deal = self_play(PRESETS[name], arguments.seed, number)
            easy_too = levels["casual"] < EASY_SHARE * wanted
            found = ending_in(deal) if arguments.endings else middles_in(deal, easy_too)
            puzzles |= {puzzle.id: puzzle for puzzle in found}
            save(puzzles.values())


if __name__ == "__main__":
    main()
