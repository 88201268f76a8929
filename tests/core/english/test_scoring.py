import pytest

from hangman.bank.list_patterns import scores
from tests.bank.patterns import patterns_of


@pytest.mark.parametrize(
    ("word", "pattern", "spellings"),
    [
        ("shrimp", "Consonant blends", {"shr", "mp"}),
        ("pilot", "Open and closed syllables", {"open"}),
        ("napkin", "Open and closed syllables", {"closed"}),
        ("was", "a after w", {"a"}),
        ("want", "a after w", {"a"}),
        ("want", "au and aw", None),
        ("reporter", "Latin roots", {"port"}),
        ("portion", "Latin roots", None),
        ("telephone", "Greek roots", {"tele", "phon"}),
        ("competition", "Related words", {"vowel"}),
        ("illegal", "Prefixes that change", {"il"}),
        ("said", "Short e spelled ea", None),
        ("friends", "Words to know by heart", {"ie"}),
        ("clogged", "Doubling before a suffix", {"double"}),
    ],
)
def test_a_word_has_its_patterns_and_no_others(word, pattern, spellings):
    assert patterns_of(word).get(pattern) == spellings


@pytest.mark.parametrize(
    ("answer", "word", "wrong"),
    [
        ("shrimp", "shrimp", set()),
        ("shrip", "shrimp", {"mp"}),
        ("shremp", "shrimp", {"i"}),
        ("srep", "shrimp", {"shr", "sh", "i", "mp"}),
        ("", "shrimp", {"shr", "sh", "i", "mp"}),
        ("stoping", "stopping", {"double", "pp"}),
        ("stoppeng", "stopping", {"ing"}),
        ("hopeing", "hoping", {"drop e"}),
        ("cape", "cap", {"a"}),
        ("trane", "train", {"ai"}),
    ],
)
def test_each_feature_is_scored_by_its_own_letters(answer, word, wrong):
    missed = {feature.spelling for feature, is_right in scores(answer, word) if not is_right}
    assert missed == wrong


def test_a_homophone_is_missed_only_by_writing_the_other_word():
    def is_right(answer):
        return next(s.right for s in scores(answer, "weight") if s.feature.spelling == "")

    assert (is_right("wait"), is_right("wieght"), is_right("weight")) == (False, True, True)
