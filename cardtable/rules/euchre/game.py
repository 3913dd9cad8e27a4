"""How a game of Euchre goes on from each move."""

from collections.abc import Iterable, Mapping, Sequence

from cardtable.rules.cards import JOKER, Card, Cards, Suit, without
from cardtable.rules.chance import Chance
from cardtable.rules.euchre import choices
from cardtable.rules.euchre.house import ADDED_OPTIONS, OPTIONS, HouseRules, conflicts
from cardtable.rules.euchre.moves import (
    Alone,
    Bid,
    Call,
    Give,
    HandEnded,
    Order,
    Outcome,
    Pass,
    Redeal,
    Together,
    TrickWon,
    Under,
)
from cardtable.rules.euchre.public import (
    TRICKS,
    UNDER,
    EuchrePhase,
    EuchreTable,
    Trick,
    leader_of,
    partner_of,
)
from cardtable.rules.euchre.tally import tally_euchre
from cardtable.rules.events import CardMoved, Event, Events, Pile, PointsScored, Shuffled
from cardtable.rules.moves import Deal, Discard, Move, Play
from cardtable.rules.reasons import IllegalMove
from cardtable.rules.ruleset import Options, Position, Ruleset
from cardtable.rules.values import frozen

# A league round has no target, so this is as much as eight hands can score.
_GREATEST_LEAGUE_START = 32


@frozen
class Euchre(Position):
    table: EuchreTable
    hands: tuple[Cards, ...]
    kitty: Cards = ()  # the cards under the turned one, and those put away since

    @property
    def to_move(self) -> int | None:
        return None if self.table.phase is EuchrePhase.OVER else self.table.turn

    @property
    def scores(self) -> tuple[int, ...]:
        return self.table.scores

    @property
    def winner(self) -> int | None:
        return leader_of(self.scores) if self.to_move is None else None

    def at_score(self, scores: tuple[int, ...]) -> Position:
        return Euchre(self.table._replace(scores=scores), self.hands, self.kitty)

    def hand_of(self, seat: int) -> Cards:
        return () if self.table.is_blind_call and seat == self.table.dealer else self.hands[seat]

    def secrets_of(self, seat: int) -> Cards:
        return () if self.table.has_left(seat) else self.hand_of(seat)

    def concealed(self) -> tuple[tuple[Cards, ...], Mapping[Pile, Cards]]:
        return self.hands, {Pile.OUT: self.kitty}

    def in_plain_sight(self) -> EuchreTable:
        return self.table

    def legal_moves(self) -> tuple[Move, ...]:
        return choices.legal_moves(self.table, self.hands[self.table.turn])

    def why_not(self, move: Move) -> IllegalMove:
        return choices.why_not(self.table, self.hands[self.table.turn], move)

    def deal(self, cards: Cards) -> tuple[Position, Events]:
        old, house = self.table, self.table.house
        dealer, seats, dealt = old.dealer, house.round_from(old.dealer), house.players * TRICKS
        hands = tuple(cards[start : start + TRICKS] for start in range(0, dealt, TRICKS))
        turned = cards[dealt]
        blind = turned == JOKER
        turn, phase = (dealer, EuchrePhase.CALL) if blind else (seats[0], EuchrePhase.ORDER)
        events: list[Event] = [Shuffled()]
        # Twice round the table, in threes and twos.
        for is_first in (True, False):
            for place, seat in enumerate(seats):
                split, seen_by = 3 - place % 2, () if blind and seat == dealer else (seat,)
                for card in hands[seat][:split] if is_first else hands[seat][split:]:
                    events.append(CardMoved(card, Pile.DECK, Pile.HAND, seat, seen_by))
        events.append(CardMoved(turned, Pile.DECK, Pile.TURNED, dealer))
        table = EuchreTable(
            house, dealer, turn, old.scores, phase, turned, hands_scored=old.hands_scored
        )
        return Euchre(table, hands, cards[dealt + 1 :]), tuple(events)

    def play(self, move: Move) -> tuple[Position, Events]:
        turn = _EuchreMove(self)
        turn.take(move)
        return Euchre(turn.table, tuple(turn.hands), turn.kitty), tuple(turn.events)


