import gc
import importlib
import pickle
import pkgutil

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import bot
from bot.lazy import LazyRegex
from bot.literals import required_literals
from bot.patterns import PatternSet, compile_pattern, occurs_in


@pytest.mark.parametrize(
    ("pattern", "literals"),
    [
        (r"undefined reference to `(\w+)'", {"undefined reference to `"}),
        (r"(?i)\b(?:Works?|fine) in (?:Debug|checked builds)", {"debug", "checked builds"}),
        (r"libs?\.so", {"lib"}),
        (r"(?:optional)?x|y{0,3}zz+", {"x", "z"}),
        (r"(?P<name>lib\w+)[[:alpha:]|(]\.dll", {".dll"}),
        (r"\x41\pL\p{Han}\101ab", {"ab"}),
        (r"\Qa|b(\Ecd", {"cd"}),
        (r"无法解析|ÉCHEC", {"无法解析", "échec"}),
        (r"\w+|word", {"", "word"}),
        ("(" * 990 + "deep" + ")" * 990, {"deep"}),
        ("long" * 1000, {""}),
        ("(?P<a‿b>word)", {"word"}),
        ("[*-[:alpha:]{0,1}", {""}),
    ],
    ids=lambda value: value[:40] if isinstance(value, str) else "",
)
def test_the_rarest_required_part_of_each_alternative_is_found(pattern, literals):
    assert required_literals(pattern) == literals


ATOMS = [
    "a",
    "b",
    "ab",
    "K",
    "ſ",
    r"\.",
    ".",
    r"\w",
    "[ab]",
    "[]|]",
    "[^a]",
    "{",
    "]",
    r"\b",
    "^",
    "(?i)",
    r"\Qa\E",
    r"\Q\E",
]
REPEATS = ["", "", "?", "*", "+", "*?", "{0}", "{2}", "{0,2}", "{1,}", "{,2}"]
PATTERNS = st.recursive(
    st.builds(str.__add__, st.sampled_from(ATOMS), st.sampled_from(REPEATS)),
    lambda inner: st.builds(
        str.format,
        st.sampled_from(["{}{}", "{}{}", "{}|{}", "({}|{}){}", "(?:{}{}){}", "(?i:{}){}"]),
        inner,
        inner,
        st.sampled_from(REPEATS),
    ),
    max_leaves=6,
)
TEXTS = ["", "a", "b", "ab", "aab", "abb", "AB", "ba.", "k", "\u212a", "S", "a{,2}", "]|{", "abab a.b Kſ"]


@settings(max_examples=400)
@given(PATTERNS)
def test_looking_for_literals_first_changes_no_match(pattern):
    try:
        search = compile_pattern(pattern).search
    except ValueError:
        return
    assert [text for text in TEXTS if occurs_in(text, [pattern])] == [text for text in TEXTS if search(text)]


def test_a_set_names_the_same_patterns_before_and_after_it_builds_its_prefilter():
    patterns = pickle.loads(pickle.dumps(PatternSet([r"(?i)cannot find -l\w+", "LNK2019", r"\d+"])))
    line = b"ld: Cannot find -lz \xff\n"
    assert patterns.candidates(line) == [0, 2]
    assert "prefilter" not in vars(patterns)
    assert patterns.candidates(line * 10_000) == [0, 2]
    assert "prefilter" in vars(patterns)


@pytest.mark.slow
def test_every_deferred_pattern_compiles():
    for module in pkgutil.walk_packages(bot.__path__, "bot."):
        if ".migrations." not in module.name:
            importlib.import_module(module.name)
    deferred = [each for each in gc.get_objects() if type(each) is LazyRegex]
    assert deferred
    assert all(callable(each.search) for each in deferred)
