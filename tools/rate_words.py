"""Give each bank word a level, and write db/levels/levels.txt.

    python3 -m tools.rate_words

Run it after adding a bank entry or changing a ready-made year. It needs Debian's scowl, wamerican
and wbritish packages. docs/word-bank.md gives SCOWL's credit.

A word is scored by its letters, its syllables, its least predictable spellings, how late the years
teach its patterns, its size in SCOWL and how often the bank's clues use it. The scores are then
scaled so that each grade's middle word is halfway through that grade.
"""

import math
import re
from bisect import bisect
from collections import Counter, defaultdict
from pathlib import Path
from statistics import median

from hangman import bank
from hangman.app import sequence
from hangman.bank import files
from hangman.bank.levels import AMERICAN_MARK
from hangman.core.english.analysis import analyze
from hangman.core.english.bank_entry import BankEntry
from hangman.core.english.patterns import HARD_TO_HEAR

OUTPUT = Path(__file__).parents[1] / "db" / "levels" / "levels.txt"
DICTIONARIES = Path("/usr/share/dict")
HEADER = """\
# word|level|us, if the word or its clues suit only a US class
# Written by tools/rate_words.py. Commonness is partly from SCOWL: see SCOWL-COPYRIGHT.txt.
"""
SCOWL_SIZES = (10, 20, 35, 40, 50)  # a smaller list holds commoner words
US_MONEY = {"cent", "cents", "dime", "dimes", "dollar", "dollars", "nickel", "nickels"}
RARE_SOUND = 200  # a sound that is met less often than this is odd however it is spelled
A_FEW_WORDS = 3
GRADES = range(1, 7)  # Stretch sets no scale: its words are rarer, but no longer
LOWEST_LEVEL, HIGHEST_LEVEL = 1.0, 8.9

# From a least-squares fit to the places of the words in the ready-made years, then adjusted: rarity
# counts more, because the years hold few rare words, and one late pattern counts less.
WEIGHTS = {
    "letters": 0.1,
    "syllables": 0.4,
    "quiet vowels": 0.15,
    "latest pattern": 0.25,
    "oddest spelling": 0.12,
    "rarity": 0.15,
    "uses in clues": -0.35,
}


class Scorer:
    """Scores a word's difficulty from its patterns, its length and how common it is."""

    def __init__(self, entries: list[BankEntry], places: dict[str, float]) -> None:
        self._rarity = _scowl_rarity()
        self._uses = Counter(word for entry in entries for word in _words_in_clues(entry))
        self._spelling_places = _spelling_places(places)
        self._spellings = Counter(pair for entry in entries for pair in _sounds_and_letters(entry))
        self._sounds = Counter(sound for sound, _ in self._spellings.elements())

    def measures(self, entry: BankEntry) -> dict[str, float]:
        word = entry.word.lower()
        features = analyze(entry.word, bank.entry).features
        spellings = [(feature.pattern.name, feature.spelling) for feature in features]
        places = [self._spelling_places.get(spelling, LOWEST_LEVEL) for spelling in spellings]
        return {
            "letters": len(word),
            "syllables": len(entry.syllables),
            "quiet vowels": sum(feature.pattern is HARD_TO_HEAR for feature in features),
            "latest pattern": max(places, default=LOWEST_LEVEL),
            "oddest spelling": max(map(self._oddness, _sounds_and_letters(entry))),
            "rarity": self._rarity.get(word, len(SCOWL_SIZES)),
            "uses in clues": math.log(1 + self._uses[word]),
        }

    def score(self, entry: BankEntry) -> float:
        return sum(WEIGHTS[name] * value for name, value in self.measures(entry).items())

    def _oddness(self, pair: tuple[str, str]) -> float:
        """Zero if the bank always spells the sound with these letters, and more the rarer it is."""
        sound, _ = pair
        return math.log(max(RARE_SOUND, self._sounds[sound]) / self._spellings[pair])


def first_places() -> dict[str, float]:
    """The place of the first unit that has each word of the ready-made years."""
    places: dict[str, float] = {}
    for step in sequence.steps():
        for word in step.unit.words:
            places.setdefault(word.text.lower(), step.place)
    return places


def to_levels(scores: dict[str, float], places: dict[str, float]) -> dict[str, float]:
    """Stretch the scores so that the middle word of each grade is halfway through that grade."""
    middles = [
        median(scores[word] for word, place in places.items() if int(place) == grade)
        for grade in GRADES
    ]
    usual_gap = (middles[-1] - middles[0]) / (len(middles) - 1)
    levels = {}
    for word, score in scores.items():
        passed = bisect(middles, score)
        below = max(0, passed - 1)
        is_between = 0 < passed < len(middles)
        gap = middles[passed] - middles[below] if is_between else usual_gap
        level = GRADES[below] + 0.5 + (score - middles[below]) / gap
        levels[word] = min(HIGHEST_LEVEL, max(LOWEST_LEVEL, level))
    return levels


def american_words() -> set[str]:
    """Words that a British child would spell in another way, and the names of US money."""
    only_american = _read("american-english") - _read("british-english")
    return only_american | set(files.american_spellings().values()) | US_MONEY


def _spelling_places(places: dict[str, float]) -> dict[tuple[str, str], float]:
    """For each common spelling of a pattern, the place by which a few words have shown it."""
    found = defaultdict(list)
    for word, place in places.items():
        for feature in analyze(word, bank.entry).features:
            found[feature.pattern.name, feature.spelling].append(place)
    common = {spelling: own for spelling, own in found.items() if len(own) >= 2 * A_FEW_WORDS}
    return {spelling: sorted(own)[A_FEW_WORDS - 1] for spelling, own in common.items()}


def _sounds_and_letters(entry: BankEntry) -> list[tuple[str, str]]:
    return [(chunk.sound, chunk.text.lower()) for chunk in analyze(entry.word, bank.entry).chunks]


def _scowl_rarity() -> dict[str, int]:
    """For each word, how many of SCOWL's lists are too small to hold it."""
    rarity: dict[str, int] = {}
    for rank, size in enumerate(SCOWL_SIZES):
        for path in sorted((DICTIONARIES / "scowl").glob(f"*.{size}")):
            if re.match("(english|american)-(words|contractions|upper)", path.name):
                for word in _read(f"scowl/{path.name}"):
                    rarity.setdefault(word, rank)
    if not rarity:
        raise SystemExit("SCOWL is missing: install Debian's scowl package.")
    return rarity


def _read(name: str) -> set[str]:
    return set((DICTIONARIES / name).read_text("utf-8").lower().split())


def _words_in_clues(entry: BankEntry) -> list[str]:
    return re.findall("[a-z]+(?:'[a-z]+)?", f"{entry.meaning} {entry.sentence}".lower())


def main() -> None:
    entries = [entry for entry in map(files.headword, bank.words()) if entry]
    places = first_places()
    scorer = Scorer(entries, places)
    # Where two entries differ only in a capital, the one in small letters is rated.
    by_word = {entry.word.lower(): entry for entry in reversed(entries)}
    levels = to_levels({word: scorer.score(entry) for word, entry in by_word.items()}, places)
    american = american_words()
    lines = []
    for word, entry in sorted(by_word.items()):
        mark = "" if american.isdisjoint(_words_in_clues(entry)) else AMERICAN_MARK
        lines.append(f"{word}|{levels[word]:.1f}|{mark}\n")
    OUTPUT.write_text(HEADER + "".join(lines), encoding="utf-8", newline="\n")
    print(f"Rated {len(lines):,} words.")


if __name__ == "__main__":
    main()
