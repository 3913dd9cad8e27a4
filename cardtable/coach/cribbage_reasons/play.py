"""This module explains a card of the play, against the best card or the nearest worse one."""

from collections.abc import Sequence
from typing import cast

from cardtable.coach.advice import is_worse
from cardtable.coach.cribbage_reasons import play_words as say
from cardtable.coach.cribbage_reasons.board import (
    ALL_BUT_LOST,
    ALL_BUT_WON,
    HOME_IN_HAND,
    BoardPosition,
)
from cardtable.coach.cribbage_reasons.choosing import (
    MOST_SENTENCES,
    TRIFLING,
    briefly,
    is_close,
    nearest_worse,
)
from cardtable.coach.cribbage_reasons.findings import WHOLE_FAULTS, Comparison
from cardtable.coach.cribbage_reasons.later import Finding
from cardtable.coach.cribbage_reasons.phrases import CLOSE_CALL, PAIR, named, score_names
from cardtable.coach.cribbage_reasons.prospects import PeggingTurn, Prospect
from cardtable.coach.ideas import Idea
from cardtable.coach.reasons import Reason
from cardtable.players.options import Option
from cardtable.rules.cards import Rank
from cardtable.rules.cribbage.pegging import pips
from cardtable.rules.cribbage.public import CribbageTable
from cardtable.rules.view import View

# A card that does this many points worse on balance, and is still better, is playing the board.
_AGAINST_THE_POINTS = 0.1
# A side's points count this little when the board decides, and this much when it only bears.
_SLIGHT, _LESSER = 0.15, 0.5
_NOTABLE = 0.25  # points
_HIGH = 24  # a count
_ALL_BUT_SURE, _VERY_LIKELY, _NEVER = 0.99, 0.9, 0.001
# A second difference is worth a sentence if it is this share of the first, and this many points.
_SECOND, _LEAST_SECOND = 0.5, 0.1
_BY_COMPARISON = say.OFFERS_FEWER, say.OFFERS_UNLIKELIER, say.OFFERS_SMALLER
_TRAPS = say.TRAP, say.COVERED, say.MISSED_TRAP, say.A_THIRD, say.THE_FOURTH, *WHOLE_FAULTS


def play_reason(view: View[CribbageTable], option: Option, options: Sequence[Option]) -> Reason:
    turn = PeggingTurn(view)
    card, best = turn.prospect(option), turn.prospect(options[0])
    if card.points >= turn.need:
        return _scores(card, say.GOES_OUT, Idea.PEGGING_OUT)
    if is_worse(option, options[0]):
        return _fault(turn, best, card, is_near=is_close(option, options[0]))
    if best.points >= turn.need:
        return _not_out(say.WINS_LATER, best, card)
    equals = [each for each in options if not is_worse(each, options[0])]
    if len(equals) == len(options) > 1 and (home := _home(turn, options)):
        return home
    other = next((each for each in equals if each.card.rank is not card.card.rank), None)
    # A player is most torn by a card that pegs more at once.
    tempting = [each for each in options if each.figures["now"] > card.points]
    # Ten-cards differ by so little that another card teaches more.
    unlike = [each for each in options if pips(each.card) != pips(card.card)]
    found = (nearest_worse(option, [options[0], *each]) for each in (tempting, unlike, options))
    worse = _instructive(turn, option, [*filter(None, found)], options)
    is_best = option.move == options[0].move
    twin = Reason(say.ANY_SUIT, card=named(card.card))
    then = Comparison(turn, card, card).next_card()
    if not is_best and card.card.rank is best.card.rank:
        return (
            _praise(turn, card, turn.prospect(worse), twin)
            if worse
            else briefly(_scored(card), twin, then)
        )
    if not other:
        if worse:
            second = next(each for each in options if each.card.rank is not card.card.rank)
            is_near = is_close(second, options[0])
            nearly = Reason(say.NEARLY, card=named(second.card)) if is_near else None
            return _praise(turn, card, turn.prospect(worse), last=nearly, options=options)
        only = Reason(say.ONLY_CARD, card=named(card.card))
        return briefly(_scored(card), twin if options[1:] else only, then)
    cards = named(card.card), named(other.card)
    if worse and is_best:
        as_good = Reason(say.AS_GOOD, card=cards[1], other=cards[0])
        return _praise(turn, card, turn.prospect(worse), last=as_good, options=options)
    if best.points > card.points:
        return _level(turn, card, best, is_best=False)
    if worse:
        as_good = Reason(say.AS_GOOD, card=cards[0], other=cards[1])
        return _praise(turn, card, turn.prospect(worse), as_good)
    return _level(turn, card, turn.prospect(other), is_best=is_best)


