"""The page's own check of a shuffle agrees with the server's, and catches a cheat."""

from hashlib import sha256

import pytest

from pukka.club.table.shuffling import Shuffler, deck
from pukka.rules.cards import PACK, names
from support.tour import arrive

SHUFFLER = Shuffler("secret", ("ab" * 16, "", "cd" * 16, ""))
PROOF = SHUFFLER.proof
HONEST = {"deck": names(deck(PACK, PROOF, 2)), "redeals": 2, "proof": PROOF}
KEPT = {"commitment": SHUFFLER.commitment, "entropy": "cd" * 16}

CASES = [
    (HONEST, [KEPT], {}),
    (HONEST | {"deck": names(deck(PACK, PROOF, 1))}, [KEPT], {"dealt": "fail"}),
    (HONEST | {"proof": PROOF | {"seed": "0" * 64}}, [KEPT], {"sealed": "fail", "dealt": "fail"}),
    (HONEST, [], {"mixed": "unknown"}),
    (HONEST, [KEPT | {"entropy": "ef" * 16}], {"mixed": "unknown"}),
    (HONEST, [KEPT | {"commitment": "0" * 64}], {"mixed": "unknown"}),
]


@pytest.fixture
def page(page, server):
    arrive(page, server, "/", ".home")
    return page


def test_the_hash_is_sha256_at_every_length(page):
    texts = ["x" * length for length in range(200)] + ["पक्का ♠ 🙏"]
    script = "async (texts) => texts.map((await import('/lib/sha256.js')).sha256)"
    assert page.evaluate(script, texts) == [sha256(text.encode()).hexdigest() for text in texts]


def test_each_way_of_cheating_is_found(page):
    script = "async ([deal, kept]) => (await import('/family/proof.js')).checkShuffle(deal, kept)"
    for deal, kept, doubts in CASES:
        findings = page.evaluate(script, [deal, kept])["findings"]
        assert findings == {"sealed": "pass", "mixed": "pass", "dealt": "pass"} | doubts
    orders = page.evaluate(script, [HONEST, []])["orders"]
    assert orders == [names(deck(PACK, PROOF, attempt)) for attempt in range(3)]
