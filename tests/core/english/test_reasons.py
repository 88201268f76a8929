from random import Random

import pytest

from hangman import bank
from hangman.core.english.analysis import analyze, by_letters
from hangman.core.english.pattern_table import PATTERNS
from hangman.core.english.reasons import EVERY_SOUND, explain
from hangman.core.english.spelling import Strictness, align, describe


def why(pair, take_apart=lambda word: analyze(word, bank.entry)):
    answer, word = pair.replace("_", " ").split("/")
    analysis = take_apart(word)
    return explain(analysis, align(answer, analysis.chunks, Strictness()), bank.entry)


SLIPS = {
    "Doubling before a suffix": "runing/running begining/beginning stoped/stopped",
    "Dropping e": "hopeing/hoping smileing/smiling",
    "Changing y to i": "happly/happily babys/babies happyness/happiness",
    "Changing f to v": "knifes/knives",
    "Keeping the base word": "lonly/lonely finaly/finally plaied/played helpping/helping",
    "The ending -ed": "jumpt/jumped plantid/planted stoppet/stopped",
    "Endings -s and -es": "boxs/boxes dogz/dogs",
    "Endings -tion and -sion": "stashun/station",
    "Endings -le, -el and -al": "candel/candle",
    "Suffixes": "carefull/careful",
    "Endings -able and -ible": "visable/visible",
    "Prefixes": "dissappear/disappear mispell/misspell",
    "Apostrophes": "dont/don't did'nt/didn't",
    "Silent letters": "nife/knife lisen/listen",
    "ck, tch and dge": "brige/bridge",
    "ie and ei": "recieve/receive beleive/believe",
    "Long a": "snale/snail caik/cake",
    "Long vowels with silent e": "cak/cake",
    "Soft c and soft g": "sity/city",
    "Double consonants": "tomorow/tomorrow",
    "Unstressed endings": "lemin/lemon",
    "Vowels in longer words": "eliphant/elephant",
    "Related words": "compatition/competition definately/definitely",
    "Consonant blends": "fog/frog tcholl/troll",
    "Homophones": "wait/weight",
    "Letters left out": "libary/library",
    "Extra letters": "athelete/athlete",
    "Letters swapped": "dgo/dog",
    "b and d": "bog/dog",
    "Capitals": "wednesday/Wednesday",
    "Accents": "cafe/café",
    "Spaces and punctuation": "icecream/ice_cream",
    "Far off": "asdfgh/because x/because",
    "No answer": "/cat",
}


@pytest.mark.parametrize(
    ("pair", "slip"), [(pair, slip) for slip, pairs in SLIPS.items() for pair in pairs.split()]
)
def test_a_misspelling_is_named_as_a_teacher_would(pair, slip):
    assert why(pair).slip == slip


def test_a_reason_has_the_rule_and_two_other_words_and_the_word_has_its_sum():
    reason = why("hoping/hopping")
    assert "double the p" in reason.text
    assert "Words like it: running, stopped." in reason.sentences
    assert analyze("hopping", bank.entry).word_sum == "hop + p + ing = hopping"


def test_an_answer_is_lined_up_by_chunks():
    marks = align("cot", analyze("caught", bank.entry).chunks, Strictness())
    assert [(mark.typed, mark.right) for mark in marks] == [("c", "c"), ("o", "augh"), ("t", "t")]


@pytest.mark.parametrize("pair", ["cot/caught", "nite/night", "fone/phone", "jumpt/jumped"])
def test_an_answer_with_every_sound_is_praised(pair):
    assert why(pair).praise == EVERY_SOUND


@pytest.mark.parametrize("pair", ["cak/cake", "hoping/hopping", "bed/bead", "jup/jump", "care/car"])
def test_one_that_says_something_else_is_not(pair):
    assert why(pair).praise == ""


@pytest.mark.parametrize(
    ("pair", "rule"),
    [
        ("wierd/weird", "before e"),
        ("hav/have", "say its name"),
        ("giv/give", "say its name"),
        ("oshen/ocean", "long e"),
        ("wach/watch", "short a"),
        ("giroff/giraffe", "hard to hear"),
        ("jirl/girl", "j sound"),
        ("zorbat/zorbate", "say its name"),
    ],
)
def test_no_rule_is_stated_that_the_word_breaks(pair, rule):
    assert rule not in why(pair).text


def test_a_homophone_is_told_what_it_means():
    text = why("wait/weight").text
    assert text.startswith("That is “wait”: to ")
    assert "This is “weight”" in text


def test_another_language_gets_letters_and_no_english_rule():
    reason = why("tabel/table", by_letters)
    assert (reason.sentences, reason.pattern) == (["Swap “e” and “l”."], None)


def test_every_example_has_its_pattern():
    lacking = [
        (pattern.name, word)
        for pattern in PATTERNS
        for spelling, words in pattern.examples.items()
        for word in words
        if (pattern, spelling) not in [f[:2] for f in analyze(word, bank.entry).features]
    ]
    assert lacking == []


def test_any_wrong_answer_to_any_word_gets_a_reason():
    rng = Random(1)
    odd = ["".join(rng.choices("abeé İß'-\u0301", k=5)) + "a" for _ in range(100)]
    for word in rng.sample(bank.words(), 400) + odd:
        analysis, at = analyze(word, bank.entry), rng.randrange(len(word))
        assert "".join(chunk.text for chunk in analysis.chunks) == analysis.text
        answer = (
            word[:at] + rng.choice(["", "e", "y", "ll", " ", "{"]) + word[at + rng.randrange(3) :]
        )
        marks = align(answer, analysis.chunks, Strictness())
        if any(mark.kind != "same" for mark in marks):
            assert explain(analysis, marks, bank.entry).text.endswith(".")


