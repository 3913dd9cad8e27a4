"""These are the sentences that compare two discards.

In each, {kept} and {thrown} are the better discard's cards, and {other_kept} and {other_thrown}
the worse one's. Those ending in _FAULT explain the worse discard.
"""

from cardtable.rules.reasons import QT_TRANSLATE_NOOP

# What a hand holds.
DOUBLE_RUN = QT_TRANSLATE_NOOP("Reason", "a double run")
FLUSH = QT_TRANSLATE_NOOP("Reason", "a flush")
IN_ONE_SUIT = QT_TRANSLATE_NOOP("Reason", "{cards} (a flush)")
TWO_PAIRS = QT_TRANSLATE_NOOP("Reason", "two pairs")
ONE_FIFTEEN = QT_TRANSLATE_NOOP("Reason", "a fifteen")
TWO_FIFTEENS = QT_TRANSLATE_NOOP("Reason", "two fifteens")
THREE_FIFTEENS = QT_TRANSLATE_NOOP("Reason", "three fifteens")
FOUR_FIFTEENS = QT_TRANSLATE_NOOP("Reason", "four fifteens")

# What cards bring to a crib.
A_FIVE = QT_TRANSLATE_NOOP("Reason", "a five, which makes fifteen with any ten or court card")
FIVE_IN_FIFTEEN = QT_TRANSLATE_NOOP("Reason", "a fifteen, and a five to make more")
SEVEN_EIGHT = QT_TRANSLATE_NOOP("Reason", "a fifteen, and the start of a run")
MAKE_FIVE = QT_TRANSLATE_NOOP("Reason", "two cards that add up to five, for fifteens")
TOUCHING = QT_TRANSLATE_NOOP("Reason", "two touching cards, the start of a run")
NEAR = QT_TRANSLATE_NOOP("Reason", "two close cards, which may make a run")
A_JACK = QT_TRANSLATE_NOOP("Reason", "a jack, which may score nobs")

# Whose crib it is.
OWN_CRIB = QT_TRANSLATE_NOOP("Reason", "your crib")
PARTNERS_CRIB = QT_TRANSLATE_NOOP("Reason", "your partner's crib")
THEIR_CRIB = QT_TRANSLATE_NOOP("Reason", "their crib")

# Discards that are as good as each other.
AS_GOOD = QT_TRANSLATE_NOOP("Reason", "This is as good as throwing the {thrown}.")
ALSO_GOOD = QT_TRANSLATE_NOOP("Reason", "Throwing the {thrown} is just as good.")
NEARLY = QT_TRANSLATE_NOOP("Reason", "Throwing the {thrown} is nearly as good.")
ONLY_POINTS = QT_TRANSLATE_NOOP(
    "Reason", "This hardly changes your chance of winning, but the {thrown} is the sounder throw."
)
TRIFLE_FAULT = QT_TRANSLATE_NOOP(
    "Reason",
    "This is only a shade behind throwing the {thrown}, and it hardly matters which you choose.",
)
TRIFLE = QT_TRANSLATE_NOOP(
    "Reason", "It hardly matters whether you throw the {thrown} or the {other_thrown}."
)
SAME_POINTS = QT_TRANSLATE_NOOP("Reason", "Either way you keep {what} for {held}.")
HAND_FOR_CRIB = QT_TRANSLATE_NOOP("Reason", "What it gains in your hand, it gives up in the crib.")
CRIB_FOR_HAND = QT_TRANSLATE_NOOP("Reason", "What it gains in the crib, it gives up in your hand.")
OTHER_SUITS = QT_TRANSLATE_NOOP("Reason", "The same throw in other suits is just as good.")
PLAIN = QT_TRANSLATE_NOOP("Reason", "This keeps {kept}, which averages {hand} with the starter.")
COSTS = QT_TRANSLATE_NOOP("Reason", "All told, that costs about {points} points.")