class _EuchreMove:
    """One move being worked through."""

    def __init__(self, before: Euchre) -> None:
        self.table, self.hands, self.kitty = before.table, list(before.hands), before.kitty
        self.seat, self.house = before.table.turn, before.table.house
        self.events: list[Event] = []

    def take(self, move: Move) -> None:
        if not isinstance(move, Play | Discard | Give):
            self.events.append(Bid(self.seat, move))
        match move:
            case Pass():
                self._pass()
            case Order():
                self._make(self._turned.suit, ordered=True)
            case Call(suit):
                self._make(suit, ordered=self.table.is_blind_call)
            case Redeal():
                dealer = self.table.dealer
                self._end(HandEnded(Outcome.REDEALT, dealer, self.table.scores), dealer)
            case Alone() | Together():
                self._declare(alone=isinstance(move, Alone))
            case Under(cards):
                self._go_under(cards)
            case Discard((card,)) if self.table.phase is EuchrePhase.DISCARD:
                self._pick_up(card)
            case Discard((card,)):
                self._put_away(card)
                self._go(EuchrePhase.GIVE, partner_of(self.seat))
            case Give(card):
                self._give(card)
            case Play(card):
                self._play(card)

    @property
    def _turned(self) -> Card:
        assert self.table.turned
        return self.table.turned

    def _go(self, phase: EuchrePhase, turn: int) -> None:
        self.table = self.table._replace(phase=phase, turn=turn)

    def _turn_down(self) -> None:
        self.events.append(CardMoved(self._turned, Pile.TURNED, Pile.OUT, self.table.dealer))

    def _pass(self) -> None:
        table, onward = self.table, self.house.left_of(self.seat)
        if self.seat != table.dealer:
            self._go(table.phase, onward)
        elif table.phase is EuchrePhase.ORDER:
            self._turn_down()
            self._go(EuchrePhase.CALL, onward)
        else:
            line = HandEnded(Outcome.PASSED_OUT, table.dealer, table.scores)
            self._end(line, table.dealer if self.house.hands else onward)

    def _go_under(self, cards: Cards) -> None:
        seat, drawn = self.seat, self.kitty[:UNDER]
        self.hands[seat] = without(self.hands[seat], cards) + drawn
        self.kitty = self.kitty[UNDER:] + cards
        self.events += (CardMoved(card, Pile.HAND, Pile.OUT, seat) for card in cards)
        self.events += (CardMoved(card, Pile.DECK, Pile.HAND, seat, (seat,)) for card in drawn)
        self.table = self.table._replace(went_under=seat, shown=cards)

    def _make(self, trump: Suit, *, ordered: bool) -> None:
        seat = self.seat
        if self.table.is_blind_call:
            self.events += (
                CardMoved(c, Pile.HAND, Pile.HAND, seat, (seat,)) for c in self.hands[seat]
            )
        self.table = self.table._replace(trump=trump, maker=seat, ordered=ordered)
        if self.house.has_partners:
            self._go(EuchrePhase.ALONE, seat)
        else:
            self._declare(alone=False)

    def _declare(self, *, alone: bool) -> None:
        if alone:
            self.table = self.table._replace(loners=(*self.table.loners, self.seat))
        table = self.table
        if table.phase is EuchrePhase.DEFEND and alone:
            self._lead()
        elif table.phase is EuchrePhase.DEFEND:
            self._ask_defender(after=self.seat)
        elif table.dealer_picks_up:
            self._go(EuchrePhase.DISCARD, table.dealer)
        else:
            if table.ordered:
                self._turn_down()
            self._ask_for_partners_best()

    def _pick_up(self, discard: Card) -> None:
        taken = CardMoved(self._turned, Pile.TURNED, Pile.HAND, self.seat)
        # Where the turned card may go, it is taken first, so that nobody can tell whether it went.
        self.events += [taken] * self.house.discard_turned
        self._put_away(discard, in_its_place=self._turned)
        self.events += [taken] * (not self.house.discard_turned)
        self._ask_for_partners_best()

    def _put_away(self, card: Card, in_its_place: Card | None = None) -> None:
        seat = self.seat
        held = (in_its_place if each == card else each for each in self.hands[seat])
        self.hands[seat] = tuple(filter(None, held))
        self.kitty += (card,)
        self.events.append(CardMoved(card, Pile.HAND, Pile.OUT, seat, (seat,)))

    def _ask_for_partners_best(self) -> None:
        if self.house.partners_best and self.table.loners:
            self._go(EuchrePhase.MAKE_ROOM, self.table.loners[0])
        else:
            self._ask_defender(after=None)

    def _give(self, card: Card) -> None:
        seat, maker = self.seat, partner_of(self.seat)
        self.hands[seat] = without(self.hands[seat], (card,))
        self.hands[maker] += (card,)
        self.events.append(CardMoved(card, Pile.HAND, Pile.HAND, seat, (seat, maker), maker))
        self._ask_defender(after=None)

    def _ask_defender(self, after: int | None) -> None:
        """Ask the next defender, if the house allows a lone defence; otherwise begin the play."""
        table = self.table
        assert table.maker is not None
        seats, makers = self.house.round_from(table.dealer), table.side_of(table.maker)
        waiting = [seat for seat in seats if table.side_of(seat) != makers]
        waiting = waiting if after is None else waiting[waiting.index(after) + 1 :]
        if table.house.defend_alone and table.loners and waiting:
            self._go(EuchrePhase.DEFEND, waiting[0])
        else:
            self._lead()

    def _lead(self) -> None:
        self._go(EuchrePhase.PLAY, self.table.first_to_lead)

    def _play(self, card: Card) -> None:
        table, seat = self.table, self.seat
        assert table.trump
        self.hands[seat] = without(self.hands[seat], (card,))
        self.events.append(CardMoved(card, Pile.HAND, Pile.TRICK, seat))
        trick = Trick((*table.trick.seats, seat), (*table.trick.cards, card))
        if len(trick.cards) < self.house.players - len(table.loners):
            self.table = table._replace(trick=trick, turn=table.next_in_hand(seat))
            return
        winner = trick.winner(table.trump)
        self.events.append(TrickWon(winner))
        self.table = table._replace(trick=Trick(), tricks=(*table.tricks, trick), turn=winner)
        if len(self.table.tricks) == TRICKS:
            self._score()

    def _score(self) -> None:
        table = self.table
        assert table.maker is not None
        makers = table.side_of(table.maker)
        tricks, scorers = table.tricks_of_side(makers), tuple[int, ...]((makers,))
        if tricks == TRICKS:
            outcome, points = Outcome.MARCH, self.house.points_for_a_march(alone=bool(table.loners))
        elif tricks >= 3:
            outcome, points = Outcome.MADE, 1
        else:
            doubled = len(table.loners) == 2 or (table.house.super_euchre and not tricks)
            outcome, points = Outcome.EUCHRED, 4 if doubled else 2
            scorers = tuple(side for side in range(len(table.scores)) if side != makers)
        scores = tuple(
            score + points * (each in scorers) for each, score in enumerate(table.scores)
        )
        self.events += (PointsScored(side, points, scores[side]) for side in scorers)
        self.table = table._replace(hands_scored=table.hands_scored + 1)
        line = HandEnded(
            outcome,
            table.dealer,
            scores,
            table.maker,
            table.trump,
            table.loners,
            tricks,
            scorers,
            points,
        )
        self._end(line, self.house.left_of(table.dealer))

    def _end(self, line: HandEnded, next_dealer: int) -> None:
        self.events.append(line)
        self.hands, self.kitty = [()] * self.house.players, ()
        self.table = self.table._replace(scores=line.scores)
        if self.table.is_decided:
            self._go(EuchrePhase.OVER, self.seat)
        else:
            self.table = self.table._replace(dealer=next_dealer)
            self._go(EuchrePhase.DEAL, next_dealer)


