"""Related words, in which a letter that is hard to hear can be heard: competition, compete."""

from functools import cache

from hangman.core.english.bank_entry import BankEntry, LookUp
from hangman.core.english.chunks import SILENT, UNSURE, WEAK, Chunk, from_line

# Each group is one family. A word's own base word, which the bank gives, need not be listed.
_FAMILIES = """
able ability, academy academic, adapt adaptation, admire admiration admirable, allergy allergic,
analyze analysis, angel angelic, apply application, athlete athletic, atom atomic,
author authority, autumn autumnal, benefit beneficial, biology biological, bomb bombard,
cave cavity, celebrate celebrity, circle circular, colony colonial, column columnist,
combine combination, comedy comedian, compare comparable comparison, compete competition competitor,
compose composition, condemn condemnation, confide confident confidence, continent continental,
courage courageous, critic criticize, crumb crumble, curious curiosity, custody custodian,
debt debit, declare declaration, define definition definite definitely, democrat democracy,
design designate, dine dinner, divide dividend, drama dramatic, economy economic, edit edition,
equal equality equation, excel excellent excellence, explain explanation, explore exploration,
fable fabulous, family familiar, fast fasten, fatal fatality, final finality finally finale,
formal formality, gene genetic, general generality, generous generosity, geography geographic,
geometry geometric, grammar grammatical, habit habitual, harmony harmonious, haste hasten,
history historic historical historian, horizon horizontal, hospital hospitality, human humanity,
hymn hymnal, ignore ignorant ignorance, image imagine imagination, industry industrial,
inform information, inspire inspiration, invite invitation, labor laborious, legal legality,
limb limber, local locate location, magic magician, magnet magnetic, major majority,
manage manager, medicine medicinal, melody melodious melodic, memory memorial, metal metallic,
method methodical, minor minority, miracle miraculous, mobile mobility, moist moisten,
moment momentous, moral morale, mortal mortality, muscle muscular, mystery mysterious,
narrate narrative, national nationality, necessary necessity, normal normality, office official,
oppose opposite opposition, organ organic, origin original, parent parental, period periodic,
person personal personality, photograph photography photographer, poet poetic,
politics political politician, popular popularity, prefer preference, prepare preparation,
preside president, prohibit prohibition, propose proposition, real reality, recite recitation,
refer reference, regular regularity, relate relative relation, remedy remedial, repeat repetition,
reside resident residence, resign resignation, reveal revelation, ridicule ridiculous,
sign signal signature, similar similarity, soft soften, solemn solemnity, stable stability,
strategy strategic, substance substantial, symbol symbolic, system systematic,
telegraph telegraphy, theater theatrical, total totality, tragedy tragic, victory victorious,
vital vitality
"""
# These start compounds, and are not what a child would call related words.
_SMALL_WORDS = ("him", "them", "which", "with", "under")
_SHARED = 3  # letters at their start, at least


def relative_for(chunk: Chunk, entry: BankEntry, look_up: LookUp) -> str:
    """A related word in which this chunk's weak vowel or silent consonant is clear, if any."""
    if not (_is_weak(chunk) or _has_silent_letter(chunk)):
        return ""
    word = entry.word.lower()
    for other in (*entry.parts[:1], *_families().get(word, ())):
        if other in _SMALL_WORDS:
            continue
        shared = word[: max(chunk.end, _SHARED)]
        if other == word or not other.startswith(shared):
            continue
        relative = look_up(other)
        if relative and relative.sounds and _is_clearer(from_line(relative.sounds), chunk):
            return relative.word
    return ""


def _is_weak(chunk: Chunk) -> bool:
    return chunk.sound == WEAK or (chunk.sound == "er" and not chunk.stressed)


def _has_silent_letter(chunk: Chunk) -> bool:
    return chunk.sound == SILENT or chunk.text in ("gn", "mb", "mn", "bt")


def _is_clearer(relative: list[Chunk], chunk: Chunk) -> bool:
    theirs = [other for other in relative if chunk.start <= other.start < chunk.end]
    if _is_weak(chunk):
        return bool(theirs) and _is_clear_vowel(theirs[0], chunk)
    if _has_silent_letter(chunk) and chunk.text not in "aeiou" and len(theirs) == len(chunk.text):
        return all(other.sound not in (SILENT, UNSURE) for other in theirs)
    return False


def _is_clear_vowel(vowel: Chunk, weak: Chunk) -> bool:
    """Whether a relative's vowel has the weak one's letters, with stress and their own sound."""
    if not vowel.stressed or vowel.text not in (weak.text, weak.text[0]):
        return False
    if vowel.sound == "er":
        return False  # stressed er, ir and ur still sound alike
    return vowel.sound == UNSURE or vowel.sound.lower() == vowel.text


@cache
def _families() -> dict[str, list[str]]:
    families = (family.split() for family in _FAMILIES.split(","))
    return {word: family for family in families for word in family}