# The hand.
HOLDS = QT_TRANSLATE_NOOP(
    "Reason",
    "This keeps {kept}, with {what}: {held} points before the starter, against {fewer} for "
    "{other_kept}.",
)
HOLDS_FAULT = QT_TRANSLATE_NOOP(
    "Reason",
    "This keeps {other_kept}, only {fewer} points before the starter, where {kept} has {held} "
    "with {what}.",
)
HOLDS_NOTHING_FAULT = QT_TRANSLATE_NOOP(
    "Reason",
    "This keeps {other_kept}, no points before the starter, where {kept} has {held} with {what}.",
)
STILL_HOLDS = QT_TRANSLATE_NOOP("Reason", "You keep {kept}, with {what} for {held}.")
IMPROVES = QT_TRANSLATE_NOOP(
    "Reason",
    "The starter helps {kept} more than {other_kept}: with {starters}, it counts at least {total}.",
)
IMPROVES_FAULT = QT_TRANSLATE_NOOP(
    "Reason",
    "The starter helps {other_kept} less than {kept}, which counts at least {total} with "
    "{starters}.",
)
NOBS = QT_TRANSLATE_NOOP("Reason", "Keeping the jack gives your hand a chance of nobs.")
NOBS_FAULT = QT_TRANSLATE_NOOP(
    "Reason", "Keeping {other_kept} has less chance of nobs than {kept}."
)
FLUSH_GROWS = QT_TRANSLATE_NOOP(
    "Reason", "Keeping {kept} holds a flush, and a starter of that suit adds a point."
)
FLUSH_GROWS_FAULT = QT_TRANSLATE_NOOP(
    "Reason", "This gives up the flush in {kept}, to which a starter of that suit adds a point."
)
LIKELIER_NOBS = QT_TRANSLATE_NOOP(
    "Reason", "Keep the {card}: more of its suit are unseen, so it is more likely to score nobs."
)
LIKELIER_NOBS_FAULT = QT_TRANSLATE_NOOP(
    "Reason",
    "The {card} was the jack to keep: more of its suit are unseen, so it is more likely to "
    "score nobs.",
)
FLUSH_KEPT = QT_TRANSLATE_NOOP(
    "Reason", "Keeping these suits holds a flush, for {points} points more."
)
FLUSH_KEPT_FAULT = QT_TRANSLATE_NOOP(
    "Reason", "This breaks up a flush: throw the {cards} instead, and keep {points} points more."
)
WORTH_THE_GIFT = QT_TRANSLATE_NOOP("Reason", "That is worth more than a safer throw to their crib.")
WORTH_THE_CRIB = QT_TRANSLATE_NOOP("Reason", "That is worth more than richer cards in {crib}.")
NOT_WORTH_BALKING = QT_TRANSLATE_NOOP(
    "Reason", "The safer throw to their crib does not make up for that."
)
NOT_WORTH_FEEDING = QT_TRANSLATE_NOOP(
    "Reason", "The better throw to {crib} does not make up for that."
)

