"""A table's header row: the names that teachers give to columns, in four languages."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from hangman.wordlists.layout import headings, phrases
from hangman.wordlists.layout.words import unmark
from hangman.wordlists.pieces import Role

_LANGUAGE = (
    r"english|french|german|spanish|italian|latin|chinese|portuguese|russian|polish|dutch|welsh"
    r"|anglais|francais|allemand|espagnol|englisch|deutsch|franzosisch|spanisch|latein|ingles"
    r"|espanol|frances|aleman"
)
_LEVEL = (  # these name the unit only if no other column does
    r"category|topic|theme|level|grade( level)?|year( group)?|stage|section|categorie|kategorie"
    r"|categoria|thema|tema|niveau|nivel|klasse|stufe"
)
_NAMES = {
    Role.WORD: (
        rf"((spelling|vocab|vocabulary|key|target|sight|new|my|the|list|head|{_LANGUAGE}"
        rf"|{headings.EXTRAS}|correct) ?)?(words?|terms?|spellings?)( list| s| (or )?phrase"
        r"| to (learn|spell|practi[cs]e))?|wordlist|vocab|vocabulary|front|answer|correct|lemma"
        r"|mots?|termes?|vocabulaire|wort|w(o|oe)rter|lernw(o|oe)rt(er)?|vokabeln?|begriff"
        r"|palabras?|termino|vocabulario|parola|palavra|woord|单词"
    ),
    Role.MEANING: (
        r"((word|short|simple|student friendly|kid friendly) )?(hints?|definitions?|meanings?"
        r"|clues?|descriptions?|translations?|explanation)( (hint|definition|meaning|clue))?"
        r"|def|defn|gloss|back|question|what it means|indices?|sens|signification|traduction"
        r"|bedeutung|hinweis|erkl(a|ae)rung|(u|ue)bersetzung|definicion|significado|pistas?"
        r"|traduccion|释义"
    ),
    Role.SENTENCE: (
        r"((example|sample|dictation|context|practice|test) )?sentences?|examples?( of use| usage)?"
        r"|usage|context|dictation|(use|used|word)( it)? in (a sentence|context)|in a sentence"
        r"|phrases?|exemples?|phrase d exemple|satz|beispiel(satz)?|frases?|oracion|ejemplos?|例句"
    ),
    Role.SPELLING: r"also|(other|second|alternat\w+|variant) spellings?|variants?",
    Role.HEADING: (
        rf"({headings.UNIT_WORDS}|set|deck|chapter|module|kapitel)s?( (no|number|name|id|title|#))?"
        rf"|spelling list|week (of|beginning|commencing)|{_LEVEL}"
    ),
    Role.GROUP: r"(spelling |ability )?group",
    Role.SORT_HEADING: r"(sort )?heading|sort",
    Role.TIP: r"(spelling )?(tip|rule|pattern|focus)|regle|regel|regla|tipp",
    Role.LEFT_OUT: (
        r"#|nr?|num|number|numero|nummer|(word )?(id|no)|index|rank|order|s ?no|item|"
        r"part of speech|pos|(word )?(type|class)|origin|difficulty|notes?|comments?|remarks?|tags?"
        r"|pronunciation|phonetics?|ipa|syllables?|length|letters|frequency|count|date|score|mark"
        r"|points|audio|image|picture|url|link|source|synonyms?|antonyms?|status|done|learned|page"
        r"|misspelling|incorrect|wrong|mistake|common (error|mistake)|scrambled|name|student|pupil"
        r"|look|say|cover|write|check|copy|trace|spell|(\w+ )?(try|attempt)|practi[cs]e|test"
        rf"|{headings.WEEKDAY}|wortart|artikel|article|genre|gender|plural"
    ),
}
_PATTERNS = [(role, re.compile(pattern)) for role, pattern in _NAMES.items()]
_IS_LANGUAGE = re.compile(_LANGUAGE)
_WEAK_WORDS = re.compile(r"front|answer|correct|terms?")
_PEOPLE = {"name", "student", "pupil"}
_LONGEST = 50
_WIDEST = 60  # as many cells as are looked at
WITHIN = 12  # rows from the top


@lru_cache(maxsize=512)
def _name(cell: str) -> str:
    """The cell without case, accents, punctuation, a remark in brackets or a closing number."""
    text = unicodedata.normalize("NFKD", re.sub(r"(?<=[a-z])(?=[A-Z])|\(.*\)", " ", cell).lower())
    text = "".join(point for point in text if not unicodedata.combining(point))
    return " ".join(re.findall(r"[^\W\d_]+|#", text))


def role_of(cell: str) -> Role | None:
    """What a column with this name holds. None if the name is not known."""
    if len(cell) > _LONGEST or (headings.is_numbered(cell) and not re.match(r"(?i)word|day", cell)):
        return None
    name = _name(cell)
    return next((role for role, pattern in _PATTERNS if pattern.fullmatch(name)), None)


def is_sure(cells: Sequence[str]) -> bool:
    """Whether the row is a header wherever it stands: most of its cells are names of columns."""
    filled = [cell for cell in cells[:_WIDEST] if cell.strip()]
    if len(filled) < 2 or max(map(len, filled)) > _LONGEST or "__" in "".join(filled):
        return False
    names = [_name(cell) for cell in filled]
    roles = list(filter(None, map(role_of, filled)))
    languages = sum(bool(_IS_LANGUAGE.fullmatch(name)) for name in names)
    if _is_header_without_word(names, len(roles), languages):
        return True
    if Role.WORD not in roles and not (languages and Role.MEANING in roles):
        return False
    known = len(roles) + languages
    telling = known
    if not filled[0][0].isupper():  # "word, check, test, look" could be four spelling words
        telling -= roles.count(Role.LEFT_OUT)
    return known > max(1, len(filled) / 2) and (telling > 1 or known == len(filled))


def _is_header_without_word(names: list[str], known: int, languages: int) -> bool:
    """Whether the names head a look-cover-write sheet, two languages or a list of people."""
    if "cover" in names and "write" in names:
        return True
    if languages == 2 and known + languages == len(names):
        return True
    return known == len(names) and not _PEOPLE.isdisjoint(names)


def is_likely(cells: Sequence[str]) -> bool:
    """Whether a table's first row is a header, though only some of its names are known."""
    filled = [cell.strip() for cell in cells[:_WIDEST] if cell.strip()]
    unknown = [cell for cell in filled if role_of(cell) is None]
    if len(filled) < 2 or not all(map(_could_name_a_column, unknown)):
        return False
    if any(map(_is_list_item, filled)):
        return False
    is_mixed_case = len({cell[0].isupper() for cell in filled if cell[0].isalpha()}) > 1
    if is_mixed_case and filled[0] in unknown:
        return False
    roles = {role_of(cell) for cell in filled if not _WEAK_WORDS.fullmatch(cell)}
    if filled[0][0].islower():
        return Role.WORD in roles
    return bool(roles & {Role.WORD, Role.MEANING, Role.SENTENCE})


