from random import Random

import pytest

from hangman.core.slips import slips

KINDS = {
    "doubling": "runing/running untill/until begining/beginning neccessary/necessary "
    "hoping/hopping carefull/careful tommorow/tomorrow realy/really betwen/between",
    "vowel": "seperate/separate definately/definitely bot/boat "
    "becuse/because meat/meet werd/weird sistem/system",
    "swap": "recieve/receive freind/friend becuase/because form/from gril/girl",
    "omission": "goverment/government diffrent/different nife/knife Febuary/February "
    "probly/probably wich/which",
    "ending": "jumpt/jumped babys/babies hopeing/hoping stashun/station visable/visible "
    "docter/doctor finel/final happyness/happiness famus/famous cak/cake",
    "consonant": "kat/cat sity/city elefant/elephant",
    "extra letter": "athelete/athlete whant/want",
    "capital": "wednesday/Wednesday",
    "accent": "cafe/café nino/niño",
    "punctuation": "dont/don't icecream/ice_cream ice_cream/icecream twentyone/twenty-one",
    "far off": "asdfgh/because x/because cat/dog",
}


@pytest.mark.parametrize(
    ("pair", "kind"), [(pair, kind) for kind, pairs in KINDS.items() for pair in pairs.split()]
)
def test_a_misspelling_is_named_as_a_teacher_would(pair, kind):
    assert slips(*pair.replace("_", " ").split("/")) == (kind,)


def test_two_slips_are_both_named_from_left_to_right():
    assert slips("dissapeer", "disappear") == ("doubling", "vowel")


def test_an_empty_answer_is_no_kind_of_slip():
    assert slips("  ", "cat") == ("no answer",)


def test_any_wrong_answer_gets_a_kind():
    rng = Random(1)
    for _ in range(1000):
        answer, word = ("".join(rng.choices("abeé İß'-\u0301", k=rng.randint(1, 7))) for _ in "aw")
        assert slips(answer, "a" + word)
