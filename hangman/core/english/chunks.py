"""An English word as spelling chunks (c-augh-t), each with its sound where the letters settle it.

A sound is one or more of these, with spaces between. Other consonants stand for themselves.

    a e i o u    cat bed sit hot cup       A E I O U    day see pie go blue
    oo ou oi     book out coin             ar or er air eer    car for her hair deer
    @            the weak vowel of lemon   ch sh th ng zh      chin ship thin sing treasure
"""

import re
from functools import cache
from typing import NamedTuple

SILENT = ""
UNSURE = "?"
LONG_VOWELS = frozenset("AEIOU")


class Chunk(NamedTuple):
    text: str
    start: int
    sound: str = UNSURE

    @property
    def end(self) -> int:
        return self.start + len(self.text)


_SHORTHAND = {
    "F": "^(?:s?qu|gu|y|C*)",  # the word's first vowel comes next
    "L": r"(?:[aeio]|(?<!q)u|\By).*(?:C|qu)",  # a later syllable's vowel comes next
    "M": "(?:[bcdfgklmnpstvz]|th)es?$",  # one consonant, and the silent e that marks a long vowel
    # consonants that keep a vowel short, and at most an ending that takes no stress
    "S": "(?:C+|(?![bcdfgpt][lr]V|nge[lr])CC+(?:e|e[rnlt]|le|e?y|ow|i[ct]|o[nm]|ish|age)s?)$",
    "C": "[b-df-hj-np-tv-xz]",
    "V": "[aeiouy]",
}

