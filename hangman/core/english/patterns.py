"""A spelling pattern, and the patterns in how words are built: endings, prefixes and joins.

Patterns that spell one sound are in `sound_patterns`, and roots are in `roots`.
"""

from dataclasses import dataclass, field
from functools import cached_property


@dataclass(frozen=True, eq=False)
class Pattern:
    name: str  # ready-made units name their pattern by this, so it must not change
    tip: str = field(repr=False)  # for a list of words that have the pattern
    ways: dict[str, str] = field(repr=False)  # each of its spellings, and words that have it
    sounds: tuple[str, ...] = field(default=(), repr=False)  # if it is told by a chunk's sound

    @cached_property
    def examples(self) -> dict[str, list[str]]:
        """Everyday words for each way that the pattern is spelled."""
        return {spelling: words.split() for spelling, words in self.ways.items()}


HOMOPHONES = Pattern(
    "Homophones", "These sound like other words. The meaning tells you the spelling.", {}
)
CONTRACTIONS = Pattern(
    "Apostrophes",
    "An apostrophe stands where letters were left out.",
    {
        "n't": "didn't isn't hasn't",
        "'ll": "we'll she'll you'll",
        "'re": "we're they're you're",
        "'ve": "I've we've they've",
        "'d": "I'd she'd they'd",
        "'s": "that's he's she's",
        "'m": "I'm",
    },
)
COMPOUNDS = Pattern(
    "Compound words",
    "Find the two small words, and keep every letter of both.",
    {"compound": "sunflower backpack rainbow"},
)
DOUBLING = Pattern(
    "Doubling before a suffix",
    "When a word ends in one stressed vowel and one consonant, double the consonant "
    "before -ing, -ed or -er.",
    {"double": "running stopped hopping bigger swimming clapped sitting"},
)
DROPPING_E = Pattern(
    "Dropping e",
    "Drop a silent e before an ending that starts with a vowel.",
    {"drop e": "making hoping smiling baked riding saved"},
)
Y_TO_I = Pattern(
    "Changing y to i",
    "After a consonant, y changes to i before most endings, but not before -ing.",
    {"y to i": "cried babies happiest carried puppies dried"},
)
F_TO_V = Pattern(
    "Changing f to v",
    "Some words change f to v before an ending.",
    {"f to v": "leaves wolves knives"},
)
JUST_ADD = Pattern(
    "Keeping the base word",
    "These base words do not change when the ending is added.",
    {
        "just add": "jumping helped painted",
        "keep e": "lonely hopeful safely",
        "keep y": "played crying enjoyed",
        "keep l": "finally really usually",
    },
)
ED = Pattern(
    "The ending -ed",
    "The ending -ed can sound like t, d or id, but its spelling stays the same.",
    {"ed": "jumped played landed"},
)
PLURALS = Pattern(
    "Endings -s and -es",
    "Add -es after s, x, z, ch and sh. Most other words just add -s.",
    {"s": "dogs cats trees", "es": "boxes wishes lunches"},
)
IRREGULAR_PLURALS = Pattern(
    "Irregular plurals",
    "These plurals are not made by just adding -s.",
    {
        "new vowel": "feet teeth geese mice lice men women firemen policemen gentlemen snowmen",
        "en": "children oxen grandchildren",
        "i": "cacti fungi nuclei radii stimuli alumni",
        "a": "bacteria criteria data media phenomena",
        "ae": "algae larvae antennae vertebrae",
        "es": "crises oases analyses parentheses hypotheses vertices indices",
    },
)
PREFIXES = Pattern(
    "Prefixes",
    "Write the whole prefix and then the rest of the word, even if that makes a double letter.",
    {
        "un": "unhappy unkind unlock",
        "re": "rewrite replay refill",
        "dis": "dislike disagree dishonest",
        "mis": "misplace misspell misbehave",
        "pre": "preheat preview preschool",
        "non": "nonsense nonfiction nonstop",
        "in": "incorrect invisible incomplete",
        "im": "impossible impolite impatient",
        "il": "illegal illogical",
        "ir": "irregular irresponsible",
        "sub": "submarine subtitle subheading",
        "inter": "international interstate intersection",
        "over": "overflow overnight overdue",
        "under": "underline underground underwater",
        "fore": "forecast forehead",
        "mid": "midday midnight",
        "trans": "transfer transport transplant",
        "super": "supermarket superhero",
        "anti": "antibiotic antifreeze",
        "ex": "export exclude",
        "pro": "proclaim pronoun",
        "de": "defrost decode",
        "en": "enjoy enlarge",
        "semi": "semicircle semicolon",
        "circum": "circumference circumnavigate",
        "contra": "contradict",
    },
)
CHANGING_PREFIXES = Pattern(
    "Prefixes that change",
    "A prefix can change its last letter to suit the next one: in + legal makes illegal.",
    {
        "in": "incorrect invisible inaccurate inactive incomplete independent inexpensive "
        "informal indirect incapable incredible invalid insecure",
        "im": "impossible impolite impatient immature immortal immobile imperfect improper "
        "immense immigrant immigrate immediate immovable impure impractical imbalance immune",
        "il": "illegal illogical illegible illiterate illuminate",
        "ir": "irregular irresponsible irrational irrelevant irresistible irreplaceable irrigate",
        "ad": "appear attract arrive account accompany accumulate accelerate affect affirm "
        "affix aggressive aggravate allocate announce appoint approve approach arrange "
        "arrest assemble assign assist associate assure attach attempt attend attain "
        "assembly apparatus appreciate assess accomplish assortment accustom appropriate "
        "association approximate accommodate apprentice appliance",
        "com": "collect connect correct collide collapse collaborate colleague collision "
        "commit combine companion compress correspond corrupt corrode "
        "commute commotion corrosion commission commemorate commend",
        "sub": "support suggest succeed success suffix suffer sufficient supply suppose "
        "suppress supplement",
    },
)
NUMBER_PREFIXES = Pattern(
    "Number prefixes",
    "The start of each word stands for a number: uni is one, bi is two and tri is three.",
    {
        "uni": "unicorn uniform unicycle unison unite union universe unit unique unify",
        "mono": "monorail monologue monotone monotonous monopoly monogram",
        "bi": "bicycle binoculars bilingual biceps bisect biped biweekly biplane binary",
        "tri": "triangle tricycle triplet triple tripod trio trilogy triceratops triathlon "
        "triangular trident",
        "quad": "quadrilateral quadruple quadrant quadruped",
        "quart": "quarter quartet quart",
        "pent": "pentagon pentathlon",
        "hex": "hexagon",
        "oct": "octopus octagon octave October",
        "dec": "decade decimal decagon decimeter decathlon",
        "cent": "century centimeter centipede centuries centennial",
        "milli": "millimeter milliliter milligram millipede million",
        "kilo": "kilometer kilogram kilowatt",
        "multi": "multiply multiple multitude multicolored",
    },
)
SUFFIXES = Pattern(
    "Suffixes",
    "Find the base word first. A suffix keeps its spelling from word to word.",
    {
        "ful": "helpful careful playful",
        "ing": "jumping reading singing",
        "ly": "slowly quickly safely",
        "less": "careless helpless endless",
        "ness": "kindness darkness sadness",
        "ment": "payment movement enjoyment",
        "est": "tallest fastest longest",
        "er": "teacher faster farmer",
        "ish": "selfish foolish childish",
        "y": "rainy lucky windy",
        "en": "golden wooden darken",
        "ship": "friendship membership leadership",
        "hood": "childhood neighborhood",
        "ist": "artist tourist",
        "ity": "ability activity humidity",
        "ive": "active massive effective",
        "ize": "memorize realize apologize",
        "ify": "classify magnify simplify",
        "ate": "celebrate decorate cooperate",
    },
)
TION = Pattern(
    "Endings -tion and -sion",
    "The ending that sounds like “shun” is most often -tion. It can also be -sion or -cian.",
    {
        "tion": "action station fiction question",
        "sion": "vision division explosion tension",
        "ssion": "mission permission discussion",
        "cian": "magician musician electrician",
    },
    ("sh @ n", "zh @ n", "ch @ n"),
)
TURE = Pattern(
    "Endings -ture and -sure",
    "The ending that sounds like “cher” is often -ture, and “zher” is -sure.",
    {"ture": "picture nature future", "sure": "measure treasure pleasure"},
    ("ch er", "zh er"),
)
CIAL = Pattern(
    "Endings -cial and -tial",
    "The ending that sounds like “shul” is spelled -cial or -tial.",
    {"cial": "special social official", "tial": "partial essential initial"},
    ("sh @ l", "ch @ l"),
)
OUS = Pattern(
    "The ending -ous",
    "Describing words that end with the sound “us” are usually spelled -ous.",
    {
        "ous": "famous nervous dangerous",
        "ious": "curious serious furious",
        "eous": "courageous gorgeous hideous",
        "uous": "continuous strenuous",
        "cious": "delicious precious spacious",
        "tious": "cautious nutritious ambitious",
    },
)
ABLE = Pattern(
    "Endings -able and -ible",
    "These endings sound alike. After a whole word, -able is more common.",
    {"able": "washable comfortable enjoyable", "ible": "visible possible terrible"},
)
ANT = Pattern(
    "Endings -ant and -ent",
    "A word with -ant has a relative with -ance, and -ent goes with -ence.",
    {
        "ant": "instant distant important",
        "ent": "parent student silent",
        "ance": "distance balance importance",
        "ence": "sentence silence absence",
    },
)
ARY = Pattern(
    "Endings -ary, -ery and -ory",
    "These endings sound much alike, so look hard at the vowel before the r.",
    {
        "ary": "library dictionary ordinary",
        "ery": "bakery bravery mystery",
        "ory": "history factory memory",
    },
)
LE = Pattern(
    "Endings -le, -el and -al",
    "The “ul” sound at the end is most often -le. It can also be -el, -al or -il.",
    {
        "le": "table little candle",
        "el": "camel travel tunnel",
        "al": "animal metal final",
        "il": "pencil fossil April",
        "ol": "symbol capitol",
    },
)
ER = Pattern(
    "Endings -er, -or and -ar",
    "The “er” sound at the end is most often -er. It can also be -or or -ar.",
    {"er": "winter sister number", "or": "doctor actor color", "ar": "dollar sugar collar"},
)
UNSTRESSED_ENDINGS = Pattern(
    "Unstressed endings",
    "The vowel in a quiet ending is hard to hear. Say it the way that it is spelled.",
    {
        "an": "human organ woman",
        "en": "garden seven kitten",
        "in": "cabin robin napkin",
        "on": "lemon wagon button",
        "ain": "captain mountain curtain",
        "om": "bottom custom blossom",
        "et": "basket pocket planet",
        "it": "rabbit habit visit",
        "ot": "carrot parrot pilot",
        "age": "village package cottage",
        "um": "album maximum minimum",
        "us": "circus cactus walrus",
        "a": "panda zebra pizza",
    },
)
SYLLABLES = Pattern(
    "Open and closed syllables",
    "A syllable that ends in its vowel often has a long sound (pi-lot). "
    "A consonant after the vowel keeps it short (nap-kin).",
    {"open": "pilot paper music tiger", "closed": "napkin lemon rabbit seven"},
)
RELATED_WORDS = Pattern(
    "Related words",
    "When a letter is hard to hear, think of a related word where you can hear it.",
    {"vowel": "competition definition president", "consonant": "sign muscle column"},
)
HARD_TO_HEAR = Pattern(
    "Vowels in longer words",
    "A vowel in a quiet syllable is hard to hear. Say each syllable the way that it is spelled.",
    {},
)
