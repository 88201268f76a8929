"""What an HTML element makes of the text in it: unseen, part of the frame, bold, a heading."""

import re
from dataclasses import dataclass

from hangman.wordlists.formats import markup

_UNSEEN = {
    "script", "style", "title", "template", "noscript", "svg", "select", "button", "rt", "iframe",
    "video", "audio",
}  # fmt: skip
_UNSEEN_NAME = re.compile(r"sr-only|screen-reader-text|visually-?hidden|material-(icons|symbols).*")
_TRIMMINGS = {"nav", "footer", "aside", "figcaption", "textarea", "dialog", "address"}
_TRIMMING_NAME = re.compile(
    r"((site|main|top|page|primary|global|left|right|mobile|sub|side|entry|post)[-_]?)?"
    r"(nav|navbar|navigation|menu|sidebar|footer|breadcrumbs?|cookies?|share|sharing|social"
    r"|comments|ads?|advert|related|toc|banner|contentinfo|complementary|masthead|search|skip"
    r"|pagination|meta|byline|copyright|translate|newsletter|dialog|modal)"
    r"([-_]{0,2}(bar|banner|links?|buttons|menu|notice|consent|posts|area|wrap|wrapper|container"
    r"|inner|form|left|right|top|bottom))?"
    r"|site-?(header|title|branding)|widget-area|sharedaddy"
)
# Closed until they are clicked, and where class pages keep each week's list.
_FOLDED_NAME = re.compile(r"tabpanel|accordion|collaps|tab-?(pane|content)|toggle-content")
_CONTENT = r"(?:main|page|entry|post|article)[-_]?(?:content|body)|content[-_]?main"
# The ways in which a page marks its main text, the surest first.
_MAIN = {
    "main": re.compile(r"""<main[\s>]|\srole=["']?main\b""", re.I),
    _CONTENT: re.compile(rf"""\s(id|class)=["']([^"'<>]{{0,200}} )?({_CONTENT})[ "']""", re.I),
}
_HIDDEN = re.compile(r"display: ?none|visibility: ?hidden|mso-list: ?ignore", re.I)
_BOLD = re.compile(r"font-weight: ?(bold|[6-9]00)", re.I)
_NOT_BOLD = re.compile(r"font-weight: ?(normal|400)", re.I)


@dataclass
class Element:
    tag: str = ""
    names: str = ""  # its classes
    unseen: bool = False
    trimming: bool = False
    in_main: bool = False
    bold: bool = False
    struck: bool = False
    raised: bool = False
    link: bool = False
    verbatim: bool = False
    level: int | None = None
    lists: int = 0
    span: int = 1


def main_name(page: str) -> str:
    """A pattern for the tag, role, id or class that holds the page's main text, if one does."""
    return next((name for name, mark in _MAIN.items() if mark.search(page)), "")


def inside(outer: Element, tag: str, attributes: dict[str, str], main: str) -> Element:
    """The element that a tag opens within another. `main` is from main_name()."""
    style = attributes.get("style", "")
    written = " ".join(attributes.get(name, "") for name in ("class", "id", "role")).lower()
    names = [] if tag in ("html", "body") else written.split()
    is_folded = bool(_FOLDED_NAME.search(written))
    opens_a_fold = tag == "summary" or (tag in ("button", "a") and is_folded)
    is_main = _is_main(outer, main, [tag, attributes.get("role", "")], names)
    is_label = tag == "button" and (opens_a_fold or outer.level is not None)
    is_unseen = (tag in _UNSEEN and not is_label) or _is_hidden(attributes, names, is_folded)
    return Element(
        tag,
        attributes.get("class", ""),
        unseen=outer.unseen or is_unseen,
        trimming=not is_main and _is_frame(outer, tag, names),
        in_main=outer.in_main or is_main,
        bold=_is_bold(outer, tag, style),
        struck=outer.struck or tag in ("s", "strike", "del") or "line-through" in style,
        raised=outer.raised or tag == "sup",
        link=outer.link or (tag == "a" and "href" in attributes),
        verbatim=outer.verbatim or tag == "pre",
        level=_heading_level(outer, tag, opens_a_fold),
        lists=outer.lists + 1 if tag in ("ul", "ol") else outer.lists,
        span=markup.whole_number(attributes.get("colspan"), 1),
    )


def _is_main(outer: Element, main: str, tag_and_role: list[str], names: list[str]) -> bool:
    """Whether the element is the one that holds the page's main text."""
    if main == "main":
        return main in tag_and_role
    if not main or outer.trimming:
        return False
    return any(re.fullmatch(main, name) for name in names)


def _is_frame(outer: Element, tag: str, names: list[str]) -> bool:
    """Whether the element is part of the site's frame, such as a menu or a footer."""
    return outer.trimming or tag in _TRIMMINGS or any(map(_TRIMMING_NAME.fullmatch, names))


def _is_hidden(attributes: dict[str, str], names: list[str], is_folded: bool) -> bool:
    """Whether a reader cannot see the element, even by opening a fold."""
    if any(map(_UNSEEN_NAME.fullmatch, names)):
        return True
    if is_folded:
        return False
    return "hidden" in attributes or bool(_HIDDEN.search(attributes.get("style", "")))


def _is_bold(outer: Element, tag: str, style: str) -> bool:
    if _NOT_BOLD.search(style):
        return False
    return outer.bold or tag in ("b", "strong", "th") or bool(_BOLD.search(style))


def _heading_level(outer: Element, tag: str, opens_a_fold: bool) -> int | None:
    if re.fullmatch("h[1-6]", tag):
        return int(tag[1])
    if opens_a_fold and outer.level is None:
        return 6
    return outer.level
