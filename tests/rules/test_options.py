import pytest

import pukka
from pukka.rules.presets import rules_for
from support.games import VARIANTS, label


@pytest.mark.parametrize("variant", VARIANTS, ids=label)
def test_a_tables_options_make_the_same_rules_again(variant):
    rules = rules_for(variant[0], **variant[1])
    assert rules_for(rules.name, **rules.options) == rules


@pytest.mark.parametrize(
    ("name", "options", "ending"),
    [
        ("cassino", {"target": 21}, (None, 21, None, None)),
        ("seep", {"lead": 50}, (None, None, 50, 1)),
        ("seep-baazi", {"deals": 2}, (2, None, None, None)),
        ("seep-baazi", {"baazis": 3}, (None, None, 100, 3)),
    ],
)
def test_naming_an_ending_replaces_the_presets(name, options, ending):
    rules = rules_for(name, **options)
    assert (rules.deals, rules.target, rules.lead, rules.baazis) == ending


@pytest.mark.parametrize(
    ("name", "options", "cause"),
    [
        ("rummy", {}, "no game called 'rummy'"),
        (["seep"], {}, "no game called"),
        ("seep", {"targte": 3}, "Did you mean target"),
        ("seep", {"calls": False}, "no option called"),
        ("seep", {"players": 3}, "2 or 4"),
        ("cassino", {"players": 2.0}, "2, 3 or 4"),
        ("scopone", {"players": 2}, "must be 4"),
        ("scopa", {"deals": 2}, "not an option of scopa"),
        ("cassino", {"deals": 0}, "from 1"),
        ("cassino", {"deals": True}, "whole number"),
        ("cassino", {"deals": 10**5000}, "a huge number"),
        ("cassino", {"deals": None}, "a way to end"),
        ("cassino", {"deals": 2, "target": 9}, "one way"),
        ("cassino", {"lead": 5}, "not an option of cassino"),
        ("cassino", {"first_sweep_points": 5}, "not an option of cassino"),
        ("cassino", {"raising": "no"}, "true or false"),
        ("seep", {"sweep_points": -1}, "from 0"),
        ("seep", {"sweep_points": None}, "from 0"),
        ("seep", {"baazis": 2}, "played to a lead"),
        ("seep", {"face_takes_one": True}, "not an option of seep"),
        ("seep", {"multiple_builds": False}, "always true"),
        ("seep", {"last_builder_owns": True}, "always false"),
        ("seep", {"most_cards_points": 3}, "0 or 4"),
        ("cassino", {"big_cassino_points": 21}, "from 0 to 20"),
        ("seep", {"take_before_trail": True}, "not an option of seep"),
        ("seep-30", {"sweep_points": 50}, "not an option of seep-30"),
        ("seep-30", {"most_cards_points": 4}, "not an option of seep-30"),
        ("seep", {"seed": "7"}, "seed is a whole number"),
        ("seep", {"dealer": 4}, "from 0 to 3"),
        ("seep", {"decks": ["AS 2S"]}, "2 of 52"),
        ("seep", {"decks": "AS 2S"}, "list of decks"),
    ],
    ids=lambda value: "" if isinstance(value, dict) else None,
)
def test_bad_settings_are_refused_with_the_reason(name, options, cause):
    with pytest.raises(pukka.RulesError, match=cause):
        pukka.Game(name, **options)
