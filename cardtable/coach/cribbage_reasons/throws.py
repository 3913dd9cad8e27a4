"""This module says why one throw does more for a crib than another, or less."""

from cardtable.coach.cribbage_reasons import discard_words as say
from cardtable.coach.cribbage_reasons.features import crib_gifts, fifteens_with, helpers
from cardtable.coach.cribbage_reasons.keeps import DiscardContrast, Keep, TwoKeeps
from cardtable.coach.cribbage_reasons.phrases import PAIR, any_of, named
from cardtable.coach.ideas import Idea
from cardtable.coach.reasons import Reason
from cardtable.rules.cards import Card, Rank

SURE_GIFTS = PAIR, say.FIVE_IN_FIFTEEN, say.ONE_FIFTEEN
# A jack's nobs cannot account for more than this many points.
_NOBS = 0.8
_OUTDONE_BY = {say.NEAR: say.TOUCHING, say.MAKE_FIVE: say.A_FIVE}
_LEAST_SHOWN = 0.1  # points
_MORE_FIFTEENS = 0.04
_THIN = 25  # cards
_MOST_NAMED = 4  # ranks


def crib_contrast(two: TwoKeeps) -> DiscardContrast:
    return _feeding(two) if two.is_ours else _balking(two)


def _feeding(two: TwoKeeps) -> DiscardContrast:
    better, worse, idea = two.better, two.worse, Idea.FEEDING_THE_CRIB
    what = _gift(two, better, worse)
    # Points that only move from the hand to the crib are no gain in themselves.
    is_moved = set(better.thrown) <= set(worse.kept) and worse.held >= better.held + 2
    is_five = what and what.template == say.FIVE_IN_FIFTEEN and not _is_deck_thin(two)
    if what and what.template in SURE_GIFTS and is_moved and not is_five:
        return two.both(idea, say.SCORES_THERE, say.SCORES_THERE_FAULT)
    if what and better.ranks[1:]:
        return two.both(idea, say.FEEDS, say.FEEDS_FAULT, what=what)
    if what:
        return two.both(idea, say.FEEDS_A_FIVE, say.FEEDS_A_FIVE_FAULT)
    unseen = two.setting.starters
    if _is_deck_thin(two):
        ranks = helpers(better.thrown, worse.thrown, unseen)[:_MOST_NAMED]
        # One card that may never come is too thin a cause.
        if (many := sum(card.rank in ranks for card in unseen)) > 1:
            templates = say.SUITS_THE_DECK, say.SUITS_THE_DECK_FAULT
            return two.both(idea, *templates, helpers=any_of(ranks), many=many, left=len(unseen))
    elif end := _end_card(worse, better):
        return two.both(idea, say.FEEDS_RUNS, say.FEEDS_RUNS_FAULT, end=end)
    elif cards := _for_fifteens(better, worse):
        return two.both(idea, say.FEEDS_FIFTEENS, say.FEEDS_FIFTEENS_FAULT, **cards)
    return two.both(idea, say.FEEDS_MORE, say.FEEDS_MORE_FAULT, points=_points(two))


def _balking(two: TwoKeeps) -> DiscardContrast:
    better, worse, idea = two.better, two.worse, Idea.BALKING
    what = _gift(two, worse, better)
    if what and what.template == say.A_FIVE:
        return two.both(idea, say.BALKS_A_FIVE, say.BALKS_A_FIVE_FAULT)
    if what and what.template == say.A_JACK:
        return two.both(idea, say.BALKS_A_JACK, say.BALKS_A_JACK_FAULT)
    if what:
        return two.both(idea, say.BALKS, say.BALKS_FAULT, what=what)
    if end := _end_card(better, worse):
        return two.both(idea, say.BALKS_HIGH, say.BALKS_HIGH_FAULT, end=end)
    if better.ranks[-1] - better.ranks[0] > 4 >= worse.ranks[-1] - worse.ranks[0]:
        return two.both(idea, say.BALKS_WIDE, say.BALKS_WIDE_FAULT)
    if cards := _for_fifteens(worse, better):
        return two.both(idea, say.BALKS_FIFTEENS, say.BALKS_FIFTEENS_FAULT, **cards)
    return two.both(idea, say.BALKS_MORE, say.BALKS_MORE_FAULT, points=_points(two))


def _gift(two: TwoKeeps, more: Keep, less: Keep) -> Reason | None:
    """The best thing that one throw brings to a crib and the other does not."""
    has, lacks = (crib_gifts(each.thrown, has_suits=two.setting.has_suits) for each in (more, less))
    gifts = [each for each in has if each not in lacks]
    # Our jack scores nobs as often in the hand, and late in solitaire only made points are sure.
    if two.is_ours or _points(two) > _NOBS:
        gifts = [each for each in gifts if each != say.A_JACK]
    # A pair and a fifteen are each worth 2, so neither sets a throw above the other.
    if any(each in SURE_GIFTS for each in lacks):
        gifts = [each for each in gifts if each not in SURE_GIFTS]
    gifts = [each for each in gifts if _OUTDONE_BY.get(each) not in lacks]
    if _is_deck_thin(two):
        gifts = [each for each in gifts if each in SURE_GIFTS]
    return Reason(gifts[0]) if gifts else None


def _is_deck_thin(two: TwoKeeps) -> bool:
    """Whether so many cards are gone that some rank cannot come any more."""
    ranks = {card.rank for card in (*two.setting.starters, *two.setting.hand)}
    return len(two.setting.starters) < _THIN or len(ranks) < Rank.KING


def _points(two: TwoKeeps) -> float:
    return max(_LEAST_SHOWN, float(two.crib / abs(two.setting.crib_worth)))


def _only_in(one: Keep, other: Keep) -> list[Card]:
    return [card for card in one.thrown if card.rank not in other.ranks]


def _end_card(poorer: Keep, richer: Keep) -> Reason | None:
    """A king or an ace that sets the poorer throw apart, or a queen against a middle card."""
    ranks, others = (
        {card.rank for card in _only_in(*each)} for each in ((poorer, richer), (richer, poorer))
    )
    for ends in ({Rank.ACE, Rank.KING}, {Rank.TWO, Rank.QUEEN}):
        if others & ends:
            return None
        if named_ends := ranks & ends - {Rank.TWO}:
            return any_of([max(named_ends)])
    return None


def _for_fifteens(richer: Keep, poorer: Keep) -> dict[str, Reason] | None:
    """The one card in which each throw differs, if the richer throw's makes more fifteens."""
    rich, poor = _only_in(richer, poorer), _only_in(poorer, richer)
    if len(rich) != 1 or len(poor) != 1:
        return None
    is_richer = fifteens_with(rich[0].rank) > fifteens_with(poor[0].rank) + _MORE_FIFTEENS
    return {"rich": named(rich[0]), "poor": named(poor[0])} if is_richer else None
