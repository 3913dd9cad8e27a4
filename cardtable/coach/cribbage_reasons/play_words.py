"""These are the sentences that compare two cards of the play.

In each, {card} is the better card and {other} is the worse. Those ending in _FAULT explain
the worse card.
"""

from cardtable.rules.reasons import QT_TRANSLATE_NOOP

# With nothing to compare.
ONLY_CARD = QT_TRANSLATE_NOOP("Reason", "The {card} is the only card you can play.")
ANY_SUIT = QT_TRANSLATE_NOOP(
    "Reason", "Suits do not matter in the play, so one {card} is as good as another."
)
AS_GOOD = QT_TRANSLATE_NOOP("Reason", "The {card} is as good as the {other} here.")
NEARLY = QT_TRANSLATE_NOOP("Reason", "The {card} is nearly as good.")
NOTHING_IN_IT = QT_TRANSLATE_NOOP("Reason", "The {card} and the {other} come to much the same.")
SAME_COUNT = QT_TRANSLATE_NOOP("Reason", "Either one makes the count {count}, and scores nothing.")
EVENS_OUT = QT_TRANSLATE_NOOP("Reason", "Neither scores now, and their risks and chances even out.")
SAME_RISK = QT_TRANSLATE_NOOP(
    "Reason", "Neither scores now, and about as many unseen cards score on one as on the other."
)
SURE_TO_PEG = QT_TRANSLATE_NOOP(
    "Reason", "You need only {need}, and are all but sure to peg that with either card."
)
NO_SAVING = QT_TRANSLATE_NOOP(
    "Reason", "They need only {need}, and are all but sure to peg that and win whatever you play."
)
ANY_WILL_DO = QT_TRANSLATE_NOOP(
    "Reason", "They still need {need}, and will hardly peg that, so any card should win."
)
LONG_ODDS = QT_TRANSLATE_NOOP(
    "Reason", "They need only {need}, and will very likely peg that before any hand is counted."
)
SLIM_CHANCE = QT_TRANSLATE_NOOP(
    "Reason", "Your slim chance is a little better with the {card} than with the {other}."
)
SLIM_CHANCE_FAULT = QT_TRANSLATE_NOOP(
    "Reason", "The {other} leaves you a still slimmer chance than the {card}."
)
NO_FIFTEEN_ON_EITHER = QT_TRANSLATE_NOOP("Reason", "No card can make fifteen on either.")
ANY_ORDER = QT_TRANSLATE_NOOP("Reason", "Nobody else can play, so the order hardly matters.")
ONLY_POINTS = QT_TRANSLATE_NOOP(
    "Reason",
    "The {other} hardly changes your chance of winning, but the {card} is the sounder play.",
)

# Points at once.
GOES_OUT = QT_TRANSLATE_NOOP("Reason", "The {card} makes {what} for {points}, and wins the game.")
GOES_OUT_FAULT = QT_TRANSLATE_NOOP(
    "Reason", "The {other} misses the win: the {card} makes {what} and pegs out at once."
)
WINS_LATER = QT_TRANSLATE_NOOP(
    "Reason", "The {other} should win too, but the {card} makes {what} and pegs out at once."
)
SCORES = QT_TRANSLATE_NOOP("Reason", "The {card} makes {what} for {points}.")
COMPLETES = QT_TRANSLATE_NOOP(
    "Reason", "With that, your hand is enough to go out, and you count first."
)
SCORES_MORE = QT_TRANSLATE_NOOP(
    "Reason", "The {card} makes {what} for {points}, where the {other} pegs only {fewer}."
)
WORTH_THE_RISK = QT_TRANSLATE_NOOP(
    "Reason", "They could answer with {replies} for {points}, but it is worth that risk."
)
RISKS_THE_GAME = QT_TRANSLATE_NOOP(
    "Reason", "They could answer with {replies} and peg out, but it is worth that risk."
)
THE_FOURTH = QT_TRANSLATE_NOOP(
    "Reason", "If they play the third, you have the fourth for {points}."
)
PASSES_UP = QT_TRANSLATE_NOOP(
    "Reason", "The {other} passes up {points} points: the {card} makes {what}."
)
ONLY_THE_GO = QT_TRANSLATE_NOOP(
    "Reason", "The {other} leads only to 1 for the go, where the {card} makes {what} for {points}."
)
SCORES_LESS = QT_TRANSLATE_NOOP(
    "Reason", "The {other} pegs only {fewer}, where the {card} makes {what} for {points}."
)
RESIST = QT_TRANSLATE_NOOP("Reason", "Pass up the {points} points that the {other} would peg.")
TAKE_LESS = QT_TRANSLATE_NOOP(
    "Reason", "Settle for {fewer} with the {card}, rather than {points} with the {other}."
)
ANSWERED = QT_TRANSLATE_NOOP(
    "Reason", "The {card} pegs {points} now, but they could answer it with {replies} for {most}."
)
MADE_UP = QT_TRANSLATE_NOOP(
    "Reason", "The {card} pegs {points} now, but the {other} does better in the rest of the play."
)
TEMPTING = QT_TRANSLATE_NOOP("Reason", "The {other} pegs {points} now, but at a price.")

