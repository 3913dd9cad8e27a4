"""Makes a game from a file in Euchre Game Notation, by playing it through the rules."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from random import Random

from cardtable.rules.cards import write_cards
from cardtable.rules.euchre.house import HouseRules
from cardtable.rules.euchre.moves import Alone, Give, Together, Under
from cardtable.rules.game import Game, Provenance, new_game, with_provenance
from cardtable.rules.moves import Deal, Discard, Move, Play
from cardtable.rules.reasons import QT_TRANSLATE_NOOP, IllegalMove, Refusal, excerpt
from cardtable.storage import documents
from cardtable.storage.egn.document import (
    FILE_TYPE,
    MOST_DEALS,
    TOO_MANY_DEALS,
    VERSION,
    GameRecord,
    RecordedDeal,
)
from cardtable.storage.egn.guessing import Fate, FilledHand, fill
from cardtable.storage.egn.hand import RecordedHand
from cardtable.storage.egn.house_rules import options_of
from cardtable.storage.household import tidy_name
from cardtable.storage.settings import LONGEST_NAME

_LONGEST_TITLE = 80
_MATCH_TYPE = "Euchre Match Notation"
# How the binary forms begin, after any byte that says which form it is.
_BINARY = re.compile(rb"[\0\1]?\n[\x14\x15]Euchre (Game|Match) Notation")

BINARY = QT_TRANSLATE_NOOP(
    "Reason",
    "The file is in the binary form of Euchre Game Notation (.egnb). "
    "Card Table reads only the text form (.egn). Save the game as .egn in the program that "
    "made it, or ask whoever sent it for an .egn file.",
)
A_MATCH = QT_TRANSLATE_NOOP(
    "Reason",
    "The file is a whole match, in Euchre Match Notation (.emn). "
    "Card Table opens one game at a time (.egn).",
)
OTHER_VERSION = QT_TRANSLATE_NOOP(
    "Reason",
    "The file is in version {version} of Euchre Game Notation. Card Table reads 1.0 to 1.4.",
)
NO_DEALS = QT_TRANSLATE_NOOP("Reason", "The file has no deal in it.")
BAD_START = QT_TRANSLATE_NOOP("Reason", "The game cannot begin from a score of {score}.")
BAD_END = QT_TRANSLATE_NOOP(
    "Reason", "The file gives the final score as {given}, but its hands come to {score}."
)
IN_DEAL = QT_TRANSLATE_NOOP("Reason", "Deal {number}: {reason}")
PACKED = QT_TRANSLATE_NOOP(
    "Reason", "It is in the notation's condensed form, which Card Table does not read."
)
WRONG_DEALER = QT_TRANSLATE_NOOP("Reason", "{name} deals out of turn.")
CUT_SHORT = QT_TRANSLATE_NOOP("Reason", "It is not played to its end, yet another deal follows.")
AFTER_THE_END = QT_TRANSLATE_NOOP("Reason", "The game was already over, at {score}.")
BROKEN_RULE = QT_TRANSLATE_NOOP("Reason", "{name} breaks the rules. {reason}")
_UNNAMED = QT_TRANSLATE_NOOP("Reason", "Player {number}")


def read_if_notation(data: bytes) -> Game | None:
    """None if it is JSON of some other kind. Raises Refusal with the cause."""
    if binary := _BINARY.match(data):
        raise Refusal(BINARY if binary[1] == b"Game" else A_MATCH)
    fields = documents.parse(data)
    if not isinstance(fields, dict) or fields.get("fileType") not in (FILE_TYPE, _MATCH_TYPE):
        return None
    if fields["fileType"] == _MATCH_TYPE:
        raise Refusal(A_MATCH)
    version = fields.get("version")
    if isinstance(version, str) and not re.fullmatch(rf"1\.[0-{VERSION[1]}](\.\d+)?", version):
        raise Refusal(OTHER_VERSION, version=excerpt(version))
    # By the schema, 4.0 is a whole number too.
    return _game_of(documents.convert(fields, GameRecord, strict=False))


def _game_of(record: GameRecord) -> Game:
    if not 0 < len(record.deals) <= MOST_DEALS:
        raise Refusal(TOO_MANY_DEALS if record.deals else NO_DEALS)
    options = new_game("euchre", options=options_of(record.metadata.ruleset or {})).options
    house = HouseRules.of(options)
    given = [each if isinstance(each, str) else each.name for each in record.metadata.players]
    names = [tidy_name(each)[:LONGEST_NAME] for each in (given + [""] * 4)[: house.players]]
    called = [name or Refusal(_UNNAMED, number=number) for number, name in enumerate(names, 1)]
    hands: list[RecordedHand] = []
    filled: list[FilledHand] = []
    for number, deal in enumerate(record.deals, 1):
        with _in_deal(number):
            hands.append(_next_hand(deal, hands, house, called))
            if number < len(record.deals) and not hands[-1].is_finished:
                raise Refusal(CUT_SHORT)
            filled.append(fill(hands[-1], Random(number)))
    pairs = list(zip(hands, filled, strict=True))
    options["first_dealer"] = hands[0].table.dealer
    options["discard_turned"] = any(
        each.turned in full.fates[Fate.DISCARDED] for each, full in pairs
    )
    deals, start = [write_cards(each.deal) for each in filled], record.metadata.initial_score
    try:
        game = new_game("euchre", seed=0, options=options, deals=deals, scores=start)
    except Refusal:
        raise Refusal(BAD_START, score=_score(start)) from None
    for number, (hand, full) in enumerate(pairs, 1):
        with _in_deal(number):
            game = _after_the_hand(game, hand, full)
    _check_the_end(game, record.metadata.final_score, house.target)
    guessed, title = tuple(each.guessed for each in filled), _one_line(record.metadata.title)
    date = _one_line(record.metadata.date)
    return with_provenance(game, Provenance(tuple(names), guessed, title, date))


def _one_line(given: object) -> str:
    text = tidy_name(given) if isinstance(given, str) else ""
    return text if len(text) <= _LONGEST_TITLE else text[: _LONGEST_TITLE - 1] + "…"


@contextmanager
def _in_deal(number: int) -> Iterator[None]:
    try:
        yield
    except Refusal as reason:
        raise Refusal(IN_DEAL, number=number, reason=reason) from None


def _next_hand(
    deal: RecordedDeal | str,
    earlier: list[RecordedHand],
    house: HouseRules,
    names: Sequence[object],
) -> RecordedHand:
    if isinstance(deal, str):
        raise Refusal(PACKED)
    dealer = deal.initial_state.dealer
    if not 0 <= dealer < house.players:
        raise Refusal(documents.BAD_FIELD, detail=f"dealer: {excerpt(dealer)}")
    for last in earlier[-1:]:
        deals_again = house.hands and last.is_passed_out
        if dealer != (last.table.dealer if deals_again else house.left_of(last.table.dealer)):
            raise Refusal(WRONG_DEALER, name=names[dealer])
    return RecordedHand(deal, house, names)


def _after_the_hand(game: Game, hand: RecordedHand, filled: FilledHand) -> Game:
    if game.is_over:
        raise Refusal(AFTER_THE_END, score=_score(game.scores))
    for move in _moves_of(hand, filled):
        try:
            game = game.play(move)
        except IllegalMove as reason:
            raise Refusal(BROKEN_RULE, name=hand.names[game.to_move or 0], reason=reason) from None
    return game


def _moves_of(hand: RecordedHand, filled: FilledHand) -> Iterator[Move]:
    table, house, fates = hand.table, hand.house, filled.fates
    yield Deal()
    for earlier, bid in enumerate(hand.bids):
        if earlier < house.players and hand.bidder(earlier) == table.went_under:
            yield Under(fates[Fate.WENT_UNDER])
        yield bid
    if table.maker is None:
        return
    if house.has_partners:
        yield Alone() if table.loners else Together()
    yield from (Discard((card,)) for card in fates[Fate.DISCARDED] + fates[Fate.MADE_ROOM])
    yield from map(Give, fates[Fate.GIVEN])
    for seat in house.round_from(table.dealer) if house.defend_alone and table.loners else ():
        if seat in table.loners[1:]:
            yield Alone()
            break
        if table.side_of(seat) != table.side_of(table.maker):
            yield Together()
    yield from map(Play, hand.played)


def _check_the_end(game: Game, given: tuple[int, ...] | None, target: int) -> None:
    """A scorer may stop at the target, and a part of a game may give the score of the whole."""
    capped = tuple(min(score, target) for score in game.scores)
    if given and game.is_over and given not in (game.scores, capped):
        raise Refusal(BAD_END, given=_score(given[:2]), score=_score(game.scores))


def _score(scores: Sequence[int]) -> str:
    return "–".join(map(excerpt, scores))
