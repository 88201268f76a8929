"""A spelling pattern, and those that are found by more than one chunk's letters and sound.

A pattern's reason must be true of every word in which `core.analysis` finds it.
"""

from dataclasses import dataclass, field
from functools import cached_property


@dataclass(frozen=True)
class Pattern:
    name: str
    tip: str = field(repr=False)  # for a list of such words
    reason: str = field(repr=False)  # for one word; see `core.reasons` for the {names}
    table: str = field(repr=False)  # "spelling: examples; ...", and any reason of its own after |
    sounds: str = field(default="", repr=False)  # of the chunks that have it, with commas between

    @cached_property
    def examples(self) -> dict[str, list[str]]:
        """By each way that the pattern is spelled."""
        return {spelling: row.split(" | ")[0].split() for spelling, row in self._rows.items()}

    def reason_for(self, spelling: str) -> str:
        return self._rows.get(spelling, "").partition(" | ")[2] or self.reason

    @cached_property
    def _rows(self) -> dict[str, str]:
        rows = (row.partition(": ") for row in self.table.split("; ") if row)
        return {spelling: rest for spelling, _, rest in rows}


HOMOPHONES = Pattern(
    "Homophones", "These sound like other words. The meaning tells you the spelling.", "", ""
)
CONTRACTIONS = Pattern(
    "Apostrophes",
    "An apostrophe stands where letters were left out.",
    "The apostrophe goes where letters were left out.",
    "n't: didn't isn't hasn't; 'll: we'll she'll you'll; 're: we're they're you're; "
    "'ve: I've we've they've; 'd: I'd she'd they'd; 's: that's he's she's; 'm: I'm",
)
DOUBLING = Pattern(
    "Doubling before a suffix",
    "After one vowel and one consonant, we often double the consonant before -ing, -ed or -er.",
    "“{base}” ends in one vowel and one consonant, so double the consonant before the ending.",
    "double: running stopped hopping bigger swimming clapped sitting",
)
DROPPING_E = Pattern(
    "Dropping e",
    "Drop a silent e before an ending that starts with a vowel.",
    "Drop the e of “{base}” before you add this ending.",
    "drop e: making hoping smiling baked riding saved",
)
Y_TO_I = Pattern(
    "Changing y to i",
    "After a consonant, y changes to i before most endings, but not before -ing.",
    "The y of “{base}” changes to i before this ending.",
    "y to i: cried babies happiest carried puppies dried",
)
F_TO_V = Pattern(
    "Changing f to v",
    "Some words change f to v before -es.",
    "The f of “{base}” changes to v before the ending.",
    "f to v: leaves wolves knives",
)
JUST_ADD = Pattern(
    "Keeping the base word",
    "These base words do not change when the ending is added.",
    "Keep “{base}” just as it is, and add the ending.",
    "just add: jumping helped painted; keep e: lonely hopeful safely; "
    "keep y: played crying enjoyed; keep l: finally really usually",
)
COMPOUNDS = Pattern(
    "Compound words",
    "Find the two small words, and keep every letter of both.",
    "It is small words joined into one. Keep every letter of each.",
    "compound: sunflower backpack rainbow",
)
ED = Pattern(
    "The ending -ed",
    "The ending -ed can sound like t, d or id, but its spelling stays the same.",
    "This ending is spelled “ed”, whether it sounds like t, d or id.",
    "ed: jumped played landed",
)
PLURALS = Pattern(
    "Endings -s and -es",
    "Add -es after s, x, z, ch and sh. Most other words just add -s.",
    "Add “s” to “{base}”. This ending is spelled s, whether it sounds like s or z.",
    "s: dogs cats trees; es: boxes wishes lunches | This word adds “es”, not just “s”.",
)
SUFFIXES = Pattern(
    "Suffixes",
    "Find the base word first. A suffix keeps its spelling from word to word.",
    "The ending “{part}” is spelled the same way from word to word.",
    "ful: helpful careful playful | The ending “ful” has only one l.; "
    "ing: jumping reading singing; ly: slowly quickly safely; less: careless helpless endless; "
    "ness: kindness darkness sadness; ment: payment movement enjoyment; "
    "est: tallest fastest longest; er: teacher faster farmer; ish: selfish foolish childish; "
    "y: rainy lucky windy | The long e sound of this ending is spelled with just “y”.; "
    "able: washable comfortable enjoyable | This word ends in “able”, with an a.; "
    "ible: visible possible terrible | This word ends in “ible”, with an i.",
)
PREFIXES = Pattern(
    "Prefixes",
    "Add the whole prefix to the whole base word, even if that makes a double letter.",
    "Write the whole prefix “{part}”, and then the whole of the rest.",
    "un: unhappy unkind unlock; re: rewrite replay refill; dis: dislike disagree dishonest; "
    "mis: misplace misspell misbehave; pre: preheat preview preschool; "
    "non: nonsense nonfiction nonstop; in: incorrect invisible incomplete; "
    "im: impossible impolite impatient; sub: submarine subtitle subheading; "
    "inter: international interstate intersection; il: illegal illogical; "
    "ir: irregular irresponsible",
)
BLENDS = Pattern(
    "Consonant blends",
    "Say each word slowly. You can hear every consonant in a blend.",
    "Say it slowly, and listen for each sound in “{part}”.",
    "bl: black blue blow; cl: clap clock club; fl: flag flat fly; gl: glad glass glue; "
    "pl: plan plum play; sl: slip sled slow; br: brick bring brown; cr: crab crop cry; "
    "fr: frog free from; gr: grab green grin; pr: press prize print; "
    "sc: scan scarf scoop; sk: skip skin desk; sm: smell smile small; "
    "sn: snap snow snack; sp: spin spot spell; st: stop step best; sw: swim sweet swing; "
    "tw: twin twist twelve; scr: scrap scrub screen; spl: splash split splinter; "
    "spr: spring spray sprint; str: strap string street; nd: hand send pond; nt: tent hunt plant; "
    "mp: jump lamp camp; nk: sink bank trunk; ft: gift left soft; lt: belt melt salt; "
    "ld: cold held wild; lf: shelf elf golf; lp: help gulp yelp; pt: kept slept swept; "
    "ct: act fact insect; "
    "tr: trip tree truck | The blend “tr” can sound like “ch”, but it is t and then r.; "
    "dr: drum drop dress | The blend “dr” can sound like “j”, but it is d and then r.",
)
DOUBLE_CONSONANTS = Pattern(
    "Double consonants",
    "One sound, two letters. A double consonant often follows a short vowel.",
    "You hear one sound, but it is written with two letters: “{part}”.",
    "bb: rabbit bubble ribbon; cc: account hiccup raccoon; dd: ladder middle sudden; "
    "ff: cliff stuff coffee; gg: egg giggle wiggle; ll: bell hill yellow; "
    "mm: summer hammer common; nn: dinner tennis funny; pp: apple happy puppy; "
    "rr: carrot mirror arrow; ss: dress miss lesson; tt: butter kitten little; zz: buzz fuzz dizzy",
    "b,k,d,f,g,l,m,n,p,r,s,t,z",
)
FINAL_E = Pattern(
    "Silent e at the end",
    "A silent e has many jobs: it follows v, and it keeps c and g soft.",
    "There is an e here that you cannot hear.",
    "ve: give have solve | English words hardly ever end in v, so a silent e follows it.; "
    "ce: dance fence since | The silent e keeps the c soft, so that it sounds like s.; "
    "ge: large hinge orange | The silent e keeps the g soft, so that it sounds like j.; "
    "se: house please horse | It ends in “se”. The silent e shows that the s is not a plural.; "
    "ze: freeze sneeze breeze; me: come some; ne: done none gone",
)
HARD_TO_HEAR = Pattern(
    "Vowels in longer words",
    "Say each syllable the way that it is spelled.",
    "The vowel to remember is the “{part}”. Say the word the way it is spelled: {spoken}.",
    "",
)
SILENT_LETTERS = Pattern(
    "Silent letters",
    "Say the silent letter in your head as you write.",
    "“{part}” has a letter that you cannot hear.",
    "kn: knee knock knife | The k in “kn” is silent.; "
    "wr: write wrap wrong | The w in “wr” is silent.; "
    "gn: sign gnat design | The g in “gn” is silent.; "
    "mb: lamb thumb climb | The b in “mb” is silent.; "
    "mn: autumn column hymn | The n in “mn” is silent.; bt: doubt debt; rh: rhyme rhythm rhino; "
    "sc: science scene scissors; gh: ghost ghastly; gu: guess guide guard; "
    "l: walk talk half calf could would | There is an l here that you can hardly hear, if at all.; "
    "t: listen castle whistle | There is a t here that you cannot hear.; "
    "h: hour honest honor | The h at the start is silent.; "
    "w: answer sword two | There is a w here that you cannot hear.; "
    "s: island isle | There is an s here that you cannot hear.",
)
UNSTRESSED_ENDINGS = Pattern(
    "Unstressed endings",
    "The vowel in a quiet ending is hard to hear. Say it the way that it is spelled.",
    "The vowel in this ending is hard to hear. Say it the way it is spelled: “{part}”.",
    "al: animal metal final; el: camel travel tunnel; il: pencil fossil April; "
    "ol: symbol capitol pistol; an: human organ woman; en: garden seven kitten; "
    "in: cabin robin napkin; on: lemon wagon button; om: bottom custom blossom; "
    "et: basket pocket planet; it: rabbit habit visit; ot: carrot parrot pilot; "
    "ant: instant distant important; ent: parent student silent; "
    "ance: distance balance importance; ence: sentence silence absence; "
    "um: album maximum minimum; us: circus cactus walrus; a: panda zebra pizza",
)