# What the next seat is offered.
PAST_FIFTEEN = QT_TRANSLATE_NOOP("Reason", "The {card} takes the count safely past fifteen.")
UNDER_FIVE = QT_TRANSLATE_NOOP(
    "Reason", "The {card} keeps the count under five, so no card can make fifteen."
)
SHORT_OF_31 = QT_TRANSLATE_NOOP(
    "Reason", "The {card} keeps the count under 21, so no card can make 31."
)
NO_RUN = QT_TRANSLATE_NOOP("Reason", "The {card} leaves them no run.")
NO_CHANCE = QT_TRANSLATE_NOOP("Reason", "The {card} gives them no chance to make {what}.")
LESS_CHANCE = QT_TRANSLATE_NOOP("Reason", "After the {card}, they need {replies} to make {what}.")
WOULD_OFFER = QT_TRANSLATE_NOOP("Reason", "The {other} would let them make {what} with {replies}.")
OFFERS = QT_TRANSLATE_NOOP("Reason", "The {other} lets them make {what} with {replies}.")
OFFERS_NONE = QT_TRANSLATE_NOOP("Reason", "The {card} gives them no such chance.")
WOULD_BE_LIKELIER = QT_TRANSLATE_NOOP(
    "Reason",
    "After the {other} they could do it with {replies}: {many} unseen cards against {few}.",
)
OFFERS_FEWER = QT_TRANSLATE_NOOP(
    "Reason",
    "That is {many} unseen cards, against {few} after the {card}, when they would need {replies}.",
)
OFFERS_UNLIKELIER = QT_TRANSLATE_NOOP(
    "Reason", "After the {card} they would need {replies}, which they are less likely to hold."
)
UNLIKELIER_CARD = QT_TRANSLATE_NOOP(
    "Reason",
    "To make {what} they need {replies} after the {card}, which is less likely than "
    "{likelier} after the {other}.",
)
OFFERS_SMALLER = QT_TRANSLATE_NOOP("Reason", "After the {card}, that would score less.")
FIVES_WITH_TENS = QT_TRANSLATE_NOOP(
    "Reason", "They have shown a ten or court card, and players keep fives with those."
)
FIVES_ARE_KEPT = QT_TRANSLATE_NOOP("Reason", "Players keep a five whenever they can.")
SAID_GO = QT_TRANSLATE_NOOP("Reason", "They could not play earlier, so they do not hold {replies}.")
DID_NOT_SCORE = QT_TRANSLATE_NOOP(
    "Reason", "With {replies} they could have made {what} earlier, and they did not."
)
KEPT_TOGETHER = QT_TRANSLATE_NOOP(
    "Reason", "They have shown {shown}, and players often keep {replies} with that."
)
KEPT_IN_PAIRS = QT_TRANSLATE_NOOP(
    "Reason", "They have shown {shown}, and players often keep pairs."
)
KEPT_OFTENER = QT_TRANSLATE_NOOP("Reason", "Players keep {replies} more often than {rarer}.")
FEWER_SCORE = QT_TRANSLATE_NOOP(
    "Reason", "Fewer unseen cards score on the {card} than on the {other}: {few} against {many}."
)
FEWER_SCORE_FAULT = QT_TRANSLATE_NOOP(
    "Reason", "More unseen cards score on the {other} than on the {card}: {many} against {few}."
)
HARD_TO_PAIR = QT_TRANSLATE_NOOP(
    "Reason",
    "The {card} is harder to pair than the {other}, since you have seen more cards of its rank.",
)
HARD_TO_PAIR_FAULT = QT_TRANSLATE_NOOP(
    "Reason",
    "The {other} is easier to pair than the {card}, since more cards of its rank are still unseen.",
)
SELDOM_PAIRED = QT_TRANSLATE_NOOP(
    "Reason", "They are less likely to pair the {card} than the {other}."
)
SELDOM_PAIRED_FAULT = QT_TRANSLATE_NOOP(
    "Reason", "The {other} is more likely to be paired than the {card}."
)
TOO_HIGH_TO_PAIR = QT_TRANSLATE_NOOP(
    "Reason", "The {card} makes {count}, too high for them to pair it."
)
NO_WAY_OUT = QT_TRANSLATE_NOOP(
    "Reason", "They need only {need}, and no single card gives them that after the {card}."
)
FEWER_WAYS_OUT = QT_TRANSLATE_NOOP(
    "Reason", "They need only {need}, and are less likely to get that on the {card}."
)
WOULD_END = QT_TRANSLATE_NOOP("Reason", "After the {other}, they would peg out with {replies}.")
ENDS = QT_TRANSLATE_NOOP(
    "Reason", "They need only {need}, and after the {other} they peg out with {replies}."
)
ENDS_LESS_OFTEN = QT_TRANSLATE_NOOP(
    "Reason", "After the {card}, they can do so only with {replies}."
)
ENDS_UNLIKELIER = QT_TRANSLATE_NOOP("Reason", "That is less likely after the {card}.")

