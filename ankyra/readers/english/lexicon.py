"""What the reader knows of common content words. A word that is not here is read by its form and its place."""

from __future__ import annotations

from ankyra.readers.english.words import PLAIN_TENSES, listed

PLURALS = dict(
    pair.split(":")
    for pair in """people:person children:child mice:mouse lice:louse geese:goose teeth:tooth feet:foot oxen:ox
    dice:die wolves:wolf calves:calf halves:half knives:knife wives:wife loaves:loaf leaves:leaf shelves:shelf
    thieves:thief elves:elf dwarves:dwarf scarves:scarf hooves:hoof werewolves:werewolf fungi:fungus cacti:cactus
    octopi:octopus nuclei:nucleus alumni:alumnus stimuli:stimulus radii:radius hippopotami:hippopotamus
    rhombi:rhombus bacteria:bacterium criteria:criterion phenomena:phenomenon larvae:larva algae:alga
    formulae:formula vertebrae:vertebra indices:index matrices:matrix vertices:vertex analyses:analysis
    crises:crisis theses:thesis hypotheses:hypothesis oases:oasis diagnoses:diagnosis quizzes:quiz emus:emu
    gnus:gnu menus:menu gurus:guru skis:ski taxis:taxi kiwis:kiwi alibis:alibi rabbis:rabbi yetis:yeti
    bikinis:bikini israelis:israeli""".split()  # noqa: SIM905
)
UNCHANGING = listed(
    """sheep deer moose swine bison salmon trout cod carp tuna shrimp squid reindeer elk species series aircraft
    spacecraft offspring staff cattle police chinese japanese swiss portuguese vietnamese"""
)
SINGULAR_IN_S = listed(
    """gas lens atlas canvas alias bias chaos cosmos rhinoceros pancreas news physics mathematics economics politics
    ethics diabetes measles yes"""
)
# Each is a plural, and also a word of its own: "wears glasses".
TWO_PLURALS = {"glass": "glasses"} | {
    one: one + "s" for one in listed("spectacle custom manner wood quarter damage spirit")
}
# A capital makes each another word.
TWO_CASES = listed("turkey china pole polish jersey")
PLURAL_MODIFIERS = listed("sports sales arts savings customs")
SINGULAR_IN_MEN = listed("specimen abdomen omen regimen ramen")
SINGULAR_IN_E = listed(
    """house mouse spouse blouse cause pause clause use abuse excuse accuse refuse amuse confuse fuse muse cookie movie
    zombie pie tie lie die brownie calorie rookie genie prairie smoothie magpie shoe toe canoe foe oboe ache headache
    niche cache avalanche moustache axe"""
)