# The crib.
FEEDS = QT_TRANSLATE_NOOP("Reason", "Throwing the {thrown} gives {crib} {what}.")
FEEDS_FAULT = QT_TRANSLATE_NOOP(
    "Reason", "The {other_thrown} does less for {crib}: the {thrown} would give it {what}."
)
FEEDS_A_FIVE = QT_TRANSLATE_NOOP(
    "Reason",
    "A five is the best card for {crib}, since it makes fifteen with any ten or court card.",
)
FEEDS_A_FIVE_FAULT = QT_TRANSLATE_NOOP(
    "Reason",
    "The {other_thrown} does less for {crib} than the five, which makes fifteen with any ten "
    "or court card.",
)
FEEDS_MORE = QT_TRANSLATE_NOOP(
    "Reason", "Throwing the {thrown} adds about {points} more to {crib} than the {other_thrown}."
)
FEEDS_MORE_FAULT = QT_TRANSLATE_NOOP(
    "Reason", "The {other_thrown} adds about {points} less to {crib} than the {thrown}."
)
SUITS_THE_DECK = QT_TRANSLATE_NOOP(
    "Reason",
    "Your crib may still get {helpers}, which would score more with the {thrown} than with "
    "the {other_thrown}: {many} of the {left} cards left.",
)
SUITS_THE_DECK_FAULT = QT_TRANSLATE_NOOP(
    "Reason",
    "The {other_thrown} gains less than the {thrown} from {helpers}: {many} of the {left} "
    "cards that may still reach your crib.",
)
SCORES_THERE = QT_TRANSLATE_NOOP(
    "Reason",
    "The {thrown} still scores in {crib}, and there three unseen cards can add to it, not "
    "just the starter.",
)
SCORES_THERE_FAULT = QT_TRANSLATE_NOOP(
    "Reason",
    "The {thrown} would do better in {crib}, where three unseen cards can add to it, not just"
    " the starter.",
)
EITHER_WAY = QT_TRANSLATE_NOOP(
    "Reason", "The {other_thrown} scores its 2 points either way, in your hand or in {crib}."
)
GROWS_THERE = QT_TRANSLATE_NOOP(
    "Reason", "In {crib}, the other cards add more to the {thrown} than to the {other_thrown}."
)
GROWS_THERE_FAULT = QT_TRANSLATE_NOOP(
    "Reason", "In {crib}, the other cards add less to the {other_thrown} than to the {thrown}."
)
FEEDS_FIFTEENS = QT_TRANSLATE_NOOP(
    "Reason", "The {rich} does more for {crib} than the {poor}, since it fits into more fifteens."
)
FEEDS_FIFTEENS_FAULT = QT_TRANSLATE_NOOP(
    "Reason", "The {poor} does less for {crib} than the {rich}, since it fits into fewer fifteens."
)
BALKS_FIFTEENS = QT_TRANSLATE_NOOP(
    "Reason",
    "The {poor} is safer in their crib than the {rich}, since it fits into fewer fifteens.",
)
BALKS_FIFTEENS_FAULT = QT_TRANSLATE_NOOP(
    "Reason", "The {rich} helps their crib more than the {poor}, since it fits into more fifteens."
)
FEEDS_RUNS = QT_TRANSLATE_NOOP(
    "Reason",
    "The {thrown} does more for {crib} than the {other_thrown}, since {end} fits into few runs.",
)
FEEDS_RUNS_FAULT = QT_TRANSLATE_NOOP(
    "Reason",
    "The {other_thrown} does less for {crib} than the {thrown}, since {end} fits into few runs.",
)
BALKS = QT_TRANSLATE_NOOP(
    "Reason",
    "Throwing the {thrown} balks their crib, where the {other_thrown} would give it {what}.",
)
BALKS_FAULT = QT_TRANSLATE_NOOP(
    "Reason", "Throwing the {other_thrown} gives their crib {what}: the {thrown} is safer."
)
BALKS_A_FIVE = QT_TRANSLATE_NOOP(
    "Reason",
    "Throwing the {thrown} keeps your five out of their crib, where any ten or court card "
    "would make fifteen with it.",
)
BALKS_A_FIVE_FAULT = QT_TRANSLATE_NOOP(
    "Reason",
    "A five is the worst card to give their crib, since it makes fifteen with any ten or court "
    "card.",
)
BALKS_A_JACK = QT_TRANSLATE_NOOP(
    "Reason", "Throwing the {thrown} keeps your jack out of their crib, where it might score nobs."
)
BALKS_A_JACK_FAULT = QT_TRANSLATE_NOOP(
    "Reason", "The jack may score nobs in their crib: the {thrown} is safer."
)
BALKS_HIGH = QT_TRANSLATE_NOOP(
    "Reason",
    "Throwing the {thrown} balks their crib better than the {other_thrown}: {end} fits into "
    "few runs.",
)
BALKS_HIGH_FAULT = QT_TRANSLATE_NOOP(
    "Reason",
    "The {other_thrown} helps their crib more than the {thrown}, since {end} fits into few runs.",
)
BALKS_WIDE = QT_TRANSLATE_NOOP(
    "Reason",
    "Throwing the {thrown} balks their crib better than the {other_thrown}: cards far apart "
    "seldom share a run.",
)
BALKS_WIDE_FAULT = QT_TRANSLATE_NOOP(
    "Reason",
    "The {other_thrown} helps their crib more than the {thrown}, since cards far apart seldom "
    "share a run.",
)
BALKS_MORE = QT_TRANSLATE_NOOP(
    "Reason", "Throwing the {thrown} gives their crib about {points} less than the {other_thrown}."
)
BALKS_MORE_FAULT = QT_TRANSLATE_NOOP(
    "Reason", "The {other_thrown} gives their crib about {points} more than the {thrown}."
)
CRIB_SUITS = QT_TRANSLATE_NOOP(
    "Reason", "These suits do a little better, for the chance of a flush or nobs in {crib}."
)
CRIB_SUITS_FAULT = QT_TRANSLATE_NOOP(
    "Reason", "The {cards} would do a little better, for the chance of a flush or nobs in {crib}."
)
WORTH_THE_HAND = QT_TRANSLATE_NOOP(
    "Reason", "That is worth more than keeping the better hand, {other_kept}."
)
NOT_WORTH_THE_HAND = QT_TRANSLATE_NOOP(
    "Reason", "The better hand, {other_kept}, does not make up for that."
)