# What we can score next.
TRAP = QT_TRANSLATE_NOOP(
    "Reason", "If they follow the {card} with {replies}, your {answer} makes {what} for {points}."
)
COVERED = QT_TRANSLATE_NOOP(
    "Reason",
    "If they make {theirs} on the {card} with {replies}, your {answer} makes {what} for "
    "{points} in return.",
)
A_THIRD = QT_TRANSLATE_NOOP("Reason", "If they pair the {card}, you have a third for {points}.")
A_THIRD_FAULT = QT_TRANSLATE_NOOP(
    "Reason",
    "The {other} misses a trap: if they paired the {card}, you would have a third for {points}.",
)
TRAP_WINS = QT_TRANSLATE_NOOP("Reason", "That would win the game at once.")
TRAP_FAULT = QT_TRANSLATE_NOOP("Reason", "The {other} leaves you less to score on your next turn.")
MISSED_TRAP = QT_TRANSLATE_NOOP(
    "Reason",
    "After the {card}, you could answer {replies} with your {answer}, making {what} for {points}.",
)
UNCOVERED = QT_TRANSLATE_NOOP(
    "Reason",
    "If they make {theirs} on the {other}, you cannot hit back. On the {card} they would need"
    " {replies}, and your {answer} would then make {what} for {points}.",
)
POOR_BAIT = QT_TRANSLATE_NOOP(
    "Reason",
    "The {other} is poorer bait. They are likelier to play {replies} on the {card}, where it "
    "makes {theirs}, and your {answer} then makes {what} for {points}.",
)
FOLLOW_UP = QT_TRANSLATE_NOOP(
    "Reason",
    "Nobody else can play, so you can follow the {card} with your {answer}, making {what} for "
    "{points}.",
)
FOLLOW_UP_FAULT = QT_TRANSLATE_NOOP(
    "Reason",
    "The {other} wastes a score: nobody else can play, so the {card} and then your {answer} "
    "would make {what} for {points}.",
)
AFTER_A_GO = QT_TRANSLATE_NOOP(
    "Reason", "If they cannot play on the {card}, your {answer} makes {what} for {points}."
)
AFTER_A_GO_FAULT = QT_TRANSLATE_NOOP(
    "Reason",
    "The {other} gives up a chance: if they could not play on the {card}, your {answer} would "
    "make {what} for {points}.",
)
BOTH_FIT = QT_TRANSLATE_NOOP(
    "Reason",
    "If they cannot play on the {card}, your {other} makes {what}, and a go is likelier at "
    "{count} than at {lower}.",
)
BOTH_FIT_FAULT = QT_TRANSLATE_NOOP(
    "Reason",
    "The {other} makes {lower} rather than {count}, so they are more likely to play before your "
    "{card} can make {what}.",
)
FOR_PARTNER = QT_TRANSLATE_NOOP(
    "Reason", "Your partner is next, and can make {what} on the {card} with {replies}."
)
FOR_PARTNER_FAULT = QT_TRANSLATE_NOOP(
    "Reason",
    "The {other} does less for your partner, who is next and could make {what} on the {card} "
    "with {replies}.",
)