class EuchreRules(Ruleset):
    moves = (Deal, Order, Pass, Call, Redeal, Under, Alone, Together, Discard, Give, Play)
    options = OPTIONS
    added_options = ADDED_OPTIONS

    def conflicts(self, options: Options) -> Iterable[tuple[str, str]]:
        return conflicts(options)

    def greatest_head_start(self, options: Options) -> int:
        house = HouseRules.of(options)
        return _GREATEST_LEAGUE_START if house.hands else house.target - 1

    def sides(self, options: Options) -> tuple[int, ...]:
        return HouseRules.of(options).sides

    def tally(self, end: Position, events: Events, seat: int) -> dict[str, float]:
        assert isinstance(end, Euchre)
        return tally_euchre(events, seat, end.table.house)

    def start(self, options: Options, chance: Chance) -> Position:
        chosen, house = options["first_dealer"], HouseRules.of(options)
        dealer = chance.below(house.players) if chosen is None else int(chosen)
        scores = (0,) * len(set(house.sides))
        return Euchre(EuchreTable(house, dealer, dealer, scores), ((),) * house.players)

    def next_deal(self, options: Options, earlier: Sequence[Cards]) -> tuple[Cards, int]:
        deck = HouseRules.of(options).deck
        return deck, len(deck)


RULES = EuchreRules()