# The past and, where it differs, the participle.
IRREGULAR_VERBS = {
    forms[0]: (forms[1], forms[-1])
    for entry in """beat:beat:beaten begin:began:begun bite:bit:bitten blow:blew:blown break:broke:broken bring:brought
    build:built buy:bought catch:caught choose:chose:chosen come:came:come cost:cost cut:cut dig:dug do:did:done
    draw:drew:drawn drink:drank:drunk drive:drove:driven eat:ate:eaten fall:fell:fallen feed:fed feel:felt
    fight:fought find:found fly:flew:flown forget:forgot:forgotten forgive:forgave:forgiven freeze:froze:frozen
    get:got:gotten give:gave:given go:went:gone grow:grew:grown have:had hear:heard hide:hid:hidden hit:hit hold:held
    hurt:hurt keep:kept know:knew:known lay:laid lead:led leave:left lend:lent lose:lost make:made meet:met pay:paid
    put:put quit:quit read:read ride:rode:ridden ring:rang:rung rise:rose:risen run:ran:run see:saw:seen seek:sought
    sell:sold send:sent shake:shook:shaken shine:shone shoot:shot sing:sang:sung sink:sank:sunk sit:sat sleep:slept
    speak:spoke:spoken spend:spent stand:stood steal:stole:stolen sting:stung swim:swam:swum take:took:taken
    teach:taught tell:told throw:threw:thrown understand:understood wake:woke:woken wear:wore:worn win:won
    write:wrote:written""".split()  # noqa: SIM905
    for forms in [entry.split(":")]
}
PASTS = {past: base for base, (past, _) in IRREGULAR_VERBS.items()}
PARTICIPLES = {participle: base for base, (_, participle) in IRREGULAR_VERBS.items()}
# Words that are verbs far more often than nouns. A reading that needs no other verb is preferred.
VERBS = frozenset(IRREGULAR_VERBS) | listed(
    """accept access admire admit adore agree allow annoy apply approve argue arrive ask attack attend attract avoid
    bake bark belong bloom boil borrow breathe burn buzz call carry cause celebrate change chase cheat chew clean climb
    close collect commute compete complain complete conduct consume contain cook cover crawl create cry dance defeat
    deliver depend deserve destroy die dislike dissolve earn emit employ enjoy enter envy escape exercise expand expire
    explode fail fear finish fit fix float follow frighten glow graduate graze greet growl hate help hibernate hire hiss
    hop howl hunt ignore improve include inspect invite join jump kick kill kiss lack laugh learn lie lift like listen
    live log look love manage marry melt mentor meow migrate miss move need obey offer open operate owe own paint
    participate pass perform play possess practice practise praise prefer prepare prevent produce protect provide pull
    purr push qualify rain reach receive recognize reject remain remember rent repair require resemble respect return
    review roar save scare scratch serve share shout sign smell smile smoke snore snow solve start stay stop study
    submit succeed suffer supervise support survive talk touch travel trust turn use visit vote wag wait walk want wash
    watch work worry"""
)
INTRANSITIVE = listed(
    """arrive bark bloom crawl cry dance die exercise float fly glow growl hibernate hiss hop howl jump laugh lie meow
    migrate purr roar run sing sit sleep smile snore swim talk travel wait walk work"""
)
CLAUSAL = listed("know see hear watch feel find notice learn show mean ensure make let help tell remember forget fear")
# "Needs a laptop" does not say that there is a laptop which is needed.
INTENSIONAL = listed(
    """need want seek require lack owe deserve prefer resemble request order offer expect fear avoid prevent promise
    look_for search_for wait_for ask_for apply_for qualify_for dream_of dream_about eligible_for entitled_to afraid_of
    scared_of ready_for suitable_for capable_of similar_to free_of free_from draw paint sketch depict describe design
    plan worship await demand"""
)
# Whoever is building a house may never finish it.
CREATING = listed("build make write bake cook create compose knit dig prepare produce")
# "Has wings" means "has some wings", where "likes cats" is not about particular cats.
POSSESSIVE = listed("have own possess contain hold wear carry get receive earn")
# What gets wet is then wet.
RESULTING = listed("get stay remain turn feel")
# When two people do one of these, each does it.
DISTRIBUTIVE = listed(
    """like love hate know see hear admire trust fear need want enjoy speak live sleep eat drink smoke bark purr fly
    swim run walk sing study work breathe laugh smile cry visit chase"""
)
# "Allowed to enter" is one predicate.
PERMISSIONS = listed("allowed permitted required obliged able eligible entitled authorized authorised")