# A sound ("-" for silent), then each before<chunk>after that has it. The first to fit is taken.
_RULES = """
ch @ n: s<tion>; sh @ n: .<tion> <ssion> .<cian>; zh @ n: [aeiour]<sion>; sh @ n: .<sion>
sh @ l: .<cial> .<tial>; sh @ s: .<cious> .<tious>; ch er: ..<ture>s?$; zh er: V<sure>s?$
@ s: L<ous>$ V<ous>$; @ l: V.*C<le>s?$

air: <air> .<are>s?$ ^(b|p|w|sw)<ear>s?$ (^th|wh)<ere>$ ^th<eir>; ar: ^h<ear>t
?: C<ier>ce c<our>(ag|te)
er: <ear>[cdlnt] ^w<ere>$; eer: <ear> <eer> <ere>$
?: ^sc<ar>c ^<are>$
or: <oar> <ore>s?$ ^(d|fl)<oor> ^[fpycm]<our> ^s<our>c (w|qu)<ar>(?!V|r)
ou er: ^(h|s|fl|)<our>s?$; er: (L|V)<ar>s?$ L<ar>d$ w<or>(d|k|ld|m|s[et]|th) (L|V)<or>s?$
ar: <ar>(?!V|r); or: <or>(?!V|r) F<or>(y|e.|us|al)
er: <er>(?!V|r) V.*<er>(y$|al|ous|ent|ence|at) <ir>(?!V|r) <ur>(?!V|r)

?: h<eigh>t; A: <eigh> <aigh>; I: <igh>; o: <augh>t <ough>t; u: (^r|^t|n)<ou>gh$
O: ^(th|alth|d)<ough>; ?: <ough> (Vr?t|pt|nt|ll|rg)<ai>n$; e: ^s<ai>d$ ^ag<ai>n
A: <ai> <ay> ^gr<ea>t ^br<ea>k ^st<ea>k; ?: l<au>gh <eau>; o: <au> <aw>(?!V) <aw>e$; E: <ee>
e: (h|r|d|st)<ea>d(?<!^read) <ea>(lth|ther|sure|sant|vy|ven$|lous|pon|dy|dow|nt$|lt$)
e: (br|d)<ea>(th$|f$|st) (sw|thr)<ea>t fr<ie>nd; ?: ^[rl]<ea>d$ cr<ea>t L<ea>s?$; E: <ea> c<ei>
A: <ei>(ns?$|l$|gn|ndeer) ^(th|gr|pr|ob|h|wh|surv|conv)<ey>; ?: <ei> <eu>; I: ^C+<ie>s?$
E: <ie>(f|v|ld|ce|k|ge|st$) L<ie>s?$ <ey>s?$; U: <ew>(?!V|h|r) <ew>e[lr]?$ ^(sh|can)<oe>
u: ^d<oe>s$; O: <oa> <oe>s?$; oi: <oi> <oy>; u: [bf]l<oo>d; oo: <oo>k (g|w|h|st)<oo>d f<oo>t w<oo>
U: <oo> ^y<ou>(th)?$ gr<ou>p ^s<ou>p; oo: ^(c|w|sh)<ou>ld
u: ^y<ou>ng ^t<ou>ch <ou>ble ^c<ou>(pl|si|ntr)
ou: <ou>(nd|nt|nc|t|d|se|ch|th|ng|st|l$|n$|sand); ?: <ou> ^[bsr]<ow>s?$
ou: ^(c|h|n|w|v|pl|br|all|ch|me)<ow>s?$; O: <ow>s?$ ^(|gr|kn|sh|bl|fl|thr)<ow>(n$|th) ^b<ow>l
ou: <ow>(n|l|d|er|el|s); ?: <ow>; g: V.*<gue>s?$; k: V.*<que>s?$
U: <ue>s?$ (fr|s|j|cr|br)<ui>[tcs]; i: ^b<ui>l; I: ^[bg]<uy>

ch: <tch>; j: <dge>(?![rt]) <dg> <dj>; k: <ck> ^(s|e|te|me|or|psy|stoma)<ch> ^a<ch>e ^an<ch>o
k: <ch>(r|l|em|or[ud]|aract|aos|amel); sh: <ch>(ef$|ute|ine$|ampa|ande|auf) <sh>; ch: <ch>
th: <th>; f: <ph> (au|ou)<gh>$; g: ^<gh> ^<gu>[aei]; h: ^<wh>o(?!a|op|osh); w: <wh>; k w: <qu>
n: ^<kn> ^<gn> <gn>s?$; r: ^<wr> ^<rh>; m: <mb>s?$ <mn>s?$; t: <bt>s?$; s: ^<ps> <sc>[eiy]
-: s<t>(le|en)s?$ [ao]<l>k a<l>(f$|ves?$|m$) ou<l>d$ ^i<s>l ^<h>(our|onest|onor|eir$)
-: ^ans<w>er ^s<w>ord ^t<w>o$ ^ex<h>; ng: <ng>(s?$|th) <n>(k|g[lr]); k s: <cc>[eiy]; k: <cc>
?: <c>(i[aeou]|ean); s: <c>[eiy]; k: <c>
g: <gg> <g>(et$|ir[ld]|ive|ift|igg|ill|eese|ear|eek|eck|eys|izz) ^be<g>in ^to<g>eth
g: ^(fin|an|hun|ti|ea|bur|hambur|lin)<g>er; j: <g>[eiy]; g: <g>; z: ^<x>; k s: <x>; v: ^o<f>$
sh: <ss>(ue|ure) ^<s>(ure|ugar); zh: V<s>u[ar]; s: <ss> ^<s> <s>[ptkc]; s|z: <s>
?: .<t>(u[aerlnd]|i[aeo]) .<d>u[acl]; y: ^<y>V
b: <bb>; d: <dd>; f: <ff>; l: <ll>; m: <mm>; n: <nn>; p: <pp>; r: <rr>; t: <tt>; z: <zz>

E: ^(b|h|m|sh|w)<e>$; ?: ^C+<e>$ ^l<i>ve (m|pr)<o>ve ^(l|wh)<o>se ^g<o>ne ^<a>(ll|pp|dm)[oiy]
?: ^<e>[nx]g L<a>[gtc]es?$ L<i>[vcnt]es?$; -: (C|qu)<e>s?$
u: (^c|bec|^s)<o>me$ ^[dn]<o>ne$ ^(l|gl|ab|sh)<o>ve (^|m|br|sm|an)<o>ther ^m<o>n(th|ey|k|day)
u: ^h<o>ney ^fr<o>(m|nt)$ ^[swt]<o>n$ ^w<o>nder ^t<o>ngue c<o>(ver|lor|mfo|mpany|mpass$)
u: ^d<o>zen ^n<o>thing ^g<o>vern ^<o>(ven|nion|f$) ^am<o>ng; a: ^h<a>ve; i: ^g<i>ve
A: <a>(M|nge$|ste$|che$); E: <e>M; I: <i>(M|res?$) <y>M F<i>(nd|ld)s?$ <i>gn$
O: <o>M F<o>l[dtlk]s?$ ^(m|p|h|gh)<o>st ^[gns]<o>$ L<o>s?$; U: <u>M
o: F<a>l[lktd]s?$ (w|wh|qu)<a>(?![gxk]|ck|ng)C(C|$); oo: ^[pbf]<u>(ll|sh) ^p<u>t$
I: F<y>$ (if|sf|ef|fl|^repl|^suppl|^appl|^den|^rel|^jul|tipl)<y>$; E: L<y>$; @: L<a>s?$
?: F<a>r F<e>r F<i>r F<o>r F<u>r; a: F<a>S; e: F<e>S; i: F<i>S F<y>S; o: F<o>S; u: F<u>S
@: L<a>(l|n|nt|nce)s?$ L<e>(l|n|t|nt|nce)s?$ L<i>[lnt]s?$ L<o>[lmn]s?$
@: (rr|il|iv|ll)<o>ts?$ L<u>[ms]$
"""

