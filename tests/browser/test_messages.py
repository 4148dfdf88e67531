"""The page writes each refusal and error in each language."""

import re

import pytest

from pukka.messages import FOLDER
from pukka.rules.presets import PRESETS
from pukka.rules.refusals import REFUSALS, refusal
from pukka.tables.errors import ERRORS
from support.tour import arrive

LANGUAGES = ("en", "hi")
AREAS = [path.stem for path in (FOLDER / "en").glob("*.json")]


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_refusal_is_written_from_the_details_that_it_comes_with(new_page, server, language):
    samples = {"card": "10D", "cards": "4C 5H", "value": 13, "low": 9, "high": 13, "total": 12}
    samples |= {"limit": 2, "seconds": 3, "turn": 7, "field": "name", "reason": "Too long."}

    def details(template):
        return {name: value for name, value in samples.items() if "{" + name in template}

    errors = [
        {"code": code, "details": refusal(PRESETS["seep"], code, **details(template)).details}
        for code, template in REFUSALS.items()
    ] + [
        {"code": code, "details": details(template), "message": "Too long."}
        for code, (_, template) in ERRORS.items()
    ]
    page = new_page(language=language)
    arrive(page, server, "/", ".home")
    script = """async ([areas, errors]) => {
      await (await import("/lib/i18n.js")).loadMessages(...areas);
      const { explain } = await import("/lib/words.js");
      return ["cassino", "seep"].flatMap((family) => errors.map((each) => explain(each, family)));
    }"""
    sentences = page.evaluate(script, [AREAS, errors])
    assert [sentence for sentence in sentences if re.search("[{}]|undefined|10D", sentence)] == []
    keep_key = {
        "en": "You need another king to keep your pile of 13.",
        "hi": "अपना 13 का घर रखने के लिए एक और बादशाह चाहिए।",
    }
    assert keep_key[language] in sentences
