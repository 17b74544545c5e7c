"""The words of English, Russian and Chinese that the heuristics go by. Their scripts differ, so one list serves all."""

from __future__ import annotations

import re


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def _cue(spaced: str, chinese: str = "(?!)") -> re.Pattern[str]:
    """Whole words in the languages that have spaces. In the pattern `~` stands for white space."""
    return re.compile(rf"\b(?:{spaced})\b|{chinese}".replace("~", r"\s+"), re.IGNORECASE | re.VERBOSE)


HAN = "\u3400-\u9fff"
AUXILIARY = "is|are|was|were|has|have|had|does|do|did|can|could|will|would|must|may|might|shall|should"
SUBJECT = "he|she|it|they|we|you|i|there|он|она|оно|они|мы"

ENGLISH = _words(AUXILIARY.replace("|", " ")) | _words(
    """a an the be been being am of to in on at by for from with as into about than then and or but if when while that
    which who whom whose what how it its he she they them their his her him we you i this these those there all every
    each some any no not nor neither either both also too so very only such s t someone something everyone everything
    anyone anything nobody nothing none never cannot don doesn didn isn aren per"""
)
FUNCTION_WORDS = ENGLISH | _words(
    """и а но или либо в во на с со к у о об от до по за из для при не ни нет если то что это этот эта эти он она оно
    они его ее их ему ей им все всех каждый каждая любой кто который которая которые является являются есть был была
    были быть будет ли же бы как так также тоже только
    的 了 是 在 和 与 或 都 也 就 这 那 一 个 只 不 没 有 他 她 它 们
    我 你 吗 呢 很 把 被 着 所 而 且 但 则 么 每 些 之 其"""
)
PARTICLES = _words("over up down out off away back")
LIGHT_WORDS = _words(
    """located situated member part belong belongs include includes included contains type kind instance true holds
    held own owns owned owner year date place находится расположен входит часть имеет"""
)
"""Parts of a relation's name that a text says with a preposition or a possessive."""
RELATING = _cue(
    r"in|on|at|of|from|to|with|s|ha(?:s|ve|d)|is~an?|are|includ\w+|contain\w+|his|her|their|its|в|на|у|из|его|е[её]|их",
    "[的在有是—]",
)
FOREIGN_WORDS = _words(
    """der das und ist sind ein eine einen nicht kein keine wenn dann alle jeder kostet het een niet zijn geen
    le les est sont une des du et pas tous si il elle dans que el los las es una un todos por con del
    di che sono tutti uma os em jest nie och och är er ikke bir ve adalah yang dan sunt este"""
)
_FAMILIES = """
    win/won lose/lost write/wrote/written sell/sold buy/bought make/made take/took/taken give/gave/given
    go/went/gone/goes eat/ate/eaten see/saw/seen pay/paid lead/led teach/taught catch/caught bring/brought
    speak/spoke/spoken drive/drove/driven fly/flew/flown run/ran sing/sang/sung swim/swam sit/sat stand/stood hold/held
    keep/kept meet/met know/knew/known grow/grew/grown build/built send/sent spend/spent lend/lent find/found get/got
    come/came leave/left feel/felt sleep/slept fight/fought think/thought tell/told say/said wear/wore/worn
    choose/chose/chosen steal/stole/stolen break/broke/broken begin/began/begun drink/drank/drunk draw/drew/drawn
    fall/fell/fallen feed/fed ride/rode/ridden hide/hid/hidden bite/bit/bitten throw/threw/thrown freeze/froze/frozen
    die/dead/death born/birth live/alive child/children person/people man/men woman/women mouse/mice foot/feet
    tooth/teeth goose/geese wolf/wolves человек/люди/людей ребенок/дети/детей пес/пса/псы спать/спит/спят
    идти/идет/идут/шел день/дня/дней"""
IRREGULAR = {form: family.split("/")[0] for family in _FAMILIES.split() for form in family.split("/")}
"""A form that no stemmer relates to its family, and the family's first word."""