# A black cat is black, and a cat.
INTERSECTIVE = listed(
    """red orange yellow green blue purple pink brown black white grey gray round striped spotted furry hairy feathered
    winged married unmarried divorced pregnant male female alive living mortal immortal hungry thirsty sick ill angry
    happy unhappy sad sleepy tired wet dry edible poisonous venomous toxic flammable transparent opaque nocturnal
    aquatic carnivorous herbivorous warm_blooded cold_blooded flightless blind deaf ripe rotten employed unemployed even
    odd vaccinated valid invalid expired"""
)
# A small elephant is an elephant, and small for one.
ADJECTIVES = INTERSECTIVE | listed(
    """big small large little tiny huge tall short long wide narrow thick thin fat heavy light fast slow quick strong
    weak young old new good bad great nice kind mean cruel gentle friendly lonely lovely ugly silly lively elderly
    deadly costly curly holy beautiful pretty cute smart clever wise stupid intelligent foolish rich poor cheap
    expensive hot cold warm cool quiet loud noisy rough smooth soft hard sharp dull bright dark sweet sour bitter spicy
    clean dirty safe brave shy calm lazy busy honest polite rude loyal healthy wild tame fierce easy difficult deep
    shallow empty full fresh popular urgent important diligent boring interesting exciting charming caring loving
    amazing annoying hardworking willing missing afraid asleep awake open closed free late eligible slippery sly wily
    jolly chilly oily smelly woolly hilly bubbly cuddly scaly burly surly prickly sickly grisly unruly frilly wobbly
    wrinkly sparkly crumbly stately homely ghostly heavenly worldly scholarly cowardly orderly timely manly motherly
    fatherly"""
)
ALSO_NOUNS = listed("mortal immortal male female")  # "is mortal" and "is a mortal" say the same
# "Is patient" and "is a patient" do not.
TWO_MEANINGS = listed(
    """light patient minor major fair novel plain grave sound fine content present mobile stable firm general private
    principal objective subject capital current official flat right tender rash swift cross secret express"""
)
ONLY_ADJECTIVES = ADJECTIVES - ALSO_NOUNS - TWO_MEANINGS
QUALITIES = ONLY_ADJECTIVES | TWO_MEANINGS
# Before a role, these tell how it is played: a heavy smoker need not be heavy.
OF_ROLES = listed(
    """big small large little huge heavy light fast slow quick strong weak old new good bad great poor beautiful hard
    soft deep long short sharp smooth rough clean dirty safe easy cheap free wet dry sweet hot cold"""
)
# These tell only how well the noun fits: a total stranger is not total.
DEGREES = listed("total utter complete absolute perfect real mere sheer pure outright main")
# With a bare plural, these say that there are some: "tickets are available".
PRESENCE = listed("available present absent missing visible nearby here outside inside")
# So do these, with one named object: "protesters block the road".
SWARMING = listed("attack block cover crowd damage destroy fill flood infest invade line occupy raid storm")
# A former student is not thereby a student, nor a toy gun a gun.
PRIVATIVE = listed(
    """fake false former ex alleged so_called would_be supposed suspected potential possible prospective future past
    aspiring imaginary fictional fictitious mythical pretend counterfeit forged artificial synthetic imitation mock faux
    pseudo virtual toy model stuffed teddy cartoon retired failed deposed apparent presumed purported putative
    ostensible reputed accused expected proposed planned cancelled canceled vice deputy honorary non anti semi quasi
    near part half dead deceased late phony bogus decoy replica previous onetime one_time erstwhile outgoing incoming
    questionable dubious doubtful debatable spurious hopeful nominal wannabe step foster acting shadow suspended
    disqualified expelled dismissed ousted lapsed revoked self_proclaimed self_styled self_declared self_appointed
    inflatable"""
)
# A stone wall is a wall, and a stone lion is not a lion.
MATERIALS = listed("plastic rubber paper stone wooden chocolate cardboard bronze marble glass clay wax tin robot")
# A student loan is a loan, and a student nurse is not yet a nurse.
JUNIORS = listed("student trainee apprentice assistant associate substitute")
FIXED_COMPOUNDS = listed(
    """sea_lion sea_horse sea_cow sea_cucumber guinea_pig hot_dog prairie_dog red_panda red_herring koala_bear
    flying_fox black_hole black_box black_sheep black_widow blue_whale white_wine red_wine green_card white_lie
    shooting_star high_school ice_cream peanut_butter gummy_bear sea_star blind_date black_market white_paper
    yellow_jacket great_uncle great_aunt great_grandfather great_grandmother great_grandparent great_grandchild
    great_grandson great_granddaughter"""
)
# True of a kind or of a group, and not of each member.
COLLECTIVE = listed(
    """extinct rare common widespread numerous scarce abundant plentiful diverse endangered alike similar identical
    compatible incompatible parallel opposite gather meet outnumber surround disperse vary differ evolve invented
    divided united split scattered unanimous"""
)
RECIPROCAL = COLLECTIVE | listed(
    """married engaged divorced related friend enemy rival sibling brother sister twin cousin spouse partner colleague
    neighbor neighbour classmate roommate teammate coworker lover relative parent couple pair team group family opponent
    ally competitor acquaintance stranger adjacent connected distinct consecutive coprime congruent equivalent
    perpendicular miscible immiscible inseparable interchangeable"""
)
WEATHER_VERBS = listed("rain snow hail drizzle thunder")
WEEKDAYS = listed("monday tuesday wednesday thursday friday saturday sunday")
WEATHER = WEEKDAYS | listed(
    "sunny cloudy windy foggy rainy snowy stormy overcast night daytime morning evening winter summer spring autumn"
)
WEATHER_OR_QUALITY = listed("cold hot warm cool dark humid freezing chilly wet dry late")
TIMES = WEEKDAYS | listed("day night morning evening week weekend month year time hour")
NOT_ADVERBS = listed(
    "family fly butterfly dragonfly firefly jelly belly lily bully ally rally assembly supply reply anomaly monopoly"
)

