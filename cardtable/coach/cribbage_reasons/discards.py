"""This module explains a discard: what it keeps and throws, against what another does."""

from collections.abc import Sequence

from cardtable.coach.advice import is_worse
from cardtable.coach.cribbage_reasons import discard_words as say
from cardtable.coach.cribbage_reasons.board import BoardPosition
from cardtable.coach.cribbage_reasons.choosing import LONGEST, briefly, is_close, nearest_worse
from cardtable.coach.cribbage_reasons.contrasts import (
    CLOSE_IN_POINTS,
    NOTABLE,
    OF_POINTS,
    PEGGED,
    WHYS,
    TwoDiscards,
    is_vague,
)
from cardtable.coach.cribbage_reasons.features import holdings
from cardtable.coach.cribbage_reasons.keeps import DiscardContrast, DiscardSetting, Keep
from cardtable.coach.cribbage_reasons.phrases import written
from cardtable.coach.ideas import Idea
from cardtable.coach.reasons import Reason
from cardtable.players.options import Option
from cardtable.rules.moves import cards_of

# For want of a plain cause against the nearest worse discard, this many are tried.
_TRIED = 5
# A hand that holds this many more points is the one that a player would first think of.
_BIG = 3
_FAR = 1.5  # points
_OF_STARTERS = say.IMPROVES, say.NOBS
_REFERS_BACK = say.WORTH_THE_HAND, say.WORTH_THE_CRIB, say.WORTH_THE_GIFT, *WHYS


def discard_reason(setting: DiscardSetting, option: Option, options: Sequence[Option]) -> Reason:
    board, mine, best = setting.board, Keep(setting, option), options[0]
    in_points = not board
    decided = board.foregone(mine.value) if board else None
    is_over = bool(decided and board and board.is_ending(mine.value))
    if is_worse(option, best, in_points=in_points):
        return _fault(TwoDiscards(setting, Keep(setting, best), mine))
    equals = [each for each in options if not is_worse(each, best, in_points=in_points)]
    as_good = _as_good(mine, option, equals)
    is_twin = Keep(setting, best).ranks == mine.ranks
    if decided and board and (settled := _once_decided(setting, option, options, decided)):
        return settled
    if not is_twin:
        return _level(TwoDiscards(setting, mine, Keep(setting, best)), as_good)
    # Another suit of the same card is seldom what a player is torn between.
    rivals = [each for each in options if sorted(c.rank for c in cards_of(each.move)) != mine.ranks]
    rivals = rivals or [each for each in options if each is not option]
    worse = nearest_worse(option, [best, *rivals], in_points=in_points)
    if not worse:
        return briefly(decided, _plain(mine), as_good)
    nearest = TwoDiscards(setting, mine, Keep(setting, worse))
    if option.move == best.move and rivals.index(worse) > _TRIED:
        # No player would weigh a throw so far down the list.
        ahead = _ahead_on_points(setting, mine, rivals)
        told = ahead or (nearest.at_the_end(board) if board else None)
        merits = _with_holding(mine, told).praise[:2] if told else [_plain(mine)]
        return briefly(*merits, as_good, idea=(ahead or nearest.contrast()).idea)
    # Against a throw that is far behind, a close one is the better lesson.
    start = 0 if nearest.points > _FAR else rivals.index(worse)
    tried = (
        TwoDiscards(setting, mine, Keep(setting, each))
        for each in rivals[start : _TRIED + 1]
        if nearest_worse(option, [best, each], in_points=in_points)
    )
    plain = (each for each in map(TwoDiscards.contrast, tried) if not is_vague(each))
    contrast = next(plain, None)
    # One who counts first and is all but out thinks of their crib last.
    is_all_but_out = board and board.counts_first and board.need <= PEGGED
    if contrast and contrast.idea is Idea.BALKING and is_all_but_out:
        contrast = next((each for each in plain if each.idea is not Idea.BALKING), contrast)
    if not contrast:
        contrast = nearest.contrast()
        if nearest.is_trifle():
            first = None if option.move == best.move else as_good
            return briefly(first, _plain(mine), nearest.say(say.TRIFLE), idea=contrast.idea)
    if not as_good and is_close(rivals[0], best, in_points=in_points):
        as_good = Reason(say.NEARLY, thrown=written(cards_of(rivals[0].move)))
    praise = _with_sacrifice(setting, mine, _with_holding(mine, contrast), rivals)
    said = [*praise, as_good] if option.move == best.move else [as_good, *praise]
    if is_over and board and contrast.idea in OF_POINTS:
        said.insert(0, _outlook(board, mine.value))
    return briefly(*said, idea=contrast.idea)