@pytest.mark.parametrize(
    ("pair", "letters"),
    [("runing/running", "nn"), ("cryed/cried", "i"), ("dissappear/disappear", "dis")],
)
def test_just_the_patterns_letters_are_picked_out(pair, letters):
    assert "".join(pair.split("/")[1][place] for place in why(pair).places) == letters


def test_a_letter_written_too_often_is_counted():
    assert why("runnning/running").text == "Write the “n” just twice here."


@pytest.mark.parametrize(
    ("pair", "said"),
    [
        ("bne/bunny", "Listen for the short u sound"),
        ("gugl/jungle", "A sound is missing"),
        ("brothe/brother", "Listen for the “r”"),
        ("pisits/presents", "spelled “r” and “n”"),
        ("exept/except", "The “c” after “ex” is silent"),
        ("exaust/exhaust", "The “h” after “ex” is silent"),
        ("nowere/nowhere", "The w sound is spelled “wh” here"),
        ("begining/beginning", "You stress the last part of “begin”"),
        ("hopping/hoping", "would make the o short"),
        ("compatition/competition", "related word “compete”"),
        ("wos/was", "After a w sound"),
        ("wont/want", "After a w sound"),
        ("frends/friends", "spelled “ie”, not “e”"),
        ("acts/ax", "That is “acts”"),
        ("braking/breaking", "That is “braking”"),
        ("clothes/close", "That is “clothes”"),
    ],
)
def test_the_main_idea_is_the_one_that_matters_most(pair, said):
    assert said in why(pair).text


@pytest.mark.parametrize(("pair", "said"), [("baje/badge", "“dge”"), ("faviort/favorite", "“i”")])
def test_a_letter_is_never_both_wanted_and_unwanted(pair, said):
    told = " ".join(why(pair).sentences)
    assert said in told
    assert "no “" not in told


@pytest.mark.parametrize(
    ("answer", "word", "mending"),
    [("baje", "badge", "change “je” to “dge”"), ("antike", "antique", "change “ke” to “que”")],
)
def test_a_silent_e_that_the_word_has_is_never_taken_out(answer, word, mending):
    marks = align(answer, analyze(word, bank.entry).chunks, Strictness())
    assert describe(marks) == [mending]


def test_lesser_slips_are_kept_apart_from_the_main_idea():
    reason = why("bne/bunny")
    assert reason.main == [reason.text]
    assert "“nn”" in " ".join(reason.more)


def test_a_stray_space_is_never_taken_for_a_try_at_a_sound():
    assert "It is all one word, with no space." in why("we_ding/wedding").sentences


@pytest.mark.parametrize(
    "pair",
    [
        "scard/scared",
        "skard/scared",
        "revisen/revision",
        "explosin/explosion",
        "stichs/stitches",
        "holl/hole",
        "wantd/wanted",
        "jumpid/jumped",
        "smild/smiled",
        "runing/running",
        "coms/comes",
        "hows/house",
        "rasing/racing",
        "cud/could",
        "gess/guess",
        "bal/ball",
        "da/day",
        "yogi/yoga",
        "inpack/unpack",
    ],
)
def test_an_answer_that_might_be_read_another_way_is_not_praised(pair):
    assert why(pair).praise == ""


@pytest.mark.parametrize(
    ("pair", "said"),
    [
        ("explist/explicit", "A syllable is missing"),
        ("anml/animal", "A syllable is missing"),
        ("brater/brother", "the “th” sound"),
        ("riag/ring", "the “ng” sound"),
        ("whore/wrote", "is “t”, not “r”"),
        ("cooice/cookies", "Listen for the “k”"),
        ("teri/tree", "“tr” blend together"),
        ("sulip/slip", "“sl” blend together"),
        ("cip/keep", "long e sound"),
        ("scard/scared", "The “a” needs that e to sound as it does in “scare”"),
        ("bakt/baked", "as it does in “bake”. The ending is spelled “ed”"),
        ("trid/tried", "Change the y of “try” to i"),
        ("miyols/miles", "“i” and a silent e"),
        ("compoused/composed", "Think of “compose”"),
        ("fin/fine", "It needs its silent e"),
        ("likked/liked", "would make the i short"),
        ("oun/one", "a word to learn by heart: o-n-e"),
        ("somwan/someone", "a word to learn by heart: o-n-e"),
        ("sed/said", "a word to learn by heart: s-a-i-d"),
        ("relly/really", "real + ly"),
        ("neighboors/neighbors", "“or” in this word, not “oor”"),
        ("pictur/picture", "Its last letter is a silent e"),
        ("trened/turned", "The vowel comes before the r"),
        ("wnet/went", "The order is “en”, not “ne”"),
        ("walking/walked", "Listen for its ending: walk + ed"),
        ("play/playing", "Listen for its ending: play + ing"),
        ("catched/caught", "For the past, it changes to “caught”"),
        ("foots/feet", "For more than one, it changes to “feet”"),
    ],
)
def test_the_lesson_is_about_the_real_trouble(pair, said):
    assert said in why(pair).text


def test_a_base_words_long_vowel_has_examples_with_a_silent_e():
    assert why("compoused/composed").alike[:2] == ("home", "rope")


def test_a_vowel_that_follows_its_r_is_not_said_to_come_before_it():
    assert "before the r" not in why("acra/acre").text