# Where the rules above would be wrong. No sound is claimed for the capital letters.
_IRREGULAR = """
accEnt acknOwledge aCquaint aCquire admIrable admIt adobE advAnce agIle AiSle alGae allOt aLmond
alphabEt Alter altoGether Another anXiety apostrophE Apply arChaeologist arChaeology arChitect
arChitecture arDuous ArGue arIsen arkansAS ascEnt aSia aSian assEnt assEt asThma attOrney Authority
autOgraph autOmobIle aWesOme awkwArd aZure baGel ballET bALmy bAton bAyou bazaAr bEard beautifUlly
begAn begIn benefIted bEstow blOtch bOa boloGnA bOth boulevArd bouQuET bOutique brazIl brEakfAst
briDges brOad broChure bumBlebee buOy bUtcher bUtte cAChe cadEt cAfE cAlm cAnAl capsUle caravAn
caribbEan carOusEl carriAge cashiEr catastrophE Cello cemEnt cemetEry cerEal certAinty chairmAn
chAmber chandeliEr Chaotic Chaperone Charades Charisma Chasm chAuffeur cheetaH Chivalry ChOir Choral
chrisTmas cigAr circumfErence circumstAnce clarinEt clEanliness clEanse clImb coBblestone cockpIt
cohErent cOincide cOincidence cOllage coLonel cOlorado cOmb comfOrt commEnce cOmmIt cOmpEl cOmplY
comrAde cOnfer conneCticut conQuer conQueror conScience conScientious conScious consEnt contrOl
controverSial cOnvey cOoperate cOoperation cOoperative corDial corPs corrAl coupOn cOurier cowArd
cOyote craftsmAn crEpe creScendo crIses crOChET crOissAnt croQuET crustacEan cuddLy cumbersOme
cuPbOard daffodIl debriS debuT deciDuous depoT descEnt diaphraGm diffErently diplomA disAble discArd
dissEnt docIle dOll dOorKnob draWEr drIven drOught effOrt electrOn emIt enAble endEavor enhAnce
equAl equaTion etiQuette eurOpe evEnt evErybody evEryday evEryOne evErything evErywhere exaGgerate
exaGgeration ExcEl exhAle ExpEl expertIse extEnt faCAde faHrenheit fAlse fAlter famisheD fAther
fIllET finAlE finAnce foliAge fOrbade fOrbid forEarm forEign fOrever fOrgave forgEt fOrlorn forwArd
fragIle freakeD freshmAn frontiEr futIle galoshEs gAuge genEalogy gEnrE genTlemAn genTlemEn gentLer
Gibberish Giddy Gilt gOpher gourmET grandmA grandpA grOss guacamolE guitAr hAiku hAlter handfUl
hanDkerchief hanDsOme hanGar hanukkaH haPhazard hAsTen hAven hawAii hazArdous Heirloom herOic
herOine herOism hexagOn highlAnd hOstel hOstile hotEl hOurly hurraH hyperbOlE hYphen icOn ignOrance
ignOrant imagEry immaTure immEasurable immediAte impErative implY indEnt inlEt inSure intEnt
intercOm interfErence intermediAte internEt invalUable invEnt irOn irreplacEable IsLe isoscElEs
isThmus jaguAr japAn jeopArdy jeWelry jUicier karatE kAyak kHaki kimonO kinGdom knOwledge kOala
lAmEnt languAge lapEl lasaGnA lAughter laWyer lAzily leiSurely lepreChAun lettUce liaisOn lIChen
licoriCe linEar lIter lonesOme lullabY lusciOus luXurious luXury maChinery magpIe manneQuin marathOn
marGarine masQuerade mAssage matinEe maTure meaGer mediterranEan melanCholy memOir metaphOr miChigan
miniaTure mischIef mischIevous misfortUne miShap missIle moisTen molAr mOlten monarCh monarChy
monastEry mOrAle morTgage mosAic mosQuito motEl mountAinous mouthfUl musCle mustAChe nAive necklAce
neurOn neutrOn neverthelEss nInth nonChalAnt nonethelEss nOthing nuclEar numErator nylOn Oasis
occupY ocEan octagOn octAve octopUs OH omIt Once One Only oppOrtunity orAnge oranGutAn orChard
outlEt pagEant pAlm panickeD papA papAya parallEl parcheD parenthEses pArticular pastEl pAstry
patrOl pecAn pentagOn penThouse peOple personnEl pharaoH phenomenOn photOgraph photOgrApher
photOgrAphy piEr pInt pistaChio piZza plAid platypUs playWright plEasant plEasantly plumBer plumBing
Pneumonia policemAn polkA polygOn porcelAin porpOise portrAit pOsture prEamble prestIge prEtty
prevEnt proceDure promIse propEl propEller protEin protOn psAlm puffIn purchAse purpOse pYthOn
quartEt quartZ quEry Queue quintEt radAr rAinforest rasPberry rEaction rEalistic rEality rEalize
rEalm receiPt recIpE rEenact rEEnter regArd regrEt rehEarsal rehEarse renAissAnce rendeZvOus repEl
represEnt resembLance resEnt reservOir restAurAnt rhinocerOs rIsen rOutine ruSsia saLmon sAlOn
saPpHire satUrday sAys sErgEant sEw sEwn shAll shePherd shOebox shOulder sIeve silHouette simpLest
slOth smOlder soCcer sofTen solDier sOot sOul sOuthern souvenIr soverEign spagHetti spaniArd
speCkled spOnge spOoky spoonfUl sportsmAnship starbOard statesmAn stationEry sterIle stubbOrn submIt
submItted subterranEan suBtle suEde suGgest suGgestion sUite swAm swOllen swOop swOrd temPtation
thEater thermOs tiEr tiresOme tOmb tonGue tormEnt tortiLla tortOise transfOrmation transmIt
transplAnt transpOrtation trEacherous trEachery tricEratops trIple trOphy trouBlesOme trUth ukuleLe
unAble uncertAinty unfOrGettable unplEasant unprecedEnted unreasOnable untIl uPheaval UpOn utaH
valUable vengEance verticAlly vIneyArd violIn voyAge waltZ washinGton watchmAn wAter wEarily
weDnesday welcOme whArf whAt wholesOme whOm withdraWAl wOlf wOof wOrship wrIthe wronGdOing yACht
younGster zOologist zOology zuccHini
"""


