"""The questions that Analyse answers about a hand from the kitchen table, for each game."""

from collections.abc import Callable
from enum import Flag, auto
from random import Random
from typing import NamedTuple

from cardtable.coach import set_up_cribbage, set_up_euchre
from cardtable.coach.reasons import Reason
from cardtable.coach.situation import ASKER, SetUp, Situation
from cardtable.players import computer_player
from cardtable.rules.cards import Cards, without
from cardtable.rules.cribbage.counting import Count, Kind, count_cards
from cardtable.rules.cribbage.house import CRIB_SIZE, Variant
from cardtable.rules.euchre.house import HouseRules
from cardtable.rules.euchre.moves import Pass
from cardtable.rules.euchre.public import TRICKS
from cardtable.rules.game import NOT_IN_DECK, Game, deck_for, rewound
from cardtable.rules.moves import cards_of
from cardtable.rules.reasons import QT_TRANSLATE_NOOP, Refusal
from cardtable.rules.ruleset import Options, rules_of

ALREADY_WON = QT_TRANSLATE_NOOP(
    "Reason", "A score of {score} has already won a game to {target}. Change one or the other."
)
SUITS_NEEDED = QT_TRANSLATE_NOOP("Reason", "Euchre needs the suit of each card, as in JS or J♠.")
NO_FLUSH = QT_TRANSLATE_NOOP("Reason", "No suits were given, so no flush or nobs is counted.")
_NO_SCORES = QT_TRANSLATE_NOOP(
    "Reason", "No suits were given, so no flush or nobs is counted, and the scores are not used."
)
_ANY_SUITS = QT_TRANSLATE_NOOP("Reason", "No suits were given, so those shown are made up.")

_AS_DEALT = QT_TRANSLATE_NOOP(
    "Reason", "Give them as they were dealt, without the turned card. That comes next."
)
_KEPT_AND_PLAYED = QT_TRANSLATE_NOOP(
    "Reason", "Give those that you kept, with any that you have played since."
)
_DEALT_AND_PLAYED = QT_TRANSLATE_NOOP(
    "Reason", "Give them as they were dealt, with any that you have played since."
)
_STARTER_NEXT = QT_TRANSLATE_NOOP("Reason", "Now click or type the starter.")
_STARTER_IF_KNOWN = QT_TRANSLATE_NOOP(
    "Reason",
    "Now click or type the starter. If you have forgotten it, click the empty place for the cards"
    " played.",
)
_TURNED_UP_NEXT = QT_TRANSLATE_NOOP("Reason", "Now click or type the card that was turned up.")
_TURNED_DOWN_NEXT = QT_TRANSLATE_NOOP("Reason", "Now click or type the card that was turned down.")
_TURNED_EVEN_IF_HELD = QT_TRANSLATE_NOOP(
    "Reason", "Now click or type the card that was turned up, even if it is in your hand."
)

_DISCARD = QT_TRANSLATE_NOOP("Questions", "Discard")
_HAND = QT_TRANSLATE_NOOP("Questions", "Your hand")
_KEPT = QT_TRANSLATE_NOOP("Questions", "The cards you kept")
_STARTER = QT_TRANSLATE_NOOP("Questions", "Starter")
_TURNED_UP = QT_TRANSLATE_NOOP("Questions", "Turned up")
_THROW = QT_TRANSLATE_NOOP("Questions", "What should I put in the crib?")

# So many deals are tried, to find one in which the others' bids make sense.
_TRIES = 150


class Fact(Flag):
    """A fact is something that a question needs to be told, besides the cards."""

    DEALER = auto()
    SCORES = auto()
    TRUMP = auto()
    MAKER = auto()
    ALONE = auto()
    CRIB = auto()