# The play.
LOW_CARDS = QT_TRANSLATE_NOOP(
    "Reason", "Keeping {kept} pegs better than {other_kept}: low cards win more goes and 31s."
)
LOW_CARDS_FAULT = QT_TRANSLATE_NOOP(
    "Reason",
    "Keeping {other_kept} pegs worse than {kept}, whose lower cards win more goes and 31s.",
)
SPREAD = QT_TRANSLATE_NOOP(
    "Reason",
    "Keeping {kept} pegs better than {other_kept}: different ranks give you more ways to answer.",
)
SPREAD_FAULT = QT_TRANSLATE_NOOP(
    "Reason",
    "Keeping {other_kept} pegs worse than {kept}, whose different ranks give more ways to answer.",
)
LOW_LEAD = QT_TRANSLATE_NOOP(
    "Reason", "Keeping {kept} gives you a lead under five, on which no card can make fifteen."
)
LOW_LEAD_FAULT = QT_TRANSLATE_NOOP(
    "Reason",
    "Keeping {other_kept} leaves you no lead under five, so they may make fifteen at once.",
)
PEGS = QT_TRANSLATE_NOOP(
    "Reason", "On average, {kept} does better in the pegging than {other_kept}."
)
PEGS_FAULT = QT_TRANSLATE_NOOP(
    "Reason", "On average, {other_kept} does worse in the pegging than {kept}."
)
PEGS_SAFELY = QT_TRANSLATE_NOOP(
    "Reason", "Played safely, {kept} gives away fewer points in the pegging than {other_kept}."
)
PEGS_SAFELY_FAULT = QT_TRANSLATE_NOOP(
    "Reason", "Even played safely, {other_kept} gives away more points in the pegging than {kept}."
)
PEGS_OUT = QT_TRANSLATE_NOOP("Reason", "You peg out more often with {kept} than with {other_kept}.")
PEGS_OUT_FAULT = QT_TRANSLATE_NOOP(
    "Reason", "You peg out less often with {other_kept} than with {kept}."
)
HOLDS_THEM = QT_TRANSLATE_NOOP(
    "Reason", "They peg out less often against {kept} than against {other_kept}."
)
HOLDS_THEM_FAULT = QT_TRANSLATE_NOOP(
    "Reason", "They peg out more often against {other_kept} than against {kept}."
)
WINS_THE_RACE = QT_TRANSLATE_NOOP(
    "Reason", "In a race to peg out, {kept} wins more often than {other_kept}."
)
WINS_THE_RACE_FAULT = QT_TRANSLATE_NOOP(
    "Reason", "In a race to peg out, {other_kept} wins less often than {kept}."
)
WHY_LOW = QT_TRANSLATE_NOOP("Reason", "Low cards win more goes and 31s.")
WHY_SPREAD = QT_TRANSLATE_NOOP("Reason", "Different ranks give you more ways to answer.")
WHY_LOW_LEAD = QT_TRANSLATE_NOOP("Reason", "No card can make fifteen on a lead under five.")
WHY_WIDE = QT_TRANSLATE_NOOP("Reason", "Cards that lie far apart let you play away from a run.")
WHY_KING = QT_TRANSLATE_NOOP(
    "Reason", "A king is a safe card to peg with, since it fits into few runs."
)
WHY_NO_FIVE = QT_TRANSLATE_NOOP(
    "Reason",
    "A five is awkward for the one who leads, since any ten or court card makes fifteen on it.",
)
WHY_FIVE = QT_TRANSLATE_NOOP("Reason", "A five makes fifteen if they lead a ten or court card.")
WHY_PAIR = QT_TRANSLATE_NOOP(
    "Reason", "Each pair that you hold is a chance to answer their pair with a third card for six."
)
WHY_FIFTEEN = QT_TRANSLATE_NOOP(
    "Reason",
    "With two cards that make fifteen, you can lead one and pair their fifteen with the other.",
)
WHY_TOUCHING = QT_TRANSLATE_NOOP("Reason", "Touching cards can trap them into a run.")

