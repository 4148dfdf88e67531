"""The order in which a pack is dealt and played, which no move can change."""

from collections.abc import Iterator
from dataclasses import dataclass

from pukka.rules.options import FLOOR_SIZE, Rules


@dataclass(frozen=True)
class Turn:
    """How far a deal has gone when a seat is to play."""

    plays: int  # made so far
    dealer: int
    hand_sizes: tuple[int, ...]
    stock: int


def packets(rules: Rules, dealer: int) -> list[tuple[int | None, int]]:
    """Who gets each packet of the deck, None being the table, and its size."""
    seats = [(dealer + 1 + later) % rules.players for later in range(rules.players)]
    hands = (len(rules.pack) - FLOOR_SIZE) // rules.players // rules.hand_size
    later = [rules.hand_size - rules.first_hand] + [rules.hand_size] * (hands - 1)
    return [
        *((seat, rules.first_hand) for seat in seats),
        (None, FLOOR_SIZE),
        *((seat, size) for size in later for seat in seats),
    ]


def turns(rules: Rules, seat: int) -> Iterator[Turn]:
    """Each play of a deal, in order, with the dealer who would make it this seat's."""
    players, total = rules.players, len(rules.pack) - FLOOR_SIZE
    for plays in range(total):
        dealer = (seat - plays - 1) % players
        rounds, ahead = divmod(plays % (players * rules.hand_size), players)
        held = rules.hand_size - rounds if plays else rules.first_hand
        sizes = tuple(held - ((other - dealer - 1) % players < ahead) for other in range(players))
        yield Turn(plays, dealer, sizes, total - plays - sum(sizes))