class HandQuestion(NamedTuple):
    """A question says what must be told for one kind of choice. Its words are English templates."""

    name: str
    title: str
    wording: str  # as a player would ask it
    example: str  # of typed cards
    hand_size: int
    set_up: Callable[[Situation, Random], SetUp] | None  # None for a count
    facts: Fact = Fact(0)
    hand_title: str = _HAND
    turned_title: str = ""  # empty if no such card is asked for
    hand_prompt: str = ""  # which cards belong in the hand, where that is in doubt
    turned_prompt: str = ""
    dealers_wording: str = ""  # if the dealer would ask it differently
    needs_turned: bool = False
    has_play: bool = False
    may_hold_turned: bool = False  # a dealer has had the chance to pick it up
    without_suits: str = ""  # what is then said; empty if suits are needed
    by_ranks: bool = False  # without suits, it is answered by `consider_ranks`
    # How the play stands, so that the asker can see that it was understood.
    standing: Callable[[Game], Reason | None] = lambda game: None


def _count(size: int) -> HandQuestion:
    return HandQuestion(
        "count",
        QT_TRANSLATE_NOOP("Questions", "Count"),
        QT_TRANSLATE_NOOP("Questions", "What do these cards count?"),
        " ".join(["5H", "5S", "5D", "JC", "5C"][CRIB_SIZE - size :]),
        size,
        None,
        Fact.CRIB,
        turned_title=_STARTER,
        turned_prompt=_STARTER_NEXT,
        without_suits=NO_FLUSH,
    )


def _discard(size: int, set_up: Callable[[Situation, Random], SetUp]) -> HandQuestion:
    example = " ".join(["5H", "5S", "10D", "JC", "QH", "2C"][:size])
    return HandQuestion(
        "discard", _DISCARD, _THROW, example, size, set_up, without_suits=NO_FLUSH, by_ranks=True
    )


def _of_solitaire(options: Options, *, is_crib: bool) -> list[HandQuestion]:
    return [_discard(Variant().dealt, set_up_cribbage.solitaire_discard), _count(CRIB_SIZE)]


def _of_cribbage(options: Options, *, is_crib: bool) -> list[HandQuestion]:
    variant, facts = Variant.of(options), Fact.DEALER | Fact.SCORES
    discard = _discard(variant.dealt, set_up_cribbage.cribbage_discard)._replace(
        facts=facts,
        dealers_wording=QT_TRANSLATE_NOOP("Questions", "What should I put in my own crib?"),
        without_suits=_NO_SCORES if variant.is_standard else _ANY_SUITS,
        by_ranks=variant.is_standard,
    )
    pegging = HandQuestion(
        "play",
        QT_TRANSLATE_NOOP("Questions", "Pegging"),
        QT_TRANSLATE_NOOP("Questions", "Which card should I play?"),
        " ".join(["10H", "5D", "KS", "10D", "2C", "8D"][CRIB_SIZE - variant.kept :]),
        variant.kept,
        set_up_cribbage.cribbage_play,
        facts,
        _KEPT,
        _STARTER,
        _KEPT_AND_PLAYED,
        _STARTER_IF_KNOWN,
        has_play=True,
        standing=set_up_cribbage.standing,
        without_suits=_ANY_SUITS,
    )
    return [discard, pegging, _count(CRIB_SIZE if is_crib else variant.kept)]