def _home(turn: PeggingTurn, options: Sequence[Option]) -> Reason | None:
    """Says so, if the hand will go out and no card of the play can spoil that."""
    board = BoardPosition(turn.view)
    decided = board.foregone(options[-1].value)
    is_safe = all(each.figures["they_out"] < _NEVER for each in options)
    if not (decided and decided.template == HOME_IN_HAND and is_safe) or board.has_two_rivals:
        return None
    return briefly(decided, Reason(say.ANY_WILL_DO, need=board.their_need))


def _instructive(
    turn: PeggingTurn, option: Option, likeliest: Sequence[Option], options: Sequence[Option]
) -> Option | None:
    """The first worse card whose fault a player could see, or else the likeliest to be tried."""
    card = turn.prospect(option)
    others = [each for each in options if nearest_worse(option, [options[0], each])]

    def weakness(each: Option) -> int:
        """Few are tempted to lead a five, but that teaches more than a distant cause, or none."""
        rival = turn.prospect(each)
        finding, _ = _difference(turn, card, rival)
        if not finding.has_cause:
            return 3
        if rival.points > card.points:
            return -1
        is_last_card = finding.idea is Idea.THE_GO and card.count > _HIGH
        if finding.is_remote and not (finding.has_merit or is_last_card):
            return 2
        return rival.count == rival.card.rank == Rank.FIVE

    return min((*likeliest, *others), key=weakness, default=None)


def _level(turn: PeggingTurn, card: Prospect, other: Prospect, *, is_best: bool) -> Reason:
    """Two cards win the game equally often. Once it is decided, the points may still differ."""
    cards = named(card.card), named(other.card)
    alike = Reason(say.NOTHING_IN_IT, card=cards[0], other=cards[1])
    if min(card.outcome.out, other.outcome.out) > _ALL_BUT_SURE:
        return briefly(Reason(say.SURE_TO_PEG, need=turn.need), alike)
    board = BoardPosition(turn.view, may_peg_out=card.outcome.out > _NEVER)
    decided = board.foregone(card.value)
    is_lost = decided and not board.has_two_rivals
    if min(card.outcome.they_out, other.outcome.they_out) > _ALL_BUT_SURE and is_lost:
        return Reason(say.NO_SAVING, need=board.their_need)
    two = Comparison(turn, card, other)
    if decided:
        said = _once_decided(turn, card, other, decided, is_best=is_best)
        return said or briefly(decided, alike, _scored(card) or two.own_trap() or two.likeness())
    more, fewer = sorted((card, other), key=lambda each: -each.points)
    if more.points > fewer.points and (price := Comparison(turn, more, fewer).price()):
        quiet = Comparison(turn, fewer, more)
        return briefly(alike, price, quiet.next_card() or quiet.merit())
    # With one point to get, a trap for more is beside the point.
    if turn.need == 1 and (urgency := board.urgency()):
        return briefly(alike, Reason(urgency.template, None, **urgency.details))
    if board.their_need <= 2 and not card.points and (caution := board.caution()):
        return briefly(alike, two.likeness(), Reason(caution.template, None, **caution.details))
    merit = _scored(card) or two.merit() or two.own_trap()
    return briefly(
        alike, merit or two.likeness() or (None if other.points else Reason(say.EVENS_OUT))
    )


