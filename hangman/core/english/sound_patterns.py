"""The patterns that spell one sound, or a few sounds together."""

from hangman.core.english.patterns import Pattern

SHORT_VOWELS = Pattern(
    "Short vowels",
    "Listen for the short vowel, as in cat, bed, sit, hot and cup.",
    {
        "a": "cat map hand",
        "e": "bed ten step",
        "i": "sit pin fish",
        "o": "hot mop stop",
        "u": "cup bus jump",
    },
)
BLENDS = Pattern(
    "Consonant blends",
    "Say each word slowly. You can hear every consonant in a blend.",
    {
        "bl": "black blue blow",
        "cl": "clap clock club",
        "fl": "flag flat fly",
        "gl": "glad glass glue",
        "pl": "plan plum play",
        "sl": "slip sled slow",
        "br": "brick bring brown",
        "cr": "crab crop cry",
        "dr": "drum drop dress",
        "fr": "frog free from",
        "gr": "grab green grin",
        "pr": "press prize print",
        "tr": "trip tree truck",
        "sc": "scan scarf scoop",
        "sk": "skip skin desk",
        "sm": "smell smile small",
        "sn": "snap snow snack",
        "sp": "spin spot spell",
        "st": "stop step best",
        "sw": "swim sweet swing",
        "tw": "twin twist twelve",
        "scr": "scrap scrub screen",
        "shr": "shrub shrink shrimp",
        "spl": "splash split splinter",
        "spr": "spring spray sprint",
        "squ": "square squeeze squirrel",
        "str": "strap string street",
        "thr": "three throw thread",
        "nd": "hand send pond",
        "nt": "tent hunt plant",
        "nch": "lunch bench branch",
        "mp": "jump lamp camp",
        "ft": "gift left soft",
        "lt": "belt melt salt",
        "ld": "cold held wild",
        "lf": "shelf elf golf",
        "lk": "milk silk elk",
        "lp": "help gulp yelp",
        "pt": "kept slept swept",
        "ct": "act fact insect",
    },
)
DIGRAPHS = Pattern(
    "ch, sh, th and wh",
    "Two letters work together to make one sound.",
    {
        "ch": "chin chop much lunch",
        "sh": "ship wish shop dish",
        "th": "thin this with mother",
        "wh": "when white wheel",
    },
    ("ch", "sh", "th", "w"),
)
NG = Pattern(
    "ng and nk",
    "The sound at the end of “ring” is spelled ng. Before k, it is just n.",
    {"ng": "ring song long", "nk": "sink bank trunk"},
)
DOUBLE_CONSONANTS = Pattern(
    "Double consonants",
    "One sound, two letters. A double consonant often follows a short vowel.",
    {
        "bb": "rabbit bubble ribbon",
        "cc": "account hiccup raccoon",
        "dd": "ladder middle sudden",
        "ff": "cliff stuff coffee",
        "gg": "egg giggle wiggle",
        "ll": "bell hill yellow",
        "mm": "summer hammer common",
        "nn": "dinner tennis penny",
        "pp": "apple happy puppy",
        "rr": "carrot mirror arrow",
        "ss": "dress miss lesson",
        "tt": "butter kitten little",
        "zz": "buzz fuzz dizzy",
    },
)
CK = Pattern(
    "ck, tch and dge",
    "Right after a short vowel, we often use ck for k, tch for ch, and dge for j.",
    {
        "ck": "back duck pocket",
        "tch": "catch itch kitchen",
        "dge": "badge bridge edge",
        "dg": "gadget budget fidget",
    },
    ("k", "ch", "j"),
)
SILENT_E = Pattern(
    "Long vowels with silent e",
    "A silent e at the end makes the vowel before it long: cap, cape.",
    {
        "a_e": "cake game plate",
        "e_e": "these theme complete",
        "i_e": "bike time smile",
        "o_e": "home rope stone",
        "u_e": "cube flute rule",
    },
)
LONG_A = Pattern(
    "Long a",
    "Long a is often ai or a_e in the middle of a word, and ay at the end.",
    {
        "a_e": "cake game plate",
        "ai": "rain paint snail",
        "ay": "day play stay",
        "eigh": "eight weigh sleigh",
        "ei": "vein veil reindeer",
        "ey": "they obey prey",
        "ea": "great break steak",
        "a": "baby table paper",
    },
    ("A",),
)
LONG_E = Pattern(
    "Long e",
    "Long e is often ee or ea, and y or ey at the end of a longer word.",
    {
        "ee": "tree sleep green",
        "ea": "team leaf clean",
        "e_e": "these theme complete",
        "y": "happy baby story",
        "ey": "monkey valley honey",
        "ie": "field chief movie cookie",
        "e": "me we she even secret",
    },
    ("E",),
)
LONG_I = Pattern(
    "Long i",
    "Long i is often i_e or igh in the middle of a word, and y at the end.",
    {
        "i_e": "bike time smile",
        "igh": "night light high",
        "y": "fly sky cry",
        "ie": "pie tie lie",
        "i": "find child wild tiger",
        "y_e": "type style rhyme",
        "uy": "buy guy",
    },
    ("I",),
)
LONG_O = Pattern(
    "Long o",
    "Long o is often oa or o_e in the middle of a word, and ow at the end.",
    {
        "o_e": "home rope stone",
        "oa": "boat soap toast",
        "ow": "snow grow yellow window",
        "oe": "toe hoe doe",
        "o": "go no cold most open",
        "ough": "though dough although",
    },
    ("O",),
)
LONG_U = Pattern(
    "Long u and oo",
    "The sound in “moon” or “cube” has several spellings, such as oo, ew, ue and u_e.",
    {
        "u_e": "cube flute rule",
        "oo": "moon food spoon",
        "ew": "new grew flew",
        "ue": "blue true glue",
        "ui": "fruit juice suit",
        "ou": "soup group you",
        "oe": "shoe canoe",
        "u": "music student super",
    },
    ("U",),
)
Y_VOWEL = Pattern(
    "Y as a vowel",
    "At the end of a short word, y usually says long i. In a longer word it often says long e.",
    {"long i": "fly sky cry", "long e": "happy baby story"},
)
AR_OR = Pattern(
    "ar and or",
    "An r after a vowel changes its sound.",
    {
        "ar": "car farm star warm war",
        "or": "fork storm corn",
        "ore": "more store shore",
        "oar": "roar board soar",
        "our": "four pour court",
        "oor": "door floor",
    },
    ("ar", "or"),
)
ER_IR_UR = Pattern(
    "er, ir and ur",
    "The “er” sound has several spellings, so look hard at which one each word uses.",
    {
        "er": "her fern winter sister",
        "ir": "bird girl shirt",
        "ur": "turn nurse purple",
        "ear": "learn earth heard",
        "or": "word work doctor actor",
        "ar": "dollar sugar collar",
        "our": "journey journal courage",
    },
    ("er",),
)
AIR_EAR = Pattern(
    "air and ear",
    "The sound in “hair” is often air or are. The sound in “deer” is often eer or ear.",
    {
        "air": "hair chair fair",
        "are": "care share square",
        "eer": "deer cheer steer",
        "ear": "hear near bear pear wear year",
        "ere": "here mere there where sphere",
    },
    ("air", "eer"),
)
OI_OY = Pattern(
    "oi and oy",
    "This sound is usually oi in the middle of a syllable, and oy at the end.",
    {"oi": "coin boil point", "oy": "boy toy enjoy"},
    ("oi",),
)
OU_OW = Pattern(
    "ou and ow",
    "The sound in “ouch” is often ou in the middle of a word. It is often ow at the end, "
    "and before n or l.",
    {"ou": "cloud house round", "ow": "cow town brown"},
    ("ou",),
)
AU_AW = Pattern(
    "au and aw",
    "The “aw” sound is often au in the middle of a word, aw at the end, and a before l.",
    {
        "aw": "saw draw lawn",
        "au": "haunt author pause",
        "augh": "caught taught daughter",
        "ough": "bought thought fought",
        "a": "ball tall salt",
    },
    ("o",),
)
A_AFTER_W = Pattern(
    "a after w",
    "After a w sound, the letter a often sounds like o, and ar sounds like or.",
    {"a": "want wash was watch", "ar": "warm war warn"},
)
BOOK = Pattern(
    "The vowel in “book”",
    "The vowel sound in “book” is usually oo, and sometimes u or ou.",
    {"oo": "book good foot", "u": "put push full", "ou": "could would should"},
    ("oo",),
)
SHORT_E_EA = Pattern(
    "Short e spelled ea",
    "In these words, ea has the short e sound.",
    {"ea": "head bread ready"},
    ("e",),
)
SHORT_U_O = Pattern(
    "Short u spelled o or ou",
    "In these words, the short u sound is spelled with an o in it.",
    {"o": "love mother some", "ou": "young touch double trouble", "oo": "blood flood"},
    ("u",),
)
IE_EI = Pattern(
    "ie and ei",
    "For the long e sound, it is usually i before e, except after c. For long a, it is ei.",
    {"ie": "field chief believe", "ei": "receive ceiling deceive vein eight weigh"},
)
SOFT_C_G = Pattern(
    "Soft c and soft g",
    "Before e, i or y, c usually sounds like s, and g often sounds like j.",
    {"c": "city race pencil", "g": "giant page magic"},
)
K_SOUND = Pattern(
    "The k sound",
    "The k sound is often k before e, i or y, and c before other letters. "
    "It is also in ck, ch, qu and x.",
    {
        "c": "cat cold music picnic fact",
        "k": "keep kind milk desk",
        "ck": "back duck pocket",
        "ch": "school echo stomach",
        "que": "unique antique",
        "qu": "queen quick square",
        "x": "box six next",
    },
    ("k", "k w", "k s"),
)
J_SOUND = Pattern(
    "The j sound",
    "The j sound can be j, or g before e, i or y. At the end of a word it is ge or dge.",
    {"j": "jump jam enjoy", "g": "giant page magic", "dge": "badge bridge edge"},
    ("j",),
)
PH_GH = Pattern(
    "ph and gh",
    "The f sound is sometimes spelled ph or gh.",
    {"ph": "phone graph dolphin", "gh": "laugh tough enough"},
    ("f",),
)
SILENT_LETTERS = Pattern(
    "Silent letters",
    "Say the silent letter in your head as you write.",
    {
        "kn": "knee knock knife",
        "wr": "write wrap wrong",
        "gn": "sign gnat design",
        "mb": "lamb thumb climb",
        "mn": "autumn column hymn",
        "bt": "doubt debt",
        "rh": "rhyme rhythm rhino",
        "ps": "psychology psalm",
        "pn": "pneumonia",
        "sc": "science scene scissors",
        "gh": "ghost spaghetti",
        "gu": "guess guide guard",
        "c": "except excite excellent",
        "d": "Wednesday handsome",
        "h": "hour honest honor",
        "l": "walk talk half calf could would",
        "p": "cupboard raspberry receipt",
        "s": "island aisle",
        "t": "listen castle whistle",
        "w": "answer sword two",
    },
)
FINAL_E = Pattern(
    "Silent e at the end",
    "A silent e has many jobs. It follows v, s and z, and it keeps c and g soft.",
    {
        "ve": "give have solve",
        "ce": "dance fence since",
        "ge": "large hinge orange",
        "se": "house please horse",
        "ze": "freeze sneeze breeze",
        "me": "come some",
        "ne": "done none gone",
    },
)
GREEK_SPELLINGS = Pattern(
    "Greek spellings",
    "Words from Greek often use ch for k, ph for f, y for short i, rh for r and ps for s.",
    {
        "ch": "school echo chorus",
        "ph": "phone graph dolphin",
        "y": "gym myth system",
        "rh": "rhyme rhythm rhino",
        "ps": "psychology psalm",
    },
)
FRENCH_SPELLINGS = Pattern(
    "French spellings",
    "Words from French often use ch for sh, et for long a, que for k and gue for g.",
    {
        "ch": "chef machine parachute",
        "et": "ballet bouquet buffet",
        "que": "unique antique",
        "gue": "league vague",
        "eau": "plateau bureau",
    },
)
BY_HEART = Pattern(
    "Words to know by heart",
    "Part of each word is not spelled the way that it sounds. Look hard at that part.",
    {},
)
LONG_VOWEL_PATTERNS = (LONG_A, LONG_E, LONG_I, LONG_O, LONG_U)