MEN = listed("man boy father son brother husband uncle king prince gentleman bachelor")
WOMEN = listed("woman girl mother daughter sister wife aunt queen princess lady actress")
PEOPLE = (
    MEN
    | WOMEN
    | listed(
        """person human child kid baby toddler teenager adult parent student pupil teacher professor doctor nurse
        surgeon patient lawyer judge engineer programmer developer designer manager director supervisor employee
        employer worker intern contractor volunteer customer client guest visitor member citizen resident tenant voter
        applicant candidate driver passenger pilot sailor soldier officer farmer baker chef cook waiter author writer
        poet painter singer dancer actor musician athlete player runner swimmer philosopher politician mathematician
        librarian vegetarian vegan criminal thief friend owner researcher accountant clerk senior minor graduate
        greek artist scientist dentist tourist journalist assistant plumber mechanic barista cashier secretary architect
    president senator mayor boss coach captain guard detective priest monk knight wizard witch expert champion neighbor
    neighbour colleague cousin sibling spouse grandparent grandfather grandmother grandchild"""
    )
)
_NOT_ROLES = listed("number integer letter paper flower river tower water door floor color list order answer")
ANIMALS = listed(
    """animal pet mammal bird fish reptile insect ant bat bear bee camel cat chicken cow crow deer dog dolphin donkey
    duck eagle elephant fox frog giraffe goat goose hamster hawk hen horse kitten lamb lion lizard monkey mouse owl
    parrot penguin pig puppy rabbit rat robin shark sheep snake sparrow spider squirrel swan tiger turtle whale wolf
    zebra aardvark alligator alpaca antelope ape armadillo baboon badger beaver beetle bison boar buffalo bull bunny
    butterfly calf canary caterpillar cheetah chick chimp chimpanzee chipmunk cobra cougar coyote crab crocodile dingo
    dinosaur dove dragon eel elk emu falcon ferret finch flamingo fly gazelle gecko gerbil gorilla grasshopper gull hare
    hedgehog heron hippo hippopotamus hummingbird hyena iguana jackal jaguar kangaroo koala lemur leopard llama lobster
    lynx magpie meerkat mole mongoose moose moth mule newt octopus orca ostrich otter ox panda panther peacock pelican
    pigeon platypus pony porcupine possum puffin puma raccoon raven reindeer rhino rhinoceros rooster salmon scorpion
    seagull seal skunk sloth slug snail squid stork toad tortoise trout unicorn vulture walrus wasp weasel wombat
    woodpecker worm yak"""
)
HIS_NAMES = listed(
    """adam ahmed alan albert ali andrew aristotle arthur ben bill bob brian carl carlos charles dan daniel dave david
    ed edward eric frank fred gary george greg hans harry henry ian ivan jack jake james jim joe john jonas juan kevin
    leo liam lucas luke marcus mark martin matt michael mike mr nicholas nick noah oliver omar oscar paul pete peter
    plato raj richard robert ryan simon socrates steve ted thomas tim tom tony victor will william"""
)
HER_NAMES = listed(
    """agnes alice amy ana ann anna anne bella beth carla carol cathy clara claire diana dora ella elena emily emma erin
    eva eve fiona grace hannah helen iris jane jill julia karen kate laura lena lily linda lisa lucy maria marie mary
    may maya mei mia mrs ms nancy nina nora olga olivia priya rachel rita rosa rose ruth sally sara sarah sofia sophie
    sue susan tina wendy zoe"""
)
GIVEN_NAMES = HIS_NAMES | HER_NAMES | listed("alex charlie chris dana jamie jordan kim lee max pat sam taylor dr prof")


def is_adjective(word: str) -> bool:
    return word in ADJECTIVES or word == "very" or word.endswith(("ous", "ful", "less", "able", "ible"))


def keeps_noun_true(modifier: str) -> bool:
    """A word in -able may not: a foldable boat is a boat, and a presumable winner need not be a winner."""
    return modifier in ADJECTIVES or (is_adjective(modifier) and not modifier.endswith(("able", "ible")))


def is_role(noun: str) -> bool:
    """Whether a noun is likely to name someone by what they do, or by what they are to another."""
    if noun in ("person", "human", "man", "woman", "boy", "girl", "child", "baby", "adult") or noun in ANIMALS:
        return False
    return noun in PEOPLE or (noun.endswith(("er", "or", "ist", "ian")) and noun not in _NOT_ROLES)


def tells_of_role(adjective: str, noun: str) -> bool:
    return adjective in OF_ROLES and is_role(noun)


def holds_alone(adjective: str, noun: str) -> bool:
    """Whether an adjective before this noun is as true of the thing with no noun after it."""
    return adjective in INTERSECTIVE and not tells_of_role(adjective, noun)


def keeps_head(words: tuple[str, ...]) -> bool:
    """Whether nothing suggests that what these words name may fail to be what the last of them names."""
    *modifiers, head = words
    return not (
        any(word in PRIVATIVE for word in modifiers)
        or (not JUNIORS.isdisjoint(modifiers) and is_role(head))
        or "_".join(words[-2:]) in FIXED_COMPOUNDS
        or (not MATERIALS.isdisjoint(modifiers) and (head in ANIMALS or head in PEOPLE or head in ("flower", "gun")))
    )


def is_opaque(verb: tuple[str, ...], tense: str) -> bool:
    """Whether an indefinite object need not be any particular thing, because of the verb or of a modal before it."""
    if verb[-1:] == ("for",) and verb[0] in ADJECTIVES:  # "tall for a child"
        return True
    return tense not in PLAIN_TENSES or not INTENSIONAL.isdisjoint(("_".join(verb), *verb[:1]))