def _once_decided(
    setting: DiscardSetting, option: Option, options: Sequence[Option], decided: Reason
) -> Reason | None:
    """What still sets a good discard apart, when the game is all but won or lost."""
    board, mine, best = setting.board, Keep(setting, option), options[0]
    if not board:
        return None
    equals = [each for each in options if not is_worse(each, best)]
    as_good = _as_good(mine, option, equals)
    is_won = mine.value > 1 / 2
    # Where the game ends before our hand is counted, its points are nothing to praise.
    is_uncounted = not is_won and board.their_need <= (2 if board.counts_first else PEGGED)
    if is_won and board.counts_first and min(mine.counts) >= board.need:
        enough = Reason(say.SURE_OF_IT, Idea.FIRST_COUNT, kept=mine.as_counted, need=board.need)
        return briefly(enough, as_good)
    if option.move != best.move:
        two = TwoDiscards(setting, Keep(setting, best), mine)
        if two.points < NOTABLE or is_uncounted:
            return briefly(decided, as_good, None if is_uncounted else _plain(mine))
        return briefly(decided, two.say(say.ONLY_POINTS), two.on_points().fault[0])
    rivals = [each for each in options if Keep(setting, each).ranks != mine.ranks]
    if rivals[0] not in equals:
        return None
    ahead = None if is_uncounted else _ahead_on_points(setting, mine, rivals)
    if ahead:
        edge = ahead.praise[0]
        holding = _plain(mine) if mine.held and edge and edge.template != say.HOLDS else None
        return briefly(decided, holding, edge, idea=ahead.idea)
    worse = nearest_worse(option, options)
    if worse and not equals[_TRIED:]:
        return None
    idea = TwoDiscards(setting, mine, Keep(setting, worse)).contrast().idea if worse else None
    return briefly(decided, _plain(mine), as_good, idea=idea)


def _ahead_on_points(
    setting: DiscardSetting, mine: Keep, rivals: Sequence[Option]
) -> DiscardContrast | None:
    """The plain edge over the nearest contender that is worth clearly fewer points."""
    pairs = (TwoDiscards(setting, mine, Keep(setting, each)) for each in rivals[:_TRIED])
    edges = (each.on_points() for each in pairs if each.points > NOTABLE)
    return next((each for each in edges if not is_vague(each)), None)


def _with_holding(mine: Keep, contrast: DiscardContrast) -> DiscardContrast:
    """A player looks at the points that a hand has before those that a starter may add."""
    praise = [*filter(None, contrast.praise)]
    is_ending = "need" in praise[0].details or praise[0].template == say.EITHER_IS_ENOUGH
    is_told = is_ending or any(each.template in (say.HOLDS, say.EITHER_WAY) for each in praise)
    if not mine.held or is_told or contrast.idea not in (*OF_POINTS, Idea.KEEPING_PEGGERS):
        return contrast
    first, holding = praise[0], _plain(mine)
    rest = [each for each in praise[1:] if each != holding and each.template not in _OF_STARTERS]
    if first.template in _OF_STARTERS:
        return contrast._replace(praise=[holding, first, *rest])
    # A sentence that refers back to the first stays beside it.
    place = 1 if rest and rest[0].template in _REFERS_BACK else 0
    return contrast._replace(praise=[first, *rest[:place], holding, *rest[place:]])


