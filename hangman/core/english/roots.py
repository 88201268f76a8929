"""Latin and Greek roots: what each means, and the words that are built on it."""

from typing import NamedTuple

from hangman.core.english.patterns import Pattern


class Root(NamedTuple):
    meaning: str
    # Words are listed, since letters mislead: "portion" has nothing to do with carrying.
    # A longer word that starts with one of these has the root too, as "reporter" does.
    words: str


LATIN = {
    "aqu": Root("water", "aquarium aquatic aqueduct aquifer"),
    "aud": Root("hear", "audience audio audible audition auditorium inaudible"),
    "bene": Root("well", "benefit beneficial benefactor benevolent"),
    "cred": Root("believe", "credit incredible credible credential incredibly incredulous"),
    "claim": Root("call out", "exclaim proclaim acclaim reclaim"),
    "dict": Root(
        "say", "predict dictionary dictate verdict contradict dictator dictation unpredictable"
    ),
    "duc": Root(
        "lead", "produce reduce educate conduct deduct product introduc educat reproduc induce"
    ),
    "fer": Root("carry", "transfer prefer refer confer differ infer offer circumference"),
    "fid": Root("trust", "confident confide fidelity"),
    "flex": Root("bend", "flexible reflex inflexible"),
    "form": Root("shape", "transform uniform reform formula formation conform deform"),
    "fract": Root("break", "fraction fracture refract"),
    "ject": Root("throw", "reject project inject eject object subject interject trajectory"),
    "loc": Root("place", "local locate location relocate allocate"),
    "loq": Root("speak", "eloquent soliloquy ventriloquist"),
    "mal": Root("bad", "malice malicious malfunction malnutrition malady malignant"),
    "man": Root("hand", "manual manufacture manuscript manipulate manicure"),
    "miss": Root("send", "mission dismiss permission admission missile transmission emission"),
    "mit": Root("send", "transmit submit permit admit emit omit commit"),
    "mot": Root("move", "motion motor promote remote motive motivat emotion commotion promotion"),
    "ped": Root("foot", "pedal pedestrian centipede pedestal biped millipede expedition impede"),
    "pend": Root("hang", "depend suspend pendant pendulum independen appendix impending"),
    "port": Root("carry", "transport export portable import report support deport porter"),
    "rupt": Root("break", "erupt interrupt disrupt abrupt rupture corrupt bankrupt"),
    "scrib": Root("write", "describe scribble subscribe prescribe inscribe scribe transcribe"),
    "script": Root(
        "write",
        "description manuscript prescription inscription subscription script transcript "
        "descriptive postscript",
    ),
    "sect": Root("cut", "section insect intersect dissect bisect"),
    "sequ": Root("follow", "sequence sequel consequen subsequent"),
    "spect": Root(
        "look",
        "inspect spectator respect spectacle spectacular perspective prospect suspect "
        "spectrum aspect disrespect",
    ),
    "struct": Root("build", "construct structure instruct destruct obstruct reconstruct"),
    "ten": Root("hold", "tenant tenacious maintenance detention retention"),
    "terr": Root("earth", "territory terrain terrace terrarium subterranean extraterrestrial"),
    "tract": Root(
        "pull", "tractor attract subtract distract contract extract traction retract abstract"
    ),
    "vers": Root("turn", "reverse versatile conversion diversion anniversary controversy"),
    "vert": Root("turn", "convert divert invert revert avert introvert extrovert"),
    "vid": Root("see", "video evidence evident"),
    "vis": Root("see", "vision visible visit visual invisible revise television supervis visor"),
    "voc": Root("call", "vocal vocabulary advocate vocation"),
}
GREEK = {
    "astr": Root("star", "astronaut astronomy astronomer astronomical"),
    "auto": Root("self", "automatic autograph automobile autobiography autopilot"),
    "bio": Root("life", "biology biography antibiotic biologist biome biodegradable biosphere"),
    "chron": Root("time", "chronic chronological synchronize chronology"),
    "cycl": Root("circle", "bicycle cycle recycle tricycle cyclone unicycle motorcycle cyclist"),
    "geo": Root("earth", "geography geology geometry geologist geode geothermal geographic"),
    "gram": Root("write", "diagram telegram program anagram monogram parallelogram hologram"),
    "graph": Root(
        "write",
        "photograph paragraph autograph graph biography geography telegraph homograph "
        "pictograph seismograph autobiography bibliography cartographer calligraphy choreograph",
    ),
    "hydr": Root("water", "hydrant hydrogen dehydrat hydrate hydraulic hydroelectric hydrosphere"),
    "logy": Root(
        "study",
        "biology geology ecology technology zoology mythology psychology archaeology meteorology",
    ),
    "meter": Root(
        "measure",
        "thermometer diameter perimeter barometer centimeter kilometer millimeter "
        "speedometer odometer",
    ),
    "micro": Root("small", "microscop microphone microwave microbe microchip microorganism"),
    "morph": Root("form", "metamorphosis metamorphic amorphous"),
    "nym": Root("name", "synonym antonym homonym acronym anonymous pseudonym"),
    "path": Root("feeling", "sympathy empathy apathy sympathetic pathetic sympathize"),
    "phon": Root(
        "sound",
        "telephone microphone symphony megaphone phonics saxophone xylophone homophone "
        "headphone phonograph",
    ),
    "photo": Root("light", "photograph photocopy photosynthesis"),
    "scope": Root("look at", "telescope microscope periscope stethoscope kaleidoscope"),
    "sphere": Root("ball", "atmosphere hemisphere biosphere hydrosphere stratosphere"),
    "tele": Root("far", "telephone television telescope telegraph telegram"),
    "therm": Root("heat", "thermometer thermos thermal geothermal hypothermia"),
}


def _examples(roots: dict[str, Root]) -> dict[str, str]:
    return {letters: " ".join(root.words.split()[:3]) for letters, root in roots.items()}


LATIN_ROOTS = Pattern(
    "Latin roots",
    "Find the root and think what it means. Words with the same root share its spelling.",
    _examples(LATIN),
)
GREEK_ROOTS = Pattern(
    "Greek roots",
    "Find the Greek parts and think what each means. They keep their spelling from word to word.",
    _examples(GREEK),
)
