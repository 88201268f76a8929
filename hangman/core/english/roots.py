"""Latin and Greek roots: what each means, and the words that are built on it."""

from typing import NamedTuple

from hangman.core.english.patterns import Pattern


class WordRoot(NamedTuple):
    meaning: str
    # Words are listed, since letters mislead: "portion" has nothing to do with carrying.
    # A longer word that starts with one of these has the root too, as "reporter" does.
    words: str


LATIN = {
    "aqu": WordRoot("water", "aquarium aquatic aqueduct aquifer"),
    "aud": WordRoot("hear", "audience audio audible audition auditorium inaudible"),
    "bene": WordRoot("well", "benefit beneficial benefactor benevolent"),
    "cept": WordRoot(
        "take", "accept except concept intercept deceptive deception reception perception"
    ),
    "cess": WordRoot(
        "go", "process success excess recess access concession predecessor unsuccessful"
    ),
    "cred": WordRoot("believe", "credit incredible credible credential incredibly incredulous"),
    "claim": WordRoot("call out", "exclaim proclaim acclaim reclaim"),
    "dict": WordRoot(
        "say", "predict dictionary dictate verdict contradict dictator dictation unpredictable"
    ),
    "duc": WordRoot(
        "lead", "produce reduce educate conduct deduct product introduc educat reproduc induce"
    ),
    "fect": WordRoot("make", "perfect defect infect imperfect disinfect affect effect ineffective"),
    "fer": WordRoot("carry", "transfer prefer refer confer differ infer offer circumference"),
    "fid": WordRoot("trust", "confident confide fidelity"),
    "flex": WordRoot("bend", "flexible reflex inflexible"),
    "form": WordRoot("shape", "transform uniform reform formula formation conform deform"),
    "fract": WordRoot("break", "fraction fracture refract"),
    "ject": WordRoot("throw", "reject project inject eject object subject interject trajectory"),
    "loc": WordRoot("place", "local locate location relocate allocate"),
    "loq": WordRoot("speak", "eloquent soliloquy ventriloquist"),
    "mal": WordRoot("bad", "malice malicious malfunction malnutrition malady malignant"),
    "man": WordRoot("hand", "manual manufacture manuscript manipulate manicure"),
    "miss": WordRoot("send", "mission dismiss permission admission missile transmission emission"),
    "mit": WordRoot("send", "transmit submit permit admit emit omit commit"),
    "mot": WordRoot(
        "move", "motion motor promote remote motive motivat emotion commotion promotion"
    ),
    "ped": WordRoot(
        "foot", "pedal pedestrian centipede pedestal biped millipede expedition impede"
    ),
    "pend": WordRoot("hang", "depend suspend pendant pendulum independen appendix impending"),
    "port": WordRoot("carry", "transport export portable import report support deport porter"),
    "pos": WordRoot(
        "put", "compose propose oppose dispos expos position preposition deposit proposal opposit"
    ),
    "press": WordRoot("press", "compress impress express suppress pressure"),
    "rupt": WordRoot("break", "erupt interrupt disrupt abrupt rupture corrupt bankrupt"),
    "scrib": WordRoot("write", "describe scribble subscribe prescribe inscribe scribe transcribe"),
    "script": WordRoot(
        "write",
        "description manuscript prescription inscription subscription script transcript "
        "descriptive postscript",
    ),
    "sect": WordRoot("cut", "section insect intersect dissect bisect"),
    "sequ": WordRoot("follow", "sequence sequel consequen subsequent"),
    "sist": WordRoot("stand", "insist persist resist consist assist inconsistent irresistible"),
    "spect": WordRoot(
        "look",
        "inspect spectator respect spectacle spectacular perspective prospect suspect "
        "spectrum aspect disrespect",
    ),
    "struct": WordRoot("build", "construct structure instruct destruct obstruct reconstruct"),
    "ten": WordRoot("hold", "tenant tenacious maintenance detention retention"),
    "terr": WordRoot("earth", "territory terrain terrace terrarium subterranean extraterrestrial"),
    "tract": WordRoot(
        "pull", "tractor attract subtract distract contract extract traction retract abstract"
    ),
    "vers": WordRoot("turn", "reverse versatile conversion diversion anniversary controversy"),
    "vert": WordRoot("turn", "convert divert invert revert avert introvert extrovert"),
    "vid": WordRoot("see", "video evidence evident"),
    "vis": WordRoot(
        "see", "vision visible visit visual invisible revise television supervis visor"
    ),
    "voc": WordRoot("call", "vocal vocabulary advocate vocation"),
}
GREEK = {
    "astr": WordRoot("star", "astronaut astronomy astronomer astronomical"),
    "auto": WordRoot("self", "automatic autograph automobile autobiography autopilot"),
    "bio": WordRoot("life", "biology biography antibiotic biologist biome biodegradable biosphere"),
    "chron": WordRoot("time", "chronic chronological synchronize chronology"),
    "cycl": WordRoot(
        "circle", "bicycle cycle recycle tricycle cyclone unicycle motorcycle cyclist"
    ),
    "geo": WordRoot("earth", "geography geology geometry geologist geode geothermal geographic"),
    "gram": WordRoot("write", "diagram telegram program anagram monogram parallelogram hologram"),
    "graph": WordRoot(
        "write",
        "photograph paragraph autograph graph biography geography telegraph homograph "
        "pictograph seismograph autobiography bibliography cartographer calligraphy choreograph",
    ),
    "hydr": WordRoot(
        "water", "hydrant hydrogen dehydrat hydrate hydraulic hydroelectric hydrosphere"
    ),
    "logy": WordRoot(
        "study",
        "biology geology ecology technology zoology mythology psychology archaeology meteorology",
    ),
    "meter": WordRoot(
        "measure",
        "thermometer diameter perimeter barometer centimeter kilometer millimeter "
        "speedometer odometer",
    ),
    "micro": WordRoot("small", "microscop microphone microwave microbe microchip microorganism"),
    "morph": WordRoot("form", "metamorphosis metamorphic amorphous"),
    "nym": WordRoot("name", "synonym antonym homonym acronym anonymous pseudonym"),
    "path": WordRoot("feeling", "sympathy empathy apathy sympathetic pathetic sympathize"),
    "phon": WordRoot(
        "sound",
        "telephone microphone symphony megaphone phonics saxophone xylophone homophone "
        "headphone phonograph",
    ),
    "photo": WordRoot("light", "photograph photocopy photosynthesis"),
    "scope": WordRoot("look at", "telescope microscope periscope stethoscope kaleidoscope"),
    "sphere": WordRoot("ball", "atmosphere hemisphere biosphere hydrosphere stratosphere"),
    "tele": WordRoot("far", "telephone television telescope telegraph telegram"),
    "therm": WordRoot("heat", "thermometer thermos thermal geothermal hypothermia"),
}


def _examples(roots: dict[str, WordRoot]) -> dict[str, str]:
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