_compiled = cache(re.compile)  # each when first needed: all of them would take a tenth of a second


class _Rule(NamedTuple):
    before: str
    chunk: str
    after: str
    sound: str


def chunks(word: str) -> list[Chunk]:
    """The chunks of a word in small letters that has no prefix or suffix to mislead the rules."""
    found: list[Chunk] = []
    odd = irregular().get(word, ())
    place = 0
    while place < len(word):
        letter = word[place]
        chunk = Chunk(letter, place, letter if letter in "bdfhjklmnprtvwz" else UNSURE)
        for before, text, after, sound in _rules().get(letter, ()):
            if (
                word.startswith(text, place)
                and _compiled(after).match(word, place + len(text))
                and _compiled(before).search(word, 0, place)
            ):
                chunk = Chunk(text, place, sound)
                break
        found.append(chunk._replace(sound=UNSURE) if place in odd else chunk)
        place = chunk.end
    return found


@cache
def _rules() -> dict[str, list[_Rule]]:
    """By the chunk's first letter."""
    rules: dict[str, list[_Rule]] = {}
    for line in filter(None, re.split("; |\n", _RULES)):
        sound, contexts = line.split(": ")
        for context in contexts.split():
            before, chunk, after = re.split(r"<(\w+)>", context)
            for name, meaning in _SHORTHAND.items():
                before, after = before.replace(name, meaning), after.replace(name, meaning)
            rule = _Rule(f"(?:{before})$", chunk, after, sound.strip("-"))
            rules.setdefault(chunk[0], []).append(rule)
    return rules


@cache
def irregular() -> dict[str, set[int]]:
    """The places in each irregular word where no sound is claimed."""
    return {
        marked.lower(): {place for place, letter in enumerate(marked) if letter.isupper()}
        for marked in _IRREGULAR.split()
    }
