"""`pukka verify`."""

from collections import deque

from pukka.cli.common import RecordArgument, read_record
from pukka.rules import record as records
from pukka.rules.errors import RecordError
from pukka.rules.shuffle import seeded

MEANING = """
Each of these deals follows from a seed with that commitment and from the players' randomness.
If a commitment is the one you were shown before its deal, and your own randomness is listed,
the server did not choose those cards. This cannot show that nobody looked at them."""


def verify(file: RecordArgument) -> None:
    """Recompute the shuffles of a game that was downloaded from a table."""
    from pukka.club.table.shuffling import flaw

    record = read_record(file)
    unrecorded = seeded(records.read_rules(record).pack, None)
    (match,) = deque(records.replay(record, unrecorded), maxlen=1)
    proofs = records.read_notes(record).proofs
    if all(proof is None for proof in proofs.values()):
        raise RecordError("This record has no shuffle proofs. Only deals at a table have them.")
    for number, proof in proofs.items():
        if proof is None:
            print(f"Deal {number}: not checked, since it has no proof.")
            continue
        deal = (*match.deals, match.deal)[number - 1]
        if reason := flaw(deal, proof):
            raise RecordError(f"Deal {number} does not check out: {reason}.")
        print(f"Deal {number}: the shuffle checks out (redeals: {deal.redeals}).")
        assert isinstance(proof, dict)
        print(f"  commitment  {proof['commitment']}")
        for seat, entropy in enumerate(proof["entropy"]):
            print(f"  seat {seat}      {entropy or 'added no randomness'}")
    print(MEANING)