ALTERNATIONS = _words("сш дж жз гж кч тч хш")  # as in писать, пишет
NEGATIVE_PREFIXES = ("un", "in", "im", "il", "ir", "non", "dis", "не", "без", "бес")
NEGATION = _cue(
    r"""not(?!~(?:only|just))|\w+n['’]t|cannot|(?<!\b[dm]r\.\s)(?<!\b[dm]r\s)no(?!\.\s*\d)
    |never|neither|nor|none|nobody|nothing|nowhere|without|non
    |не(?!~только)|нет|ни|нельзя|без|никогда|никто|ничто""",
    r"不(?![但仅过管论少错同久断])|没|无(?![论锡线数])|(?<![除南])非(?![常洲])|未(?!来)|并非",
)
BOUND = _cue(
    r"(?:more|less|fewer|later|earlier|greater|exceed\w*|более|менее|больше|меньше|позже|раньше|превыша\w+)",
    "超过|少于|多于",
)
"""After a negation these set a limit, and deny nothing."""
VEILED_NEGATION = _cue(
    r"""lack\w*|fail\w*|refus\w+|den(?:y|ie[sd])|forbid\w*|prohibit\w*|ban(?:s|ned)?|barred|exclud\w+|except\w*|exempt
    |closed|absent|missing
    |miss(?:es|ed)|false|untrue|unable|impossible|outside|out~of|off|free|instead|rather|other|another|differ\w*
    |distinct|unlike|separate\w*|apart|stopped|ceased|quit|hardly|rarely|seldom|avoid\w*|dislike\w*|former\w*|zero
    |запрещ\w+|отсутств\w+|лиш[её]н\w*|кроме|отказ\w+|разн\w+|друг\w+|отлича\w+|вне|неверно|ложно|перестал\w*""",
    "禁止|缺|拒绝|除了|不同|以外|停止",
)
WITHHOLDING = _cue(r"(?:fail|refus|declin|neglect)(?:e?s|ed|e)?~to|lack(?:s|ed)?|отказ(?:ал|ыва)\w+", "拒绝|缺少|缺乏")
"""These deny the word that follows them."""
ALL_BUT = _cue(r"(?:every\w*|all|все\w*)(?:~\w+)?,?~(?:except(?:~for)?|but|кроме)")
NOT_AMOUNTING = _cue(r"(?:not|\w+n['’]t|не)~(?:cost|weigh|equal|measure|сто[ия]т|вес[ия]т|рав[ен]\w+)(?=\W*$)")
PRIVATIVE = _words(
    """fake false former ex alleged called would supposed suspected potential possible prospective future past
    counterfeit imitation artificial toy pretend fictional imaginary pseudo aspiring apparent non anti semi quasi
    mock faux forged phony bogus mythical fictitious presumed purported putative accused wannabe"""
)
PRIVATIVE_STEMS = ("бывш", "фальшив", "поддельн", "ложн", "мним", "будущ", "игрушечн", "假", "伪")
"""A fake doctor need not be a doctor."""
DENIAL = _cue(
    r"""(?:not|\w+n['’]t|never)~(?:be~)?(?:true|the~case|so|correct|mean|follow|imply|known?|think|believe|say|certain|clear)~that
    |(?:false|untrue|wrong|incorrect|impossible|myth|lie|unlikely|doubtful|den(?:y|ie[sd])|doubt(?:s|ed)?)~that
    |(?:nobody|no~one|no)~\w+~that(?=~(?:(?-i:[A-Z])|the\b|it\b|all\b))
    |(?:неверно|неправда|ложно|не~верно|не~правда|отрица\w+|не~(?:счита|дума|знач|вер)\w+|нельзя~сказать),?~что""",
    r"(?:^|(?<=[，；。]))(?:并非|并不是|不是说)|否认|不认为|不相信",
)
DENIAL_AFTER = _cue(
    r"(?:is|was)~(?:false|untrue|not~true|a~lie|a~myth)(?=\W*$)|это~(?:неправда|неверно|ложь)", "是假的|是错的|是不对的"
)
WONDERING = _cue(r"whether(?!~or~not)|(?:ask|wonder)(?:s|ed)?~if|ли", "是否")
CONDITION = _cue(
    r"""if,?~(?:and|but)~only~if(?:,\s)?
    |(?<!even\s)(?<!as\s)if(?!~(?:any|necessary|needed)\b\s*[,.)])|iff|unless|whenever|provided~that|(?<=,\s)provided
    |(?:as|so)~long~as|in~case|in~the~event|on~condition|otherwise|implies|^should|^where|^provided
    |^(?:had|were|будь)(?=~[^,]+,.*\b(?:would|could|might|бы)\b)|(?<!даже\s)если|при~условии|в~случае|иначе""",
    "如果|假如|倘若|若(?!干)|只要|只有(?=.*才)|除非|一旦|(?<![主重需])要是|否则|^(?=[^，]*[^，他她我你们说]的话，)",
)
WHEN = _cue(r"(?<!even\s)when|^once(?=~(?!a\b|upon\b))|когда", "每当|^当(?=.*时)")
PAST = _cue(
    r"""was|were|had|did|(?<!is\s)(?<!are\s)(?<!be\s)(?<!not\s)\w{2,}[^\We]ed|left|got|went|came|saw|took|made|bought|sold|won
    |met|began|gave|found|woke|ran|\w{2,}[аеиыя]л(?:[аио]|ся|ась|ись)?""",
    "了",
)
SAME = _cue(r"same|equals?|identical|together|одинаков\w+|одн\w+~и~т\w+~же|вместе", "相同|同一|一样")
DIFFERENT = _cue(r"differ\w*|distinct|separate|разн\w+|различн\w+", "各异")
THEN = _cue("then|то|тогда", "那么|则|就|才")
ALTERNATIVE = _cue(
    r"""(?:or|или|либо)(?!~(?:more|less|fewer|over|under|above|below|older|younger|higher|lower|later|earlier|so|not
    |более|менее|больше|меньше|выше|ниже)\b)""",
    "或|要么",
)
FREE_CHOICE = _cue(r"may|can|allowed|permitted|known|called|any|whether|может|могут|можно|разреш\w+", "可以")
PRONOUN = _cue(
    r"he|she|it|they|we|you|i|his|her|its|their|him|them|my|our|this|these|that|он|она|оно|они|его|е[её]|их|ему|ей|им|не[её]|него|я",
    "[他她它其我你这该]",
)
SOME = _cue(r"some(?!~(?:one|body|thing))|several|a~few|некоторые", "有些|有的|一些|某些")
MOST = _cue("most|many|многие|большинство", "大多数|大部分|很多|许多")
ALL = _cue(r"all|every\w*|each|any\w*|no|only|others?|rest|все\w*|кажд\w+|люб\w+|остальн\w+", "所有|每|其[他余]")
ELLIPSIS = _cue(r"so|too|also|neither|nor|either|as~well|(?:do|does|is|are|not)(?=\W*$)|тоже|также", "也")
RESTRICTION = _cue(r"(?<=\w\s)(?:that|who|which)~(?:is|are)~(?:not~)?(?:an?~)?\w+(?=~(?:is|are|has|have|can)\b)")
PRIORITY = _cue(
    r"""priority|preced\w+|overrid\w+|overrul\w+|prevail\w*|supersed\w+|trumps?|wins?|except\w*|unless|notwithstanding
    |despite|regardless|however|but|even|subject~to|приоритет\w*|преимуществ\w+|исключени\w+|кроме|несмотря|однако|но""",
    "优先|除|但|例外|为准",
)
OUTRANKS = _cue(
    r"overrides?|overrules?|supersedes?|trumps?|(?:prevails?|wins?|precedence|priority)~over|приоритет~над", "优先于"
)
YIELDS = _cue(r"(?:overridden|overruled|superseded|trumped)~by|yields?~to|уступа\w+")
UNIVERSAL = _cue(r"all|every\w*|each|always|never|^no|^nobody|все|кажд\w+|всегда|никогда|ни~один", "所有|每个|一律")
HEDGE = _cue(
    r"""usual\w*|normal\w*|typical\w*|general\w*|ordinar\w+|most\w*|almost|nearly|often|tends?|presum\w+|default|as~a~rule
    |principle|обычно|как~правило|почти|умолчанию""",
    "通常|一般|几乎|大多|默认|原则上",
)
EXCEPTION = _cue(
    r"""priority|preced\w+|overrid\w+|overrul\w+|prevail\w*|supersed\w+|except\w*|exempt\w*|unless|notwithstanding|despite
    |regardless|however|subject~to|приоритет\w*|исключени\w+|кроме|несмотря|однако""",
    "优先|除|例外|为准",
)
MODAL = _cue(
    r"""must|can|cannot|can['’]t|could\w*|may|might|\w*possib\w+|necessar\w+|\w*certain\w*|sure\w*|definite\w*|always|ever
    |never|(?:ha(?:ve|s)|need\w*|able|bound)~to|need|follows?|guarantee\w*|\w*determine\w*|\w*consistent|compatible
    |allow\w*|permit\w*|accept\w+|valid|feasible|required?|forced?|fixed|\w*know\w*|prov\w+|conclu\w+|infer\w*|deduc\w+
    |entail\w*|impl\w+|enough|way|мо[жг]\w+|\w*возможн\w+|долж\w+|обяза\w+|следует|нельзя|всегда|точно|\w*извест\w+|допуст\w+""",
    "[能必定可会须]",
)
ANY_OF = _cue(r"any\w*|some\w*|one|either|least|most|all|both|only|same|хотя~бы|один|кто", "至少|之一|还是")
SETTING_ASIDE = _cue(
    r"""without|no~longer|ignor\w+|disregard\w*|drop\w*|remov\w+|suspend\w*|replac\w+|substitut\w+|lift\w*|waiv\w+|repeal\w*
    |aside|instead|(?:not|\w+n['’]t)~(?:appl\w+|hold|in~effect)|не~(?:действ|примен)\w+|без|отмен\w+|замен\w+|убра\w+""",
    "取消|去掉|忽略|不再|不适用|替换",
)
ORDER = _cue(
    r"order\w*|rank\w*|(?<!,\s)then|lowest|highest|through|sequence|followed|in~turn|after~another|порядк\w+|затем",
    "顺序|依次",
)

