"""How a game of cribbage goes on from each move."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import combinations

from cardtable.rules.cards import DECK, Card, Cards, Rank, without
from cardtable.rules.chance import Chance
from cardtable.rules.cribbage.house import ADDED_OPTIONS, OPTIONS, Variant, conflicts
from cardtable.rules.cribbage.pegging import (
    LIMIT,
    Called,
    Go,
    LastCard,
    count_of,
    playable,
    scored_by,
)
from cardtable.rules.cribbage.public import (
    SKUNK_LINES,
    CribbagePhase,
    CribbageTable,
)
from cardtable.rules.cribbage.show import (
    DISCARD_ONE,
    DISCARD_TWO,
    PEG_FIRST,
    Counted,
    Heels,
    Muggins,
    Peg,
    ThreeForLast,
    claims,
    refuse_claim,
)
from cardtable.rules.cribbage.tally import tally_cribbage
from cardtable.rules.events import CardMoved, Event, Events, Pile, PointsScored, Shuffled
from cardtable.rules.moves import DEAL_FIRST, NOT_IN_HAND, PLAY_A_CARD, Deal, Discard, Move, Play
from cardtable.rules.reasons import QT_TRANSLATE_NOOP, IllegalMove
from cardtable.rules.ruleset import Options, Position, Ruleset
from cardtable.rules.values import frozen

OVER_THE_LIMIT = QT_TRANSLATE_NOOP("Reason", "The {card} would take the count past 31.")

FOR_LAST = 3


@frozen
class Cribbage(Position):
    table: CribbageTable
    hands: tuple[Cards, ...]  # taken up again for the show
    crib: Cards = ()
    to_be_cut: Card | None = None

    @property
    def to_move(self) -> int | None:
        return None if self.table.phase is CribbagePhase.OVER else self.table.turn

    @property
    def scores(self) -> tuple[int, ...]:
        return self.table.scores

    @property
    def winner(self) -> int | None:
        return self.scores.index(max(self.scores)) if self.to_move is None else None

    def payout(self, side: int) -> float:
        """Each loser pays the winner, by their own skunks."""
        losers = [each for each in range(len(self.scores)) if each != self.winner]
        paid = {each: 1 << self.table.skunks_of(each) for each in losers}
        return -paid[side] if side in paid else sum(paid.values())

    def as_shown(self, score: int) -> int:
        """No peg goes past the game hole."""
        return min(score, self.table.target)

    def forfeit(self, side: int) -> int:
        """Once another side is on the last street, it is too late to slip out of a skunk."""
        theirs = max(score for each, score in enumerate(self.scores) if each != side)
        is_late = theirs > SKUNK_LINES[self.table.target][0]
        return 1 << self.table.skunks_of(side) if is_late else 1

    def at_score(self, scores: tuple[int, ...]) -> Position:
        return replace(self, table=self.table._replace(scores=scores))

    def hand_of(self, seat: int) -> Cards:
        return self.hands[seat]

    def secrets_of(self, seat: int) -> Cards:
        is_held = self.table.phase in (CribbagePhase.DISCARD, CribbagePhase.PLAY)
        return self.hands[seat] if is_held else ()

    def concealed(self) -> tuple[tuple[Cards, ...], Mapping[Pile, Cards]]:
        starter = () if self.table.starter or not self.to_be_cut else (self.to_be_cut,)
        return self.hands, {Pile.CRIB: self.crib, Pile.TURNED: starter}

    def in_plain_sight(self) -> CribbageTable:
        return self.table

    def legal_moves(self) -> tuple[Move, ...]:
        table, hand = self.table, self.hands[self.table.turn]
        match table.phase:
            case CribbagePhase.DEAL:
                return (Deal(),)
            case CribbagePhase.DISCARD:
                return self.simultaneous_moves(table.turn)
            case CribbagePhase.PLAY:
                return tuple(map(Play, playable(hand, table.pile)))
            case CribbagePhase.HAND | CribbagePhase.CRIB:
                possible = table.possible_totals
                if table.muggins:
                    return tuple(map(Peg, possible))
                return claims(table.true_count, possible)
        return ()

    def simultaneous_moves(self, seat: int) -> tuple[Move, ...]:
        table, hand = self.table, self.hands[seat]
        if table.phase is not CribbagePhase.DISCARD or len(hand) < table.variant.dealt:
            return ()
        return tuple(map(Discard, combinations(hand, table.variant.thrown)))

    def why_not(self, move: Move) -> IllegalMove:
        hand = self.hands[self.table.turn]
        match self.table.phase, move:
            case CribbagePhase.DEAL, _:
                return IllegalMove(DEAL_FIRST)
            case CribbagePhase.DISCARD, Discard(cards) if strays := without(cards, hand):
                return IllegalMove(NOT_IN_HAND, card=strays[0])
            case CribbagePhase.DISCARD, _:
                return IllegalMove(DISCARD_TWO if self.table.variant.thrown == 2 else DISCARD_ONE)
            case CribbagePhase.PLAY, Play(card):
                return IllegalMove(OVER_THE_LIMIT if card in hand else NOT_IN_HAND, card=card)
            case CribbagePhase.PLAY, _:
                return IllegalMove(PLAY_A_CARD)
            case _, Peg() as claim:
                return refuse_claim(claim, self.table.possible_totals)
        return IllegalMove(PEG_FIRST)

    def deal(self, cards: Cards) -> tuple[Position, Events]:
        old, variant = self.table, self.table.variant
        size, seats = variant.dealt, variant.round_from(old.dealer)
        hands = [cards[seat * size : (seat + 1) * size] for seat in range(variant.players)]
        crib = cards[variant.players * size : -1]
        table = CribbageTable(
            old.target,
            old.muggins,
            old.dealer,
            seats[0],
            old.scores,
            CribbagePhase.DISCARD,
            variant=variant,
        )
        turn = _CribbageMove(
            Cribbage(table, tuple(tuple(sorted(hand)) for hand in hands), crib, cards[-1])
        )
        turn.events += (
            Shuffled(),
            *(
                CardMoved(hands[seat][place], Pile.DECK, Pile.HAND, seat, (seat,))
                for place in range(size)
                for seat in seats
            ),
            *(CardMoved(card, Pile.DECK, Pile.CRIB, old.dealer, ()) for card in crib),
        )
        if variant.five_card and not any(old.scores):
            turn.peg_three_for_last()
        return turn.outcome()

    def play(self, move: Move) -> tuple[Position, Events]:
        turn = _CribbageMove(self)
        match move:
            case Discard(cards):
                turn.discard(cards)
            case Play(card):
                turn.play(card)
            case Peg(points):
                turn.peg(points)
        return turn.outcome()


class _CribbageMove:
    """One move being worked through."""

    def __init__(self, before: Cribbage) -> None:
        self.before = before
        self.table, self.hands, self.crib = before.table, list(before.hands), before.crib
        self.seat, self.variant = before.table.turn, before.table.variant
        self.events: list[Event] = []

    def outcome(self) -> tuple[Position, Events]:
        after = replace(self.before, table=self.table, hands=tuple(self.hands), crib=self.crib)
        return after, tuple(self.events)

    def _go(self, phase: CribbagePhase, turn: int) -> None:
        self.table = self.table._replace(phase=phase, turn=turn)

    def _wins_with(self, seat: int, points: int) -> bool:
        """Peg them. The game ends the moment that a side is out."""
        scores, side = list(self.table.scores), self.table.side_of(seat)
        scores[side] += points
        self.table = self.table._replace(scores=tuple(scores))
        if points:
            self.events.append(PointsScored(side, points, scores[side]))
        if out := scores[side] >= self.table.target:
            self._go(CribbagePhase.OVER, seat)
        return out

    def peg_three_for_last(self) -> None:
        self.events.append(ThreeForLast(self.seat))
        self._wins_with(self.seat, FOR_LAST)

    def discard(self, cards: Cards) -> None:
        seat, starter = self.seat, self.before.to_be_cut
        assert starter
        self.hands[seat] = without(self.hands[seat], cards)
        self.crib += cards
        self.events += (CardMoved(card, Pile.HAND, Pile.CRIB, seat, (seat,)) for card in cards)
        if seat != self.table.dealer:
            self._go(CribbagePhase.DISCARD, self.variant.left_of(seat))
            return
        self.events.append(CardMoved(starter, Pile.DECK, Pile.TURNED, seat))
        self.table = self.table._replace(starter=starter)
        self._go(CribbagePhase.PLAY, self.variant.left_of(seat))
        if starter.rank is Rank.JACK:
            self.events.append(Heels(seat))
            self._wins_with(seat, 2)

    def play(self, card: Card) -> None:
        seat, table = self.seat, self.table
        pile = (*table.pile, card)
        self.hands[seat] = without(self.hands[seat], (card,))
        self.table = table._replace(
            played=(*table.played, card), players=(*table.players, seat), pile=pile
        )
        count, made = count_of(pile), scored_by(pile)
        self.events += (CardMoved(card, Pile.HAND, Pile.PLAY, seat), Called(seat, count, made))
        if self._wins_with(seat, sum(each.points for each in made)):
            return
        if count < LIMIT:
            if self._passes_on(pile):
                return
            self.events.append(LastCard(seat))
            if self._wins_with(seat, 1):
                return
        self.table = self.table._replace(pile=(), gone=())
        holders = [each for each in self.variant.round_from(seat) if self.hands[each]]
        if holders and not self.variant.five_card:
            self._go(CribbagePhase.PLAY, holders[0])
        else:
            self._begin_the_show()

    def _begin_the_show(self) -> None:
        """Any card that was not played is turned up, and counts with the rest."""
        table = self.table
        for seat in self.variant.round_from(table.dealer):
            self.events += (
                CardMoved(card, Pile.HAND, Pile.HAND, seat) for card in self.hands[seat]
            )
            self.hands[seat] = tuple(sorted(self.hands[seat] + table.played_by(seat)))
        self.table = table._replace(shown=tuple(self.hands))
        self._go(CribbagePhase.HAND, self.variant.left_of(table.dealer))

    def _passes_on(self, pile: Cards) -> bool:
        """Give the turn to whoever can add to this count, if anyone can."""
        for seat in self.variant.round_from(self.seat):
            if playable(self.hands[seat], pile):
                self._go(CribbagePhase.PLAY, seat)
                return True
            if seat != self.seat and self.hands[seat] and seat not in self.table.gone:
                self.events.append(Go(seat))
                self.table = self.table._replace(gone=(*self.table.gone, seat))
        return False

    def peg(self, claim: int) -> None:
        seat, table, left = self.seat, self.table, self.variant.left_of(self.seat)
        pile = Pile.CRIB if table.phase is CribbagePhase.CRIB else Pile.HAND
        counted = Counted(seat, pile, table.true_count, claim)
        self.events.append(counted)
        if self._wins_with(seat, counted.pegged):
            return
        if table.muggins and (slip := counted.out_by):
            self.events.append(Muggins(left, slip))
            if self._wins_with(left, slip):
                return
        if pile is Pile.CRIB:
            self.table = self.table._replace(dealer=left)
            self._go(CribbagePhase.DEAL, left)
        elif seat != table.dealer:
            self._go(CribbagePhase.HAND, left)
        else:
            crib = tuple(sorted(self.crib))
            self.events += (CardMoved(card, Pile.CRIB, Pile.CRIB, seat) for card in crib)
            self.table = self.table._replace(crib=crib)
            self._go(CribbagePhase.CRIB, seat)


class CribbageRules(Ruleset):
    moves = (Deal, Discard, Play, Peg)
    options = OPTIONS
    added_options = ADDED_OPTIONS

    def conflicts(self, options: Options) -> Iterable[tuple[str, str]]:
        return conflicts(options)

    def greatest_head_start(self, options: Options) -> int:
        return int(options["target"] or 0) - 1

    def sides(self, options: Options) -> tuple[int, ...]:
        return Variant.of(options).sides

    def tally(self, end: Position, events: Events, seat: int) -> dict[str, float]:
        assert isinstance(end, Cribbage)
        sides, side = end.table.variant.sides, end.table.side_of(seat)
        partners = (each for each, theirs in enumerate(sides) if theirs == side and each != seat)
        tally = tally_cribbage(events, seat, next(partners, None))
        if end.table.skunks_of(side):
            tally["skunked"] = 1
        elif side == end.winner and end.table.skunks:
            tally["skunks"] = sum(end.table.skunks_of(each) > 0 for each in set(sides))
        return tally

    def start(self, options: Options, chance: Chance) -> Position:
        chosen, variant = options["first_dealer"], Variant.of(options)
        cut: Cards = ()
        while chosen is None:
            cut = chance.draw(DECK, variant.players)
            lowest, next_lowest, *_ = sorted(cut)
            if lowest.rank is not next_lowest.rank:
                chosen = cut.index(lowest)
        target, dealer = int(options["target"] or 0), int(chosen)
        scores, muggins = (0,) * len(set(variant.sides)), bool(options["muggins"])
        table = CribbageTable(target, muggins, dealer, dealer, scores, cut=cut, variant=variant)
        return Cribbage(table, ((),) * variant.players)

    def next_deal(self, options: Options, earlier: Sequence[Cards]) -> tuple[Cards, int]:
        variant = Variant.of(options)
        return DECK, variant.players * variant.dealt + variant.from_the_deck + 1

    def greatest_loss(self, options: Options) -> int:
        return 1 << len(SKUNK_LINES[int(options["target"] or 0)])


RULES = CribbageRules()