def _of_euchre(options: Options, *, is_crib: bool) -> list[HandQuestion]:
    house, facts = HouseRules.of(options), Fact.DEALER | Fact.SCORES
    making = Fact.MAKER | (Fact.ALONE if house.has_partners else Fact(0))
    order = HandQuestion(
        "order",
        QT_TRANSLATE_NOOP("Questions", "Order Up"),
        QT_TRANSLATE_NOOP("Questions", "Should I order it up, or pass?"),
        "JH JD AH 10S 9C KH",
        TRICKS,
        set_up_euchre.first_round,
        facts,
        turned_title=_TURNED_UP,
        hand_prompt=_AS_DEALT,
        turned_prompt=_TURNED_UP_NEXT,
        needs_turned=True,
    )
    call = order._replace(
        name="call",
        title=QT_TRANSLATE_NOOP("Questions", "Call a Suit"),
        wording=QT_TRANSLATE_NOOP("Questions", "It was turned down. Should I call a suit?"),
        set_up=set_up_euchre.second_round,
        turned_title=QT_TRANSLATE_NOOP("Questions", "Turned down"),
        turned_prompt=_TURNED_DOWN_NEXT,
    )
    alone = order._replace(
        name="alone",
        title=QT_TRANSLATE_NOOP("Questions", "Go Alone"),
        wording=QT_TRANSLATE_NOOP("Questions", "Should I go alone?"),
        set_up=set_up_euchre.going_alone,
        facts=facts | Fact.TRUMP | (Fact.MAKER if house.defend_alone else Fact(0)),
        may_hold_turned=house.defend_alone,
    )
    discard = order._replace(
        name="discard",
        title=_DISCARD,
        wording=QT_TRANSLATE_NOOP("Questions", "I dealt, and pick it up. What should I discard?"),
        set_up=set_up_euchre.dealers_discard,
        facts=Fact.SCORES | making | (Fact.TRUMP if house.benny else Fact(0)),
    )
    play = order._replace(
        name="play",
        title=QT_TRANSLATE_NOOP("Questions", "Lead or Follow"),
        wording=QT_TRANSLATE_NOOP("Questions", "Which card should I lead, or follow with?"),
        set_up=set_up_euchre.euchre_play,
        facts=facts | Fact.TRUMP | making,
        hand_prompt=_DEALT_AND_PLAYED,
        turned_prompt=_TURNED_EVEN_IF_HELD,
        has_play=True,
        may_hold_turned=True,
        standing=set_up_euchre.standing,
    )
    picking_up = QT_TRANSLATE_NOOP("Questions", "Should I pick it up, or pass?")
    order = order._replace(dealers_wording=picking_up)
    return [order, call, *[alone] * house.has_partners, discard, play]


# Analyse offers these games.
QUESTIONS = {"solitaire": _of_solitaire, "cribbage": _of_cribbage, "euchre": _of_euchre}


def questions_of(kind: str, options: Options, *, is_crib: bool = False) -> list[HandQuestion]:
    """In the order that they come up in a hand. A crib may have more cards than a hand."""
    return QUESTIONS[kind](options, is_crib=is_crib)


def check_the_deck(kind: str, options: Options, cards: Cards) -> None:
    """Raises Refusal unless the game is played with all these cards."""
    if strays := without(cards, deck_for(kind, options)):
        raise Refusal(NOT_IN_DECK, card=strays[0])


def set_up(kind: str, question: HandQuestion, asked: Situation, chance: Random) -> SetUp:
    """`chance` deals only cards that the asker cannot see. Raises Refusal."""
    assert question.set_up
    if max(asked.scores) > rules_of(kind).greatest_head_start(asked.options):
        raise Refusal(ALREADY_WON, score=max(asked.scores), target=asked.options["target"])
    return question.set_up(asked, chance)


def likely_game(kind: str, question: HandQuestion, asked: Situation, chance: Random) -> Game:
    """The position, dealt at random among the ways in which the others' bids make most sense."""
    best: tuple[int, Game] | None = None
    for _ in range(_TRIES):
        game = set_up(kind, question, asked, chance).game
        oddness = _oddness(game)
        if best is None or oddness < best[0]:
            best = oddness, game
        if not oddness:
            break
    assert best
    return best[1]


def _oddness(game: Game) -> int:
    """How many of the others' bids a club player would not have made. A pass counts for less."""
    club, earlier, oddness = computer_player(game.kind, "club"), rewound(game, 0), 0
    for move in game.moves:
        if cards_of(move):
            break
        seat = earlier.to_move
        if seat is not None and seat != ASKER and club.choose(earlier.view(seat)) != move:
            oddness += 1 if move == Pass() else 3
        earlier = earlier.play(move)
    return oddness


def count_of(asked: Situation, *, is_crib: bool) -> Count:
    count = count_cards(asked.hand, asked.turned, crib=is_crib)
    by_suit = () if asked.has_suits else (Kind.FLUSH, Kind.NOBS)
    parts = tuple(each for each in count.formations if each.kind not in by_suit)
    return Count(sum(each.points for each in parts), parts)
