"""Writes a game of Euchre in Euchre Game Notation."""

import json
import re
from collections.abc import Sequence

import msgspec

from cardtable.rules.cards import JOKER, Cards, without
from cardtable.rules.euchre.moves import Bid, HandEnded, Outcome, TrickWon, Under
from cardtable.rules.euchre.public import TRICKS
from cardtable.rules.events import CardMoved, Event, Pile, Shuffled
from cardtable.rules.game import Game, events_of, head_start_of, provenance_of
from cardtable.rules.reasons import QT_TRANSLATE_NOOP, Refusal
from cardtable.storage.egn.document import (
    CALLS,
    FILE_TYPE,
    MOST_DEALS,
    MOST_IN_A_NAME,
    TOO_MANY_DEALS,
    VERSION,
    BiddingPhase,
    CardExchange,
    GameRecord,
    InitialState,
    Metadata,
    PlayPhase,
    RecordedDeal,
    written,
)
from cardtable.storage.egn.house_rules import NOT_THEIRS, ruleset_of

NO_WHOLE_HAND = QT_TRANSLATE_NOOP("Reason", "No hand has been played to its end yet.")
_REDEAL = QT_TRANSLATE_NOOP("Reason", "the redeal that was asked for in deal {number}")
_JOKER_UP = QT_TRANSLATE_NOOP("Reason", "the joker that was turned up in deal {number}")
_DEALT_AGAIN = QT_TRANSLATE_NOOP(
    "Reason", "deal {number}, which was passed out and so did not count in the round"
)
# The notation has no other kind of date. With a time zone, it needs the T and the seconds.
_MOMENT = re.compile(
    r"\d{4}-\d\d-\d\d([T ]\d\d:\d\d(:\d\d(\.\d+)?)?|T\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d))"
)
_CALL_OF = {move: text for text, move in CALLS.items()}


def encode_notation(game: Game, names: Sequence[str], when: str = "") -> bytes:
    """Raises Refusal, naming whatever the notation cannot hold.

    A hand that is still being played is left out, since it would give its cards away. A game
    from elsewhere keeps its own title and date, and any other is dated `when`, in ISO form.
    """
    ruleset, provenance = ruleset_of(game.options), provenance_of(game)
    hands: list[list[Event]] = []
    for event in events_of(game):
        hands += [[]] if isinstance(event, Shuffled) else []
        hands[-1].append(event)
    deals: list[RecordedDeal | str] = []
    for number, events in enumerate(hands):
        if end := next((each for each in events if isinstance(each, HandEnded)), None):
            if end.outcome is Outcome.PASSED_OUT and game.options["hands"]:
                raise Refusal(NOT_THEIRS, what=Refusal(_DEALT_AGAIN, number=number + 1))
            guessed = provenance.guessed_in(number) if provenance else ()
            deals.append(_HandWriter(events, end, guessed).deal(number, len(names)))
    if not 0 < len(deals) <= MOST_DEALS:
        raise Refusal(TOO_MANY_DEALS if deals else NO_WHOLE_HAND)
    ours, theirs = head_start_of(game) or (0, 0)
    title, when = (provenance.title, provenance.date) if provenance else ("", when)
    metadata = Metadata(
        [name[:MOST_IN_A_NAME] for name in names],
        (ours, theirs),
        game.scores if game.is_over else None,
        ruleset,
        title or None,
        when if _MOMENT.fullmatch(when) else None,
    )
    record = GameRecord(FILE_TYPE, ".".join(map(str, VERSION)), metadata, deals)
    return json.dumps(msgspec.to_builtins(record), indent=1).encode() + b"\n"


class _HandWriter:
    """It leaves out every guess, which another program would take for a fact."""

    def __init__(self, events: list[Event], end: HandEnded, guessed: Cards) -> None:
        self._events, self._end, self._guessed = events, end, guessed
        self._moved = [each for each in events if isinstance(each, CardMoved)]
        self._bids = [each for each in events if isinstance(each, Bid)]

    def deal(self, number: int, seats: int) -> RecordedDeal:
        dealer = self._end.dealer
        (turned,) = self._went(dealer, Pile.DECK, Pile.TURNED)
        if self._end.outcome is Outcome.REDEALT or turned == JOKER:
            what = _JOKER_UP if turned == JOKER else _REDEAL
            raise Refusal(NOT_THEIRS, what=Refusal(what, number=number + 1))
        dealt = [self._known(self._went(s, Pile.DECK, Pile.HAND)[:TRICKS]) for s in range(seats)]
        phases: list[BiddingPhase | PlayPhase] = [self._bidding()]
        if tricks := self._tricks():
            phases.append(PlayPhase(tricks, phase_number=1))
        return RecordedDeal(InitialState(dealer, written(turned), dealt), phases, number)

    def _went(self, seat: int, source: Pile, target: Pile) -> Cards:
        way = seat, source, target
        return tuple(e.card for e in self._moved if e.card and (e.seat, e.source, e.target) == way)

    def _known(self, cards: Cards) -> list[str]:
        return [*map(written, without(cards, self._guessed))]

    def _bidding(self) -> BiddingPhase:
        dealer, loners = self._end.dealer, self._end.loners
        calls = [_CALL_OF[each.move] for each in self._bids if each.move in _CALL_OF]
        phase = BiddingPhase(calls, phase_number=0, is_alone=bool(loners))
        thrown = self._went(dealer, Pile.HAND, Pile.OUT)
        for bid in self._bids:
            if isinstance(bid.move, Under):
                thrown = without(thrown, bid.move.cards)
                drawn = self._went(bid.seat, Pile.DECK, Pile.HAND)[TRICKS:]
                phase.card_exchanges.append(CardExchange(bid.seat, [*map(written, drawn)]))
        if self._went(dealer, Pile.TURNED, Pile.HAND):
            phase.discard = next(iter(self._known(thrown[:1])), None)
        for each in self._moved:
            if each.card and each.receiver is not None and (gift := self._known((each.card,))):
                phase.card_exchanges.append(CardExchange(each.receiver, gift, each.seat))
        if loners[1:]:
            phase.alone_defender = loners[1]
        return phase

    def _tricks(self) -> list[list[str]]:
        tricks: list[list[str]] = [[]]
        for event in self._events:
            if isinstance(event, CardMoved) and event.card and event.target is Pile.TRICK:
                tricks[-1].append(written(event.card))
            elif isinstance(event, TrickWon):
                tricks.append([])
        return tricks[:-1]