def _once_decided(
    turn: PeggingTurn, card: Prospect, other: Prospect, decided: Reason, *, is_best: bool
) -> Reason | None:
    """What still sets two cards apart, when either wins or loses the game."""
    better, worse = (card, other) if card.net >= other.net else (other, card)
    gap = better.net - worse.net
    finding, _ = _difference(turn, better, worse, minds_board=False)
    is_plain = finding.has_cause and not finding.is_remote and gap > _NOTABLE
    if not (is_plain or gap > 2 * _NOTABLE or better.points > worse.points):
        return None
    if finding.tells_need or better is not card:
        decided = Reason(ALL_BUT_WON if card.value > 1 / 2 else ALL_BUT_LOST)
    cards = {"card": named(card.card), "other": named(other.card)}
    if better is card and not (is_best or finding.has_cause):
        return None
    if better is card:
        first = decided if is_best else Reason(say.AS_GOOD, None, **cards)
        return _praise(turn, card, other, first, minds_board=False)
    if is_best and card.value > other.value:
        return None
    sounder = Reason(say.ONLY_POINTS, card=named(other.card), other=named(card.card))
    fault, *rest = (each for each in finding.fault if each.template != say.TRAP_FAULT)
    # An opening that both cards give is a fault only by comparison.
    if rest and rest[0].template in _BY_COMPARISON:
        return briefly(sounder, fault, rest[0])
    return briefly(decided, sounder, fault)


def _scored(card: Prospect) -> Reason | None:
    return _scores(card, say.SCORES, Idea.TAKING_POINTS) if card.points else None


def _scores(card: Prospect, template: str, idea: Idea) -> Reason:
    what = score_names(card.made)
    return Reason(template, idea, card=named(card.card), what=what, points=card.points)


def _praise(
    turn: PeggingTurn,
    card: Prospect,
    worse: Prospect,
    first: Reason | None = None,
    last: Reason | None = None,
    *,
    minds_board: bool = True,
    options: Sequence[Option] = (),
) -> Reason:
    finding, board = _difference(turn, card, worse, minds_board=minds_board)
    # A call for caution would argue for any card that is safer still.
    risks = (turn.prospect(each).risk for each in options)
    is_caution = finding.is_defence and finding.has_cause
    if board and is_caution and any(risk < card.risk - _LEAST_SECOND for risk in risks):
        board = None
    if not (finding.has_cause or finding.has_merit) and _is_trifle(card, worse):
        trifle = Reason(say.TRIFLE, card=named(card.card), other=named(worse.card))
        decided = BoardPosition(turn.view).foregone(card.value)
        two = Comparison(turn, card, worse)
        why = _scored(card) or two.own_trap() or two.likeness()
        return briefly(first or decided, trifle, why, idea=finding.idea)
    opening = None
    if worse.points > card.points:
        passed = {"other": named(worse.card), "points": worse.points}
        if card.points:
            opening = Reason(
                say.TAKE_LESS, None, card=named(card.card), fewer=card.points, **passed
            )
        else:
            opening = Reason(say.RESIST, None, **passed)
    elif card.points and not (card.points > worse.points and finding.idea is Idea.TAKING_POINTS):
        opening = _scores(card, say.SCORES, finding.idea)
    if BoardPosition(turn.view).is_completed_by(card.points, worse.points):
        return briefly(
            *[*filter(None, (first, _scored(card))), Reason(say.COMPLETES)], idea=Idea.FIRST_COUNT
        )
    body = [*finding.praise]
    third = None if card.points or finding.tells_need else Comparison(turn, card, worse).third()
    if third and third[0] not in body:
        is_lead = not turn.view.table.pile
        body.insert(0 if is_lead and not first else len(body), third[0])
    return _told(finding, [first, opening], body, board, last, need=turn.need - card.points)


def _is_trifle(better: Prospect, worse: Prospect) -> bool:
    gap = better.value - worse.value
    return gap < TRIFLING / 4 or (gap < TRIFLING and abs(better.net - worse.net) < 2 * _NOTABLE)


def _not_out(template: str, best: Prospect, card: Prospect) -> Reason:
    cards = {"card": named(best.card), "other": named(card.card)}
    return Reason(template, Idea.PEGGING_OUT, what=score_names(best.made), **cards)


def _fault(turn: PeggingTurn, best: Prospect, card: Prospect, *, is_near: bool) -> Reason:
    if best.points >= turn.need:
        return _not_out(say.GOES_OUT_FAULT, best, card)
    finding, board = _difference(turn, best, card)
    if not finding.has_cause and _is_trifle(best, card):
        cards = {"card": named(best.card), "other": named(card.card)}
        decided = BoardPosition(turn.view).foregone(card.value)
        why = Comparison(turn, best, card).likeness()
        return briefly(Reason(say.TRIFLE_FAULT, finding.idea, **cards), decided or why)
    is_tempting = card.points > best.points
    opening = (
        Reason(say.TEMPTING, other=named(card.card), points=card.points) if is_tempting else None
    )
    last = Reason(CLOSE_CALL) if is_near else None
    return _told(finding, [opening], finding.fault, board, last, need=turn.need - best.points)


