"""These functions sort and weigh the replies that the next seat may make to a card."""

from collections.abc import Iterable, Iterator, Sequence

from cardtable.coach.cribbage_reasons.phrases import (
    LONG_RUN,
    PAIR,
    RUN,
    THIRTY_ONE,
    named,
    score_name,
    score_names,
)
from cardtable.coach.cribbage_reasons.prospects import Laid, NextCard, Prospect
from cardtable.coach.reasons import Reason
from cardtable.rules.cards import Rank


def exposure(card: Prospect) -> float:
    """What the next seat pegs on the card, less half of what we peg straight back."""
    return sum(
        each.chance * max(each.points - (each.answer.points / 2 if each.answer else 0), 0)
        for each in card.replies
    )


def as_ten_cards(replies: Sequence[NextCard]) -> Iterator[NextCard]:
    """The replies, without the pair that one ten-card adds to a 31 that any of them allows."""
    for each in replies:
        laid = each.answer
        is_paired = laid and laid.card.rank is each.rank >= Rank.TEN and not each.points
        if laid and is_paired and list(map(score_name, laid.made)) == [THIRTY_ONE, PAIR]:
            yield each._replace(answer=Laid(laid.card, laid.made[:1], laid.made[0].points))
        else:
            yield each


def answer_points(reply: NextCard) -> int:
    return reply.answer.points if reply.answer else 0


def _trap(reply: NextCard) -> object:
    """What a reply makes and what our answer makes, whichever cards those are."""
    answer = reply.answer.made if reply.answer else ()
    return [[score_name(each) for each in made] for made in (reply.made, answer)]


def rivals(reply: NextCard, other: NextCard) -> bool:
    """Whether a reply springs the same trap as another, or a greater one on the same score."""
    if not (reply.answer and other.answer):
        return False
    is_greater = reply.points == other.points and reply.answer.points > other.answer.points
    is_same_score = [*map(score_name, reply.made)] == [*map(score_name, other.made)]
    return _trap(reply) == _trap(other) or (is_greater and is_same_score)


def score_details(laid: Laid) -> dict[str, object]:
    return {"answer": named(laid.card), "what": score_names(laid.made), "points": laid.points}


def score_offered(name: str, replies: Sequence[NextCard]) -> Reason:
    """The score's name, with the length of a run if every one is long."""
    runs = {len(made.cards) for each in replies for made in each.made if score_name(made) == RUN}
    if name == RUN and len(runs) == 1 and max(runs) > 3:
        return Reason(LONG_RUN, length=max(runs))
    return Reason(name)


def chance_of(replies: Iterable[NextCard]) -> float:
    return sum(each.chance for each in replies)


def scores_on(card: Prospect) -> list[str]:
    """The scores that a reply to the card can make."""
    return list(dict.fromkeys(score_name(made) for each in card.replies for made in each.made))


def making(card: Prospect, name: str) -> list[NextCard]:
    return [each for each in card.replies if name in map(score_name, each.made)]


def expected(replies: Iterable[NextCard], name: str) -> float:
    """The average that these replies peg by that score alone."""
    return sum(
        each.chance * made.points
        for each in replies
        for made in each.made
        if score_name(made) == name
    )