# A negation reaches to a firm break. Past a loose one it may or may not reach.
FIRM_BREAK = re.compile(
    rf"""[;；，。] | (?<!\b[dm]r)[.!?](?=\s)
    | \b(?:but|although|though|while|whereas|because|however|yet(?=\s(?:{SUBJECT})\b))\b
    | ,\s+(?:and|so|{AUXILIARY}|{SUBJECT})\b | \band\s+(?=(?:(?:the\s+)?\w+\s+)?(?:{AUXILIARY})\b|(?:{SUBJECT})\b)
    | \b(?:а|но|и|однако|зато|хотя|потому)\b | 但|而|却|并且|因为""",
    re.IGNORECASE | re.VERBOSE,
)
LOOSE_BREAK = re.compile(
    r"[,:()—–、：]|\b(?:and|who|whom|which|that|where|when|after|before|since|until|as|than)\b|的", re.IGNORECASE
)
NEW_STATEMENT = re.compile(
    rf"""[;；]\s* | ,\s+(?:and|but|а|но|и)\s+(?=(?i:{SUBJECT})\b|(?:the\s)?\w+\s+(?:{AUXILIARY}|\w+ed)\b)
    | ,\s+(?:а|но)\s+
    | \s(?:and|but)\s+(?=(?:{SUBJECT}|{AUXILIARY}|[A-Z]\w+\s(?:is|was|has))\b) | ,\s+but\s+ | \n(?=[A-ZА-Я])
    | ，(?=[他她它但而也并])""",
    re.VERBOSE,
)
"""Where a clause begins that could be a sentence of its own."""