# The go.
HIGH_COUNT = QT_TRANSLATE_NOOP(
    "Reason",
    "The {card} takes the count up to {count}, so you are more likely to get the go than with "
    "the {other}.",
)
HIGH_COUNT_FAULT = QT_TRANSLATE_NOOP(
    "Reason",
    "The {other} leaves them more room to play: the {card} makes {count}, and is more likely "
    "to win the go.",
)
LOW_CARD_BACK = QT_TRANSLATE_NOOP(
    "Reason",
    "Playing the {card} saves your {other}, which is more likely to fit in later for the go or 31.",
)
LOW_CARD_BACK_FAULT = QT_TRANSLATE_NOOP(
    "Reason", "The {other} is worth saving for the go or 31: play the {card} while it fits."
)
ROOM_LEFT = QT_TRANSLATE_NOOP(
    "Reason",
    "The {card} keeps the count lower, with room for you to play again, so you are more likely "
    "to get the go.",
)
ROOM_LEFT_FAULT = QT_TRANSLATE_NOOP(
    "Reason",
    "The {other} is more likely to give them the go: the {card} leaves you more room to play "
    "again.",
)
GO_AS_WELL = QT_TRANSLATE_NOOP(
    "Reason", "Unlike making 31, that leaves you the chance of a point for the go as well."
)
GO_AS_WELL_FAULT = QT_TRANSLATE_NOOP(
    "Reason",
    "The {other} ends the count at 31, where the {card} scores and may take the go as well.",
)