def _told(
    finding: Finding,
    openings: Sequence[Reason | None],
    body: Sequence[Reason],
    board: Reason | None,
    last: Reason | None,
    *,
    need: int,
) -> Reason:
    """The sentences in order, with the board's if there is room. A trap for `need` pegs out."""
    said = [each for each in (*openings, *body) if each]
    # What the worse card would allow says more than that the better card is safe.
    if len(said) > MOST_SENTENCES and body[1:] and body[1].template == say.WOULD_OFFER:
        said.remove(body[0])
    if board and len(said) < MOST_SENTENCES:
        said.append(board)
    traps = (each for each in said if each.template in _TRAPS)
    winner = next((each for each in traps if cast("int", each.details["points"]) >= need), None)
    if winner and len(said) < MOST_SENTENCES:
        said.insert(said.index(winner) + 1, Reason(say.TRAP_WINS))
    idea = (board.idea if board and board in said else None) or finding.idea
    return briefly(*said, last, idea=idea)


def _stance(
    board: BoardPosition, better: Prospect, worse: Prospect
) -> tuple[Reason | None, float, float]:
    """What the board has to do with the choice, and so the weights of our points and theirs."""
    gap = better.value - worse.value
    gained = better.outcome.pegged - worse.outcome.pegged
    saved = worse.outcome.conceded - better.outcome.conceded
    out = better.outcome.out - worse.outcome.out
    kept_in = worse.outcome.they_out - better.outcome.they_out
    is_against = gained + saved < -_AGAINST_THE_POINTS
    caution, urgency = board.caution(), board.urgency()
    # A hair's breadth is no ground for a lesson on the board.
    is_against = is_against and bool(caution or urgency or gap > TRIFLING * 3 / 4)
    if (caution and kept_in > max(out, gap / 2)) or (is_against and saved > 0):
        return board.playing_off(better.value), _SLIGHT, 1
    if (urgency and out > gap / 2) or (is_against and gained > 0):
        return board.playing_on(better.value), 1, _SLIGHT
    if (
        caution
        and board.is_ending(0)
        and saved > max(0, gained / 2)
        and not (urgency and gained > saved)
    ):
        return caution, _LESSER, 1
    if urgency and gained > max(0, saved / 2):
        return urgency, 1, _LESSER
    # The cause lies on the side of the ledger where the search found the gain.
    return None, _LESSER if gained < 0 else 1, _LESSER if saved < 0 else 1


def _with_opening(finding: Finding, opening: Reason) -> Finding:
    """A plain opening, such as 5 or 21 to the ten-cards, is told ahead of any lesser one."""
    if opening in finding.fault:
        return finding
    would = Reason(say.WOULD_OFFER, None, **opening.details)
    if not finding.has_cause:
        return Finding(0, Idea.OFFERING_NOTHING, [would], [opening], is_defence=True)
    if finding.fault[0].template == say.OFFERS:
        also = Reason(say.WOULD_OFFER, None, **finding.fault[0].details)
        if also.details["what"] == Reason(PAIR):
            return finding._replace(praise=[would], fault=[opening])
        return finding._replace(praise=[would, also], fault=[opening, finding.fault[0]])
    if finding.idea is Idea.THE_GO:
        idea = Idea.OFFERING_NOTHING if finding.is_remote else finding.idea
        praise, fault = [would, *finding.praise], [opening, *finding.fault]
        return finding._replace(idea=idea, praise=praise, fault=fault)
    replies = opening.details["replies"]
    is_told = any(each.details.get("replies") == replies for each in finding.praise)
    praise = [*finding.praise, *([] if is_told else [would])]
    return finding._replace(praise=praise, fault=[*finding.fault, opening])


