"""The page's source keeps to what the oldest supported browsers, and a static host, can do."""

import re
from pathlib import Path

import pytest

import pukka
from static_site.runtime import UNUSED_NUMPY
from static_site.site import PARTS

WEB = Path(pukka.__file__).with_name("web")

RULES = {
    "an import() outside inTurn, which crashes WebKit": (
        "*.js",
        r'(?<!inTurn\(\(\) => )(?<!: \(\) => )(?<![{|<])(?<!typeof )\bimport\("[^"]+"\)(?!\.[A-Z])',
    ),
    "an address that ignores the page's own folder": ("*.js", r"""(?:href:|src:|fetch\() ?["`]/"""),
    "JavaScript that is newer than iOS 16.5": (
        "*.js",
        r"\.groupBy\(|\.withResolvers\(|AbortSignal\.any|\.fromAsync\(|showPopover|\.union\(",
    ),
    "CSS that is newer than iOS 16.5": ("*.css", r"light-dark\(|@starting-style|@scope"),
    "user-select without its prefix": ("*.css", r"(?m)^(?!.*-webkit-user-select).*\n +user-select"),
}


@pytest.mark.parametrize("fault", RULES)
def test_the_page_is_free_of(fault):
    files, pattern = RULES[fault]
    sources = {path.relative_to(WEB): path.read_text(encoding="utf-8") for path in WEB.rglob(files)}
    assert sources
    assert [(name, f) for name, text in sources.items() for f in re.findall(pattern, text)] == []


def bare_selectors(css):
    """Nested selectors that start with a name. Before iOS 17.2 their rules are dropped."""
    found, outer = [], []
    for head, end in re.findall(r"([^{};]*)([{};])", re.sub(r"(?s)/\*.*?\*/", "", css)):
        if end == "{":
            if any(not rule.startswith("@") for rule in outer):
                selectors = re.sub(r"(?s)\(.*\)", "", head).split(",")
                found += [each.strip() for each in selectors if each.strip()[0].isalpha()]
            outer.append(head.strip())
        elif end == "}":
            outer.pop()
    return found


def test_nested_selectors_start_with_a_symbol():
    assert bare_selectors("a { & b, i { top: 0; } } @media print { p { top: 0; } }") == ["i"]
    found = {
        path.name: bare_selectors(path.read_text(encoding="utf-8")) for path in WEB.rglob("*.css")
    }
    assert {name: bare for name, bare in found.items() if bare} == {}


def test_what_runs_in_the_browser_uses_no_part_of_numpy_that_the_site_leaves_out():
    left_out = "|".join(re.findall(r"numpy/(\w+)", UNUSED_NUMPY))
    sources = [path for part in PARTS for path in WEB.with_name(part.split("/")[0]).rglob("*.py")]
    uses = re.compile(rf"\b(np|numpy)\.({left_out})\b")
    assert uses.search("np.random.default_rng()")
    assert [path.name for path in sources if uses.search(path.read_text(encoding="utf-8"))] == []