# The cards that are left.
TOGETHER = QT_TRANSLATE_NOOP(
    "Reason",
    "Playing the {card} keeps your pair together, and you may get to play one on the other.",
)
TOGETHER_FAULT = QT_TRANSLATE_NOOP(
    "Reason", "The {other} breaks up your pair, and you might have played one on the other."
)
ALL_TOGETHER = QT_TRANSLATE_NOOP(
    "Reason",
    "Playing the {card} keeps your three of a kind, to play one after another if the others "
    "cannot go.",
)
ALL_TOGETHER_FAULT = QT_TRANSLATE_NOOP(
    "Reason",
    "The {other} breaks up your three of a kind, which you might have played one after "
    "another for 2 and then 6.",
)
KEEPS_PAIR = QT_TRANSLATE_NOOP(
    "Reason",
    "Playing the {card} keeps your pair: if you lead one later and they pair it, the other "
    "scores 6.",
)
KEEPS_PAIR_FAULT = QT_TRANSLATE_NOOP(
    "Reason",
    "The {other} breaks up your pair: if you led one later and they paired it, the other "
    "would score 6.",
)
NEIGHBOURS = QT_TRANSLATE_NOOP(
    "Reason", "Playing the {card} keeps your {other} and {keeper} together, for a run later."
)
NEIGHBOURS_FAULT = QT_TRANSLATE_NOOP(
    "Reason",
    "The {other} is worth keeping beside your {keeper}, for a run later: the {card} can be spared.",
)
TO_PAIR = QT_TRANSLATE_NOOP(
    "Reason",
    "Playing the {card} keeps your {other}, which is more likely to pair one of their cards later.",
)
TO_PAIR_FAULT = QT_TRANSLATE_NOOP(
    "Reason",
    "The {other} is worth keeping: it is more likely than the {card} to pair one of their "
    "cards later.",
)
SPARE_KING = QT_TRANSLATE_NOOP(
    "Reason", "A king fits into fewer runs than the {other}, so it is the card to let go."
)
SPARE_KING_FAULT = QT_TRANSLATE_NOOP(
    "Reason", "The {other} fits into more runs than a king, so keep it and let the king go."
)
SAVES_FIVE = QT_TRANSLATE_NOOP(
    "Reason",
    "Playing the {card} saves your five, to make fifteen if they lead a ten or court card later.",
)
SAVES_FIVE_FAULT = QT_TRANSLATE_NOOP(
    "Reason", "The five is worth saving, to make fifteen if they lead a ten or court card later."
)
RID_OF_FIVE = QT_TRANSLATE_NOOP(
    "Reason",
    "Play the five now: if you have to lead it later, any ten or court card makes fifteen.",
)
RID_OF_FIVE_FAULT = QT_TRANSLATE_NOOP(
    "Reason",
    "After the {other} you may have to lead your five, and any ten or court card would make "
    "fifteen.",
)
TRIFLE = QT_TRANSLATE_NOOP(
    "Reason", "It hardly matters whether you play the {card} or the {other}."
)
TRIFLE_FAULT = QT_TRANSLATE_NOOP(
    "Reason", "The {other} is only a shade behind the {card}, and it hardly matters which you play."
)
PEGS_MORE = QT_TRANSLATE_NOOP(
    "Reason",
    "No one danger or trap decides it, but the {card} pegs about {points} more than the "
    "{other} by the end of the play.",
)
PEGS_MORE_FAULT = QT_TRANSLATE_NOOP(
    "Reason",
    "The {other} has no one fault, but pegs about {points} less than the {card} by the end of"
    " the play.",
)
SAFER = QT_TRANSLATE_NOOP(
    "Reason",
    "No one danger decides it, but the {card} gives away about {points} less than the {other}"
    " by the end of the play.",
)
SAFER_FAULT = QT_TRANSLATE_NOOP(
    "Reason",
    "The {other} has no one fault, but gives away about {points} more than the {card} by the "
    "end of the play.",
)
OUT_OFTENER = QT_TRANSLATE_NOOP(
    "Reason", "You peg out more often after the {card} than after the {other}."
)
OUT_OFTENER_FAULT = QT_TRANSLATE_NOOP(
    "Reason", "You peg out less often after the {other} than after the {card}."
)
THEY_OUT = QT_TRANSLATE_NOOP(
    "Reason", "They peg out less often after the {card} than after the {other}."
)
THEY_OUT_FAULT = QT_TRANSLATE_NOOP(
    "Reason", "They peg out more often after the {other} than after the {card}."
)
LATER_DANGER = QT_TRANSLATE_NOOP(
    "Reason", "After the {other}, they more often make {what} later in the play."
)
AT_THIS_SCORE = QT_TRANSLATE_NOOP(
    "Reason",
    "At this score the {card} wins more games than the {other}, though it is no better on points.",
)
AT_THIS_SCORE_FAULT = QT_TRANSLATE_NOOP(
    "Reason",
    "At this score the {other} wins fewer games than the {card}, though it is no worse on points.",
)