def _difference(
    turn: PeggingTurn, better: Prospect, worse: Prospect, *, minds_board: bool = True
) -> tuple[Finding, Reason | None]:
    """The greatest difference between two cards, and what the board has to do with it."""
    board = BoardPosition(turn.view, may_peg_out=better.outcome.out > _NEVER)
    note, ours, theirs = _stance(board, better, worse) if minds_board else (None, 1, 1)
    comparison = Comparison(turn, better, worse, ours, theirs)
    finding, *others = comparison.findings()
    if finding.is_remote and min(better.outcome.they_out, worse.outcome.they_out) > _VERY_LIKELY:
        odds = Reason(say.LONG_ODDS, need=board.their_need)
        words = (
            [odds, comparison.say(say.SLIM_CHANCE)],
            [comparison.say(say.SLIM_CHANCE_FAULT), odds],
        )
        if better.value > worse.value and not board.has_two_rivals:
            return Finding(0, Idea.PEGGING_OUT, *words, tells_need=True), None
    # One small risk is no cause, if the card that avoids it gives away more in all.
    is_riskier = better.outcome.conceded > worse.outcome.conceded + _LEAST_SECOND
    if finding.is_defence and is_riskier and finding.size < _LEAST_SECOND:
        finding = finding._replace(has_cause=not _is_trifle(better, worse))
    is_fallback = finding.has_cause and not finding.size
    near = [each for each in others if not each.is_remote]
    second = next((each for each in near if each.idea is not finding.idea), None)
    is_telling = better.value - worse.value > TRIFLING / 2 or not _is_trifle(better, worse)
    if is_telling and not finding.has_cause:
        finding = comparison.slight_trap() or finding
    counter, missed = comparison.counter() or (None, None)
    if finding.is_remote and (merit := counter or comparison.merit()):
        also = finding.praise if finding.size > _LEAST_SECOND or is_fallback else []
        idea = Idea.TRAPPING if counter else finding.idea
        finding = finding._replace(idea=idea, praise=[merit, *also], has_merit=True)
        if missed and better.outcome.pegged > worse.outcome.pegged:
            is_whole = missed.template in WHOLE_FAULTS
            causes = finding.fault if also else []
            faults = [missed, *causes] if is_whole else [*causes, missed]
            finding = finding._replace(fault=faults, has_cause=True)
        elif not counter and (faults := comparison.open_to_fifteen()):
            finding = finding._replace(idea=Idea.OFFERING_NOTHING, fault=faults, has_cause=True)
    elif finding.idea is Idea.OFFERING_NOTHING and not note and counter:
        finding, second = finding._replace(praise=[*finding.praise, counter]), None
    if (
        second
        and second.size > max(_SECOND * finding.size, _LEAST_SECOND)
        and second.idea is not Idea.TAKING_POINTS
    ):
        praise, fault = finding.praise, finding.fault
        # One sentence on what the worse card offers leaves room for the go, on a high count.
        offer = [each for each in praise if each.template in (say.WOULD_OFFER, say.UNLIKELIER_CARD)]
        if offer and second.idea is Idea.THE_GO and better.count > _HIGH:
            praise, fault = offer[:1], fault[:1]
        praise, fault = (
            [*one, *two] if len(one) == len(two) == 1 and one != two else one
            for one, two in ((praise, second.praise), (fault, second.fault))
        )
        finding = finding._replace(praise=praise, fault=fault)
    # A card from a pair is hard to pair, but a teacher would first name the trap that it sets.
    is_slight = finding.is_remote or finding.fault[0].template == say.HARD_TO_PAIR_FAULT
    if is_slight and not better.points and (third := comparison.third()):
        # Nobody hopes for a pair and praises a card for being hard to pair.
        rest = (each for each in finding.praise[:1] if each.template != say.HARD_TO_PAIR)
        praise = [third[0], *(each for each in rest if each != third[0])]
        finding = Finding(finding.size, Idea.TRAPPING, praise, [third[1]])
    if (tens := comparison.open_to_tens()) and not finding.tells_need:
        finding = _with_opening(finding, tens)
    elif finding.idea is Idea.THE_GO and (run := comparison.open_to_run()):
        told = _with_opening(finding, run)
        finding = told._replace(idea=Idea.THE_GO) if better.count > _HIGH else told
    is_last_point = finding.idea is Idea.THE_GO and min(board.need, board.their_need) <= 2
    fits = is_last_point or finding.is_defence == (ours < theirs)
    decided = board.foregone(better.value) if board.foregone(worse.value) else None
    if decided and finding.is_remote and minds_board and not missed:
        finding = finding._replace(has_cause=False, has_merit=False)
    if finding.tells_need or not minds_board:
        return finding, None
    if not (finding.has_cause or decided):
        return finding, note or board.urgency() or board.caution()
    return finding, note if fits and note and (board.they_are_close or not decided) else decided
