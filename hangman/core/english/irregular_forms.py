"""Telling when a child has added a regular ending to a word that changes instead: "catched"."""

# Each is a base word and its irregular form.
_PAST = (
    "become/became begin/began bend/bent bite/bit bleed/bled blow/blew break/broke bring/brought "
    "build/built buy/bought catch/caught choose/chose come/came creep/crept dig/dug draw/drew "
    "drink/drank drive/drove eat/ate fall/fell feed/fed feel/felt fight/fought find/found "
    "fly/flew forget/forgot freeze/froze get/got give/gave go/went grow/grew hear/heard hide/hid "
    "hold/held keep/kept know/knew leave/left lose/lost make/made mean/meant meet/met pay/paid "
    "ride/rode run/ran say/said see/saw sell/sold send/sent shake/shook shoot/shot sing/sang "
    "sit/sat sleep/slept slide/slid speak/spoke spend/spent stand/stood steal/stole stick/stuck "
    "sweep/swept swim/swam take/took teach/taught tell/told think/thought throw/threw wear/wore "
    "win/won write/wrote"
)
_PLURALS = "child/children foot/feet goose/geese man/men mouse/mice ox/oxen tooth/teeth woman/women"
_BASES = {
    form: (base, ending)
    for pairs, ending in ((_PAST, "ed"), (_PLURALS, "s"))
    for base, form in (pair.split("/") for pair in pairs.split())
}


def regular_ending_lesson(answer: str, word: str) -> str:
    """What to say if the answer is the word's base with a regular ending, or else ""."""
    if word not in _BASES:
        return ""
    base, ending = _BASES[word]
    if ending == "s":
        if answer in (f"{base}s", f"{base}es"):
            return f"We do not add “s” to “{base}”. For more than one, it changes to “{word}”."
    elif answer in (f"{base.removesuffix('e')}ed", f"{base}{base[-1]}ed"):
        return f"We do not add “ed” to “{base}” here. For the past, it changes to “{word}”."
    return ""
