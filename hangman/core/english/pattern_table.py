"""The table of English spelling patterns, each with what to tell a child and words that have it.

Where an answer has several slips, the earliest pattern here is the one that is named.
"""

from hangman.core.english import patterns
from hangman.core.english.patterns import Pattern


def _sound(name: str, sounds: str, called: str, tip: str, table: str) -> Pattern:
    return Pattern(
        name, tip, f"In this word, {called} is spelled “{{part}}”{{instead}}.", table, sounds
    )


_SILENT_E = "| This word has the “{part}” pattern: the silent e makes the {part[0]} say its name."

PATTERNS = (
    patterns.HOMOPHONES,
    patterns.CONTRACTIONS,
    patterns.DOUBLING,
    patterns.DROPPING_E,
    patterns.Y_TO_I,
    patterns.F_TO_V,
    patterns.JUST_ADD,
    patterns.ED,
    _sound(
        "Endings -tion and -sion",
        "sh @ n,zh @ n,ch @ n",
        "the ending",
        "The ending that sounds like “shun” is most often spelled -tion.",
        "tion: action station fiction | The part that sounds like “shun” or “chun” is “tion”.; "
        "sion: vision division explosion; ssion: mission permission discussion; "
        "cian: magician musician electrician",
    ),
    _sound(
        "Endings -ture and -sure",
        "ch er,zh er",
        "the ending",
        "The ending that sounds like “cher” is often -ture, and “zher” is -sure.",
        "ture: picture nature future | The ending that sounds like “cher” is spelled “ture” here.; "
        "sure: measure treasure pleasure",
    ),
    _sound(
        "Endings -ous and -cial",
        "@ s,sh @ s,sh @ l",
        "the ending",
        "Describing words that end with the sound “us” are usually spelled -ous.",
        "ous: famous nervous dangerous; cious: delicious precious spacious; "
        "tious: cautious nutritious ambitious; cial: special social official; "
        "tial: partial essential initial",
    ),
    patterns.SILENT_LETTERS,
    Pattern(
        "ck, tch and dge",
        "Right after a short vowel, we often use ck for k, tch for ch, and dge for j.",
        "",
        "ck: back duck pocket | Right after a short vowel, the k sound is often spelled “ck”.; "
        "tch: catch itch kitchen | Right after a short vowel, the ch sound is often “tch”.; "
        "dge: badge bridge edge | Right after a short vowel, the j sound is often spelled “dge”.; "
        "dg: gadget budget fidget | Right after a short vowel, the j sound is often spelled “dg”.",
        "k,ch,j",
    ),
    _sound(
        "ie and ei",
        "E",
        "the long e sound",
        "For the long e sound, it is usually i before e, except after c.",
        "ie: field chief believe | Here the long e sound is spelled “ie”, with i before e.; "
        "ei: receive ceiling deceive | After c, the long e sound is “ei”, with the e first.",
    ),
    _sound(
        "Long a",
        "A",
        "the long a sound",
        "Long a is often ai or a_e in the middle of a word, and ay at the end.",
        f"a_e: cake game plate {_SILENT_E}; ai: rain paint snail; ay: day play stay; "
        "eigh: eight weigh sleigh; ei: vein veil reindeer; ey: they obey prey; "
        "ea: great break steak; a: baby table paper",
    ),
    _sound(
        "Long e",
        "E",
        "the long e sound",
        "Long e is often ee or ea, and y or ey at the end of a longer word.",
        f"ee: tree sleep green; ea: team leaf clean; e_e: these theme complete {_SILENT_E}; "
        "y: happy baby story; ey: monkey valley honey; e: me we she",
    ),
    _sound(
        "Long i",
        "I",
        "the long i sound",
        "Long i is often i_e or igh in the middle of a word, and y at the end.",
        f"i_e: bike time smile {_SILENT_E}; igh: night light high; y: fly sky cry; "
        "ie: pie tie lie; i: find child wild; y_e: type style rhyme; uy: buy guy",
    ),
    _sound(
        "Long o",
        "O",
        "the long o sound",
        "Long o is often oa or o_e in the middle of a word, and ow at the end.",
        f"o_e: home rope stone {_SILENT_E}; oa: boat soap toast; ow: snow grow yellow window; "
        "oe: toe hoe doe; o: go no cold most told; ough: though dough although",
    ),
    _sound(
        "Long u and oo",
        "U",
        "the long u sound",
        "The sound in “moon” can be oo, ew, ue or u_e.",
        "u_e: cube flute rule | It takes a u and a silent e to make this vowel sound.; "
        "oo: moon food spoon; ew: new grew flew; ue: blue true glue; ui: fruit juice suit; "
        "ou: soup group you; oe: shoe canoe; u: music student super",
    ),
    _sound(
        "er, ir and ur",
        "er",
        "the “er” sound",
        "er, ir and ur sound alike, so look hard at which one each word uses.",
        "er: her fern winter sister; ir: bird girl shirt; ur: turn nurse purple; "
        "ear: learn earth heard; "
        "or: word work doctor actor; ar: dollar sugar collar",
    ),
    _sound(
        "ar and or",
        "ar,or",
        "the vowel sound",
        "An r after a vowel changes its sound.",
        "ar: car farm star warm war; or: fork storm corn; ore: more store shore; "
        "oar: roar board soar; "
        "our: four pour court; oor: door floor",
    ),
    _sound(
        "air and ear",
        "air,eer",
        "the vowel sound",
        "The sound in “hair” is often air or are. The sound in “deer” is often eer or ear.",
        "air: hair chair fair; are: care share square; eer: deer cheer steer; "
        "ear: hear near bear pear wear year; ere: here mere there where sphere",
    ),
    _sound(
        "oi and oy",
        "oi",
        "the “oy” sound",
        "This sound is usually oi in the middle of a syllable, and oy at the end.",
        "oi: coin boil point; oy: boy toy enjoy",
    ),
    _sound(
        "ou and ow",
        "ou",
        "the sound in “ouch”",
        "The sound in “ouch” is often ou in the middle of a word, and ow at the end.",
        "ou: cloud house round; ow: cow town brown",
    ),
    _sound(
        "au and aw",
        "o",
        "the “aw” sound",
        "The “aw” sound is often au in the middle of a word, and aw at the end.",
        "aw: saw draw lawn; au: haunt author pause; augh: caught taught daughter; "
        "ough: bought thought fought; a: ball tall wash want salt",
    ),
    _sound(
        "The vowel in “book”",
        "oo",
        "the vowel sound of “look”",
        "The vowel sound in “book” is usually oo, and sometimes u.",
        "oo: book good foot; u: put push full; ou: could would should",
    ),
    _sound(
        "Short e spelled ea",
        "e",
        "the short e sound",
        "In these words, ea has the short e sound.",
        "ea: head bread ready; ai: said again against; "
        "ie: friend | It has an i that you cannot hear, and it ends with “end”.",
    ),
    _sound(
        "Short u spelled o or ou",
        "u",
        "the short u sound",
        "In these words, the short u sound is spelled with an o.",
        "o: love mother some; ou: young touch double trouble; oo: blood flood",
    ),
    patterns.DOUBLE_CONSONANTS,
    _sound(
        "Soft c and soft g",
        "s,j",
        "",
        "Before e, i or y, c sounds like s, and g often sounds like j.",
        "c: city race pencil | Before e, i or y, a c can make the s sound. It does here.; "
        "g: giant page magic | Before e, i or y, a g can make the j sound. It does here.",
    ),
    _sound(
        "The ending -le",
        "@ l",
        "the “ul” sound at the end",
        "After a consonant, the “ul” sound at the end is most often spelled -le.",
        "le: table little candle",
    ),
    patterns.FINAL_E,
    patterns.PLURALS,
    patterns.SUFFIXES,
    patterns.PREFIXES,
    patterns.COMPOUNDS,
    _sound(
        "ph and gh",
        "f",
        "the f sound",
        "The f sound is sometimes spelled ph or gh.",
        "ph: phone graph dolphin; gh: laugh tough enough",
    ),
    Pattern(
        "ch, sh, th and wh",
        "Two letters work together to make one sound.",
        "Two letters work together to make one sound here: “{part}”.",
        "ch: chin chop much lunch; sh: ship wish shop dish; th: thin this with mother; "
        "ng: ring song long; "
        "wh: when white wheel | It starts with “wh”. The h is easy to miss.",
        "ch,sh,th,w,ng",
    ),
    _sound(
        "The k sound",
        "k,k w,k s",
        "the k sound",
        "The k sound is usually k before e, i or y, and c before other letters.",
        "c: cat cold music picnic fact; k: keep kind milk desk; ch: school echo stomach; "
        "que: unique antique; "
        "qu: queen quick square | The “kw” sound is spelled “qu”. The q needs its u.; "
        "x: box six next | One letter, “x”, makes two sounds here.",
    ),
    _sound(
        "Short vowels",
        "a,e,i,o,u",
        "",
        "Listen to the vowel in each word: cat, bed, sit, hot, cup.",
        "; ".join(
            f"{vowel}: {words} | Listen to the vowel: it is short {vowel}, so write just “{vowel}”."
            for vowel, words in (
                ("a", "cat map hand"),
                ("e", "bed ten step"),
                ("i", "sit pin fish"),
                ("o", "hot mop stop"),
                ("u", "cup bus jump"),
            )
        )
        + "; y: gym myth hymn | Here the short i sound is spelled “y”.",
    ),
    patterns.BLENDS,
    patterns.UNSTRESSED_ENDINGS,
    patterns.HARD_TO_HEAR,
)