def _could_name_a_column(cell: str) -> bool:
    if headings.is_numbered(cell) or phrases.ends_sentence(cell.rstrip("?")):
        return False
    return bool(_name(cell)) and "," not in cell and not phrases.is_meaning(cell)


def _is_list_item(cell: str) -> bool:
    number, _ = unmark(cell)
    return bool(number) or "__" in cell


def is_header_line(text: str) -> bool:
    """Whether a line above a list names its parts: "Word", or "Word - Definition"."""
    if is_sure(text.split(" - ")) or (text.istitle() and is_sure(text.split())):
        return True
    is_a_word_too = re.fullmatch(r"(?i:front|answer|correct)|terms?|spelling|vocabulary", text)
    return text.replace(" ", "").isalpha() and role_of(text) is Role.WORD and not is_a_word_too


def roles_in(cells: Sequence[str]) -> list[Role | None]:
    """Each column's role; None where its name does not say."""
    roles = [role_of(cell) for cell in cells]
    names = [_name(cell[:_LONGEST]) for cell in cells]
    _demote_weak_word_columns(roles, names)
    _find_words_under_other_names(roles, names)
    if roles.count(Role.WORD) > 2 and Role.HEADING not in roles and "date" in names:
        roles[names.index("date")] = Role.HEADING  # each row is a whole list
    _drop_headings_after_unit(roles, names)
    synonyms = [index for index, name in enumerate(names) if name.startswith("synonym")]
    if synonyms and Role.MEANING not in roles:
        roles[synonyms[0]] = Role.MEANING
    return roles


def _demote_weak_word_columns(roles: list[Role | None], names: list[str]) -> None:
    """Beside a "Word" column, "Term" is a part of the school year, and "Answer" is not read."""
    word_columns = [index for index, role in enumerate(roles) if role is Role.WORD]
    weak = [index for index in word_columns if _WEAK_WORDS.fullmatch(names[index])]
    if len(weak) < len(word_columns):
        for index in weak:
            roles[index] = Role.HEADING if names[index] == "term" else Role.LEFT_OUT


def _find_words_under_other_names(roles: list[Role | None], names: list[str]) -> None:
    """Words may stand under "Look", "Name" or a language. A second language holds meanings."""
    for index, name in enumerate(names[:_WIDEST]):
        is_language = _IS_LANGUAGE.fullmatch(name)
        may_be_words = is_language or name == "look" or (name == "name" and Role.MEANING in roles)
        if may_be_words and Role.WORD not in roles:
            roles[index] = Role.WORD
        elif is_language:
            roles[index] = Role.LEFT_OUT if Role.MEANING in roles else Role.MEANING


def _drop_headings_after_unit(roles: list[Role | None], names: list[str]) -> None:
    """To the right of "Week" or "Unit", a column such as "Level" or "Topic" is not read."""
    heading_columns = [index for index, role in enumerate(roles) if role is Role.HEADING]
    units = [index for index in heading_columns if not re.fullmatch(_LEVEL, names[index])]
    for index in heading_columns:
        if units and index > units[-1]:
            roles[index] = Role.LEFT_OUT


def is_banner(cells: Sequence[str]) -> bool:
    """Whether the row gives each column its own unit: Week 1, Week 2, Week 3."""
    filled = [cell.strip() for cell in cells if cell.strip()]
    if len(filled) < 2 or any(map(_starts_with_list, filled[:_WIDEST])):
        return False
    names = [cell for cell in filled[:_WIDEST] if role_of(cell) in (None, Role.WORD)]
    kinds = list(filter(None, (_unit_kind(name.partition("\n")[0]) for name in names)))
    if len(kinds) < max(2, 0.6 * len(names)):
        return False
    if "label" in kinds:
        return True
    has_series = len(set(kinds)) < len(kinds)  # as the title "Year 5, Week 3" has not
    return has_series and len(set(filled)) > 1


def _starts_with_list(cell: str) -> bool:
    return cell[0].islower() and cell.partition("\n")[0].count(",") > 1


def _unit_kind(cell: str) -> str | None:
    """How a cell names a unit: by "week" or the like, or by "date", "group" or "label"."""
    numbering = headings.numbering(cell)
    if numbering and headings.is_numbered(cell):
        return numbering.counts_by
    if headings.is_dated(cell):
        return "date"
    if " " in cell and cell[0].isupper() and headings.group_in(cell):
        return "group"
    return "label" if headings.is_label(cell) else None
