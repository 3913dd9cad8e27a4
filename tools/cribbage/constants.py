"""The self-play kernels take these numbers, as well as those of the program's cribbage kernels."""

from cardtable.players.kernels.constants.cribbage import DEALT, HAND_TOTALS, SEATS

PONE, DEALER = range(SEATS)
TRIAL = -1  # in place of a seat, for a line of play that is tried but not tallied
STARTER_PLACE = SEATS * DEALT  # in the deck, after both hands

# How many totals are tallied. Any more is taken as the last.
TALLIED_PEGS = 20  # of each seat's pegging
TALLIED_SHOW = 48  # of the dealer's hand and crib
OUTCOMES_SIZE = TALLIED_PEGS * TALLIED_PEGS * HAND_TOTALS * TALLIED_SHOW

# The deals of a variant that are recorded, to solve its board.
MOST_RECORDS = 40_000
MOST_SCORES = 22  # in one of them: heels, sixteen cards, four hands and the crib

DISCARD_NOISE = 0.3  # in points: good players differ over close discards
VISITS_KEPT = 0.25  # from one run to the next, so that what was learnt against weaker play fades
# A term moves by its error over `FIRST_DAMPING + DAMPING_A_VISIT * visits`.
FIRST_DAMPING = 80
DAMPING_A_VISIT = 0.5
LARGEST_TERM = 127  # so that it is stored in a byte