def _with_sacrifice(
    setting: DiscardSetting, mine: Keep, contrast: DiscardContrast, rivals: Sequence[Option]
) -> list[Reason]:
    """The praise, with why a plainly bigger hand can be given up."""
    praise, board = [*filter(None, contrast.praise)], setting.board
    big = max((Keep(setting, each) for each in rivals), key=lambda each: each.held)
    telling = say.WORTH_THE_HAND, say.EITHER_IS_ENOUGH
    is_told = any(each.template in telling or "need" in each.details for each in praise)
    if big.held < mine.held + _BIG or is_told or contrast.idea is Idea.FIRST_COUNT:
        return praise
    details = {"other_kept": big.as_counted, "held": big.held}
    if board and board.we_are_close and setting.crib_worth > 0:
        why = Reason(say.SPARES_THE_HAND, None, need=board.need, **details)
    else:
        why = Reason(say.GIVES_UP_THE_HAND, None, **details)
    return [*praise[:2], why]


def _fault(two: TwoDiscards) -> Reason:
    contrast, board = two.contrast(), two.setting.board
    is_alike = max(two.hand, two.crib, two.pegging) < 2 * NOTABLE
    if is_vague(contrast) and two.is_trifle() and is_alike:
        return briefly(two.say(say.TRIFLE_FAULT), idea=contrast.idea)
    said = [*filter(None, contrast.fault)]
    if board and contrast.idea in OF_POINTS and (decided := _outlook(board, two.worse.value)):
        said.insert(1, decided)
        del said[2:]
    # The cost says more than a second cause that leaves no room for it.
    if said[2:] and said[-1].template == say.COSTS and len(" ".join(map(str, said))) > LONGEST:
        said = [said[0], said[-1]]
    return briefly(*said, idea=contrast.idea)


def _outlook(board: BoardPosition, chance: float) -> Reason | None:
    """What points are still good for, once the game is as good as over."""
    decided = board.foregone(chance)
    is_last_hope = decided and chance < 1 / 2 and board.is_ending(chance)
    return Reason(say.LAST_HOPE, need=board.their_need) if is_last_hope else decided


def _plain(keep: Keep) -> Reason:
    if keep.held:
        kept, what = written(keep.kept), holdings(keep.made)
        return Reason(say.STILL_HOLDS, kept=kept, what=what, held=keep.held)
    return Reason(say.PLAIN, kept=written(keep.kept), hand=float(keep.hand))


def _level(two: TwoDiscards, as_good: Reason | None) -> Reason:
    """How a discard, which comes first in `two`, manages to be as good as the best."""
    mine, best = two.better, two.worse
    if (board := two.setting.board) and (ending := two.at_the_end(board)):
        return briefly(as_good, *[*filter(None, ending.praise)][:2], idea=ending.idea)
    if mine.held and mine.held == best.held and holdings(mine.made) == holdings(best.made):
        holds = Reason(say.SAME_POINTS, what=holdings(mine.made), held=mine.held)
    else:
        holds = _plain(mine)
    trade = None
    if two.hand * two.crib < 0 and min(abs(two.hand), abs(two.crib)) > CLOSE_IN_POINTS:
        trade = Reason(say.HAND_FOR_CRIB if two.hand > 0 else say.CRIB_FOR_HAND)
    return briefly(as_good, trade, holds)


def _as_good(mine: Keep, option: Option, equals: Sequence[Option]) -> Reason | None:
    others = [sorted(cards_of(each.move)) for each in equals if each.move != option.move]
    is_best = option.move == equals[0].move
    for thrown in others if is_best else others[:1]:
        if [card.rank for card in thrown] != mine.ranks:
            return Reason(say.ALSO_GOOD if is_best else say.AS_GOOD, thrown=written(thrown))
    return None if is_best else Reason(say.OTHER_SUITS)