# The end of the game.
NO_CRIB = QT_TRANSLATE_NOOP(
    "Reason",
    "They count first and need only {need}, so your crib will hardly ever be counted: keep the "
    "cards that peg.",
)
PEG_OUT = QT_TRANSLATE_NOOP(
    "Reason",
    "You need only {need}, and may peg out before any hand is counted: keep the cards that peg.",
)
THEY_MAY_PEG_OUT = QT_TRANSLATE_NOOP(
    "Reason", "They need only {need}, so the pegging is likely to decide the game."
)
EITHER_IS_ENOUGH = QT_TRANSLATE_NOOP(
    "Reason", "You count first and either hand is enough to go out, so only the pegging matters."
)
STOP_THEM = QT_TRANSLATE_NOOP(
    "Reason",
    "They count first and need only {need}, so stopping them matters more than a big hand.",
)
FIRST_COUNT = QT_TRANSLATE_NOOP(
    "Reason", "You count first and need {need}, so your hand matters more than their crib."
)
COUNTS_FIRST = QT_TRANSLATE_NOOP("Reason", "You count first and need {need}.")
IF_THEY_FALL_SHORT = QT_TRANSLATE_NOOP(
    "Reason",
    "They need only {theirs}, but if they fall short you need all the points you can get "
    "towards your {need}.",
)
IF_YOU_FALL_SHORT = QT_TRANSLATE_NOOP(
    "Reason", "You count first and need {need}, but if you fall short their crib will count."
)
ALL_THREE = QT_TRANSLATE_NOOP(
    "Reason", "You need {need}, from the pegging, hand and crib together."
)
LAST_COUNT = QT_TRANSLATE_NOOP(
    "Reason", "You count first and need {need}, and there may not be another deal."
)
LAST_HOPE = QT_TRANSLATE_NOOP(
    "Reason", "They need only {need}, so your one hope is that they fall short and you count well."
)
NEITHER_IS_SURE = QT_TRANSLATE_NOOP(
    "Reason", "You count first and need {need}, but neither hand is sure of that."
)
SPARES_THE_HAND = QT_TRANSLATE_NOOP(
    "Reason",
    "You need only {need}, with the crib to come, so you can spare the {held} points in "
    "{other_kept}.",
)
GIVES_UP_THE_HAND = QT_TRANSLATE_NOOP(
    "Reason", "All told, this does better than keeping the {held} points in {other_kept}."
)
SURE_OF_IT = QT_TRANSLATE_NOOP(
    "Reason", "You count first and need only {need}, which {kept} gives you whatever the starter."
)
NEEDS = QT_TRANSLATE_NOOP("Reason", "You need only {need}.")
SURE_POINTS = QT_TRANSLATE_NOOP(
    "Reason", "You need only {need}, so a few sure points matter more than a big hand."
)
LEFT_TO_PEG = QT_TRANSLATE_NOOP("Reason", "That leaves at most {points} to peg.")
ALWAYS_ENOUGH = QT_TRANSLATE_NOOP(
    "Reason",
    "Keeping {kept} counts at least {total} whatever the starter, which {other_kept} does not.",
)
ALWAYS_ENOUGH_FAULT = QT_TRANSLATE_NOOP(
    "Reason", "Keeping {other_kept} may count less than {total}, which {kept} never does."
)
OFTEN_ENOUGH = QT_TRANSLATE_NOOP(
    "Reason",
    "More starters bring {kept} up to {total}: {many} of them, against {few} for {other_kept}.",
)
OFTEN_ENOUGH_FAULT = QT_TRANSLATE_NOOP(
    "Reason",
    "Fewer starters bring {other_kept} up to {total}: {few} of them, against {many} for {kept}.",
)
NEVER_ENOUGH = QT_TRANSLATE_NOOP(
    "Reason", "No starter brings {other_kept} up to {total}, but {kept} gets there with {starters}."
)
LONG_SHOT = QT_TRANSLATE_NOOP(
    "Reason", "From this place on the board, you need a big hand more than a steady one."
)
STEADY = QT_TRANSLATE_NOOP(
    "Reason",
    "From this place on the board, a steady hand is worth more than a chance of a big one.",
)
AT_THIS_SCORE = QT_TRANSLATE_NOOP(
    "Reason",
    "At this score, keeping {kept} wins more games than {other_kept}, though it is no better "
    "on points.",
)
AT_THIS_SCORE_FAULT = QT_TRANSLATE_NOOP(
    "Reason",
    "At this score, keeping {other_kept} wins fewer games than {kept}, though it is no worse "
    "on points.",
)