SUPPOSING = _cue(
    r"""(?<!tell\sme\s)(?<!know\s)(?<!determine\s)(?<!decide\s)(?<!check\s)(?<!say\s)(?<!tell\s)(?<!out\s)(?<!see\s)
    (?<!known\s)if
    |suppos(?:e|ing)|assum(?:e|ing)|given|provided|(?<!^)when|^when(?=.*,)|whenever|unless|since|considering|knowing
    |^without|ignoring|substituted|если|(?<!^)когда|предположим|допустим|пусть|при~условии|учитывая|^без""",
    "如果|假如|假设|若(?!干)|已知|要是",
)
ASKING = re.compile(
    rf"""\b(?:then|то|тогда|how|what|сколько)\b | 那么|则|请问
    | [,，]\s*(?:and\s+)?(?:(?P<relative>which|who)\b|(?:{AUXILIARY}|where|why|when|calculate|compute|find
      |determine|each\sof\sthe\sfollowing|кто|что|как\w*|чему|найдите|вычислите|определите|\w+\sли)\b)""",
    re.IGNORECASE | re.VERBOSE,
)
QUANTITY_ASKED = _cue(
    r"how~(?:many|much|long|far|old)|what|calculate|compute|find~the|determine~the|сколько|чему|найдите|вычислите",
    "多少|几|求",
)
