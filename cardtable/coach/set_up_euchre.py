"""Deals, bids and plays a game of Euchre up to a position that someone describes."""

from functools import partial
from random import Random

from cardtable.coach.league_round import after_hands
from cardtable.coach.reasons import Reason
from cardtable.coach.situation import (
    ASKER,
    NEXT_TO_PLAY,
    NOT_THEIRS,
    NOT_YOURS,
    NOTHING_LEFT,
    Incomplete,
    SetUp,
    Situation,
    who_sits_at,
)
from cardtable.rules.cards import JOKER, Card, Cards, Rank, Suit, without, write_cards
from cardtable.rules.euchre.choices import ordering_means_alone
from cardtable.rules.euchre.house import HouseRules
from cardtable.rules.euchre.moves import Alone, Call, Give, Order, Pass, Together
from cardtable.rules.euchre.public import TRICKS, EuchrePhase, EuchreTable, Trick, partner_of
from cardtable.rules.euchre.trumps import height, playable, suit_of
from cardtable.rules.fitting import Fits, deal_to_fit
from cardtable.rules.game import Game, new_game, table_of
from cardtable.rules.moves import Deal, Discard, Move, Play
from cardtable.rules.reasons import QT_TRANSLATE_NOOP, Refusal

JOKER_UP = QT_TRANSLATE_NOOP(
    "Reason", "With the joker turned up, the dealer calls without looking."
)
WHICH_TRUMP = QT_TRANSLATE_NOOP("Reason", "The joker has no suit. Choose the suit that was called.")
YOU_SIT_OUT = QT_TRANSLATE_NOOP(
    "Reason", "Your partner is going alone, so you sit out and have nothing to choose."
)
PARTNER_CHOOSES = QT_TRANSLATE_NOOP(
    "Reason", "Your partner made trump, so going alone is their choice, not yours."
)
NOT_PICKED_UP = QT_TRANSLATE_NOOP(
    "Reason", "The {card} was turned up, so it cannot be in your hand as well."
)
PICKED_UP = QT_TRANSLATE_NOOP(
    "Reason",
    "As dealer you picked up the {card}. Click the card in your hand that you discarded for it."
    " If you did not deal, change the dealer.",
)
TURNED_DISCARDED = QT_TRANSLATE_NOOP(
    "Reason", "The {card} is not in your hand, so this assumes that you discarded it."
)
TRICKS_SO_FAR = QT_TRANSLATE_NOOP("Reason", "Tricks so far: {ours} to you, {theirs} to them.")
DEALERS_CARD = QT_TRANSLATE_NOOP(
    "Reason", "The {card} was turned up, so only a dealer who picked it up could play it."
)
DEALER_HAD_A_TRUMP = QT_TRANSLATE_NOOP(
    "Reason", "The dealer picked up the {card}, and so had a trump to follow suit with."
)
NEVER_PLAYED = QT_TRANSLATE_NOOP(
    "Reason", "The dealer picked up the {card}, but has played five other cards."
)
YOU_RENEGED = QT_TRANSLATE_NOOP(
    "Reason", "You could not have played the {card}: you had to follow suit with the {held}."
)
THEY_RENEGED = QT_TRANSLATE_NOOP(
    "Reason", "Earlier, {who} did not follow {suit}, and so cannot have held the {card}."
)
MAKER_HELD_NONE = QT_TRANSLATE_NOOP(
    "Reason", "Under these rules the maker must hold the suit, but {who} has shown no {suit}."
)
ALONE_ASSUMED = QT_TRANSLATE_NOOP(
    "Reason", "Under these rules, whoever orders up their partner goes alone."
)


def first_round(asked: Situation, chance: Random) -> SetUp:
    return _EuchreStory(asked, EuchrePhase.ORDER).set_up(chance)


def second_round(asked: Situation, chance: Random) -> SetUp:
    return _EuchreStory(asked, EuchrePhase.CALL).set_up(chance)


def going_alone(asked: Situation, chance: Random) -> SetUp:
    """For the maker, or for a defender against a maker who has gone alone."""
    if asked.maker == partner_of(ASKER):
        raise Refusal(PARTNER_CHOOSES)
    phase = EuchrePhase.ALONE if asked.maker == ASKER else EuchrePhase.DEFEND
    return _EuchreStory(asked._replace(is_alone=asked.maker != ASKER), phase).set_up(chance)


def dealers_discard(asked: Situation, chance: Random) -> SetUp:
    trump = asked.trump if asked.turned == JOKER else None
    return _EuchreStory(asked._replace(dealer=ASKER, trump=trump), EuchrePhase.DISCARD).set_up(
        chance
    )


def euchre_play(asked: Situation, chance: Random) -> SetUp:
    return _EuchreStory(asked, EuchrePhase.PLAY).set_up(chance)


def standing(game: Game) -> Reason | None:
    table = table_of(game, EuchreTable)
    if not (table.tricks and table.trump and table.house.has_partners):
        return None
    ours = sum(each.winner(table.trump) in (ASKER, partner_of(ASKER)) for each in table.tricks)
    return Reason(TRICKS_SO_FAR, ours=ours, theirs=len(table.tricks) - ours)


class _EuchreStory:
    """What must have happened in a hand, for the asker to be choosing in this phase of it."""

    def __init__(self, asked: Situation, phase: EuchrePhase) -> None:
        assert asked.turned
        self._asked, self._phase, self._turned = asked, phase, asked.turned
        self._house = HouseRules.of(asked.options)
        self._is_bidding = phase in (EuchrePhase.ORDER, EuchrePhase.CALL)
        self._is_past_the_discard = phase in (EuchrePhase.DEFEND, EuchrePhase.PLAY)
        self._trump = asked.trump or asked.turned.suit
        self._table = self._after_the_bidding()
        self._held: list[Cards] = [asked.hand, *[()] * (self._house.players - 1)]
        self._voids: list[set[Suit]] = [set() for _ in self._held]
        # Each card that changed hands face down, by the phase in which it did.
        self._face_down: dict[EuchrePhase, Card] = {}

    def set_up(self, chance: Random) -> SetUp:
        asked, table = self._asked, self._table
        self._check_the_turned_card()
        if self._phase is EuchrePhase.PLAY:
            self._read_the_play()
        deal = write_cards(self._deal(chance))
        options = {**asked.options, "first_dealer": asked.dealer}
        game = new_game("euchre", seed=0, options=options, deals=[deal], scores=asked.scores)
        game, to_play = after_hands(game, asked.hand_number - 1).play(Deal()), list(asked.played)
        while to_play or (game.to_move, table_of(game, EuchreTable).phase) != (ASKER, self._phase):
            game = game.play(self._next_move(table_of(game, EuchreTable), to_play))
        is_forced = bool(table.loners) and not asked.is_alone
        discarded = (Reason(TURNED_DISCARDED, card=self._turned),) * self._lacks_the_picked_up
        return SetUp(game, (Reason(ALONE_ASSUMED),) * is_forced + discarded)

    def _after_the_bidding(self) -> EuchreTable:
        asked, is_blind = self._asked, self._turned == JOKER
        table = EuchreTable(self._house, asked.dealer, asked.dealer, turned=self._turned)
        if is_blind and (self._is_bidding or asked.maker != asked.dealer):
            raise Refusal(JOKER_UP)
        if self._is_bidding:
            return table
        if is_blind and not asked.trump:
            raise Incomplete(WHICH_TRUMP)
        ordered = is_blind or self._trump is self._turned.suit
        is_alone = asked.is_alone or (ordered and ordering_means_alone(table, asked.maker))
        loners = (asked.maker,) * (is_alone and self._house.has_partners)
        table = table._replace(trump=self._trump, maker=asked.maker, ordered=ordered, loners=loners)
        has_a_say = self._phase is EuchrePhase.DISCARD and table.dealer_picks_up
        if table.sits_out(ASKER) and not has_a_say:
            raise Refusal(YOU_SIT_OUT)
        return table

    @property
    def _is_picked_up(self) -> bool:
        return self._is_past_the_discard and self._table.dealer_picks_up

    @property
    def _is_asker_s_pick_up(self) -> bool:
        return self._is_picked_up and self._asked.dealer == ASKER

    @property
    def _lacks_the_picked_up(self) -> bool:
        return self._is_asker_s_pick_up and self._turned not in self._asked.hand

    def _check_the_turned_card(self) -> None:
        if self._turned in self._asked.hand and not self._is_asker_s_pick_up:
            raise Refusal(NOT_PICKED_UP, card=self._turned)
        if self._lacks_the_picked_up and not self._house.discard_turned:
            raise Incomplete(PICKED_UP, card=self._turned)

    def _read_the_play(self) -> None:
        """Give each card played to its seat, and note the suits that each has shown it lacks."""
        table, trump, players = self._table, self._trump, self._house.players
        seat = table.first_to_lead
        trick, mine = Trick(), self._asked.hand
        for card in self._asked.played:
            led = trick.led(trump)
            if seat == ASKER:
                self._check_own_card(card, mine, led)
                mine = without(mine, (card,))
            else:
                self._give_to(seat, card, led)
            trick = Trick((*trick.seats, seat), (*trick.cards, card))
            seat = table.next_in_hand(seat)
            if len(trick.cards) == players - len(table.loners):
                seat, trick = trick.winner(trump), Trick()
            if not mine:
                raise Refusal(NOTHING_LEFT)
        if seat != ASKER:
            raise Incomplete(NEXT_TO_PLAY, who=who_sits_at(seat, players))

    def _check_own_card(self, card: Card, mine: Cards, led: Suit | None) -> None:
        if card not in mine:
            raise Refusal(NOT_YOURS, card=card)
        if card not in (allowed := playable(mine, self._trump, led)):
            raise Refusal(YOU_RENEGED, card=card, held=allowed[0])

    def _give_to(self, seat: int, card: Card, led: Suit | None) -> None:
        who, suit = who_sits_at(seat, self._house.players), suit_of(card, self._trump)
        if card in self._asked.hand:
            raise Refusal(NOT_THEIRS, card=card, who=who)
        if card == self._turned and not (self._is_picked_up and seat == self._asked.dealer):
            raise Refusal(DEALERS_CARD, card=card)
        if suit in self._voids[seat]:
            raise Refusal(THEY_RENEGED, who=who, suit=suit, card=card)
        if led and suit is not led:
            self._voids[seat].add(led)
        self._held[seat] += (card,)

    def _deal(self, chance: Random) -> Cards:
        """The hands are filled as they now stand, and then each exchange of cards is undone."""
        table, dealer, maker = self._table, self._asked.dealer, self._asked.maker
        has_gift = self._is_past_the_discard and self._house.partners_best and bool(table.loners)
        put_away = {EuchrePhase.MAKE_ROOM: maker} if has_gift else {}
        if self._is_picked_up and self._keeps_the_turned_card():
            put_away[EuchrePhase.DISCARD] = dealer
        unseen = without(self._house.deck, (self._turned, *sum(self._held, ())))
        for phase in [phase for phase, seat in put_away.items() if seat == ASKER]:
            del put_away[phase]
            own = self._printed_trumps((*self._asked.hand, *self._face_down.values()))
            is_needed = maker == ASKER and self._must_hold_the_suit and not own
            among = (is_needed and self._printed_trumps(unseen)) or unseen
            self._face_down[phase] = poorest = self._poorest(among, self._asked.hand)
            unseen = without(unseen, (poorest,))
        sizes = [TRICKS - (has_gift and table.sits_out(seat)) for seat in range(len(self._held))]
        seats = [
            seat for seat, held in enumerate(self._held) for _ in range(sizes[seat] - len(held))
        ]
        places: list[Fits] = [partial(self._may_hold, seat) for seat in seats]
        places += [_any_card] * len(put_away)
        self._let_the_maker_hold_the_suit(places, [*seats, *put_away.values()])
        cards = deal_to_fit(unseen, places, chance)
        hands = [list(held) for held in self._held]
        for seat, card in zip(seats, cards, strict=False):
            hands[seat].append(card)
        for (phase, seat), card in zip(put_away.items(), cards[len(seats) :], strict=True):
            self._face_down[phase] = self._sensible_discard(seat, hands[seat], card)
        if has_gift:
            self._take_the_gift_back(hands)
        if self._is_picked_up:
            discard = self._face_down.setdefault(EuchrePhase.DISCARD, self._turned)
            hands[dealer] = [discard if each == self._turned else each for each in hands[dealer]]
        dealt = (*(card for hand in hands for card in hand), self._turned)
        rest = without(self._house.deck, dealt)
        return (*dealt, *chance.sample(rest, len(rest)))

    def _keeps_the_turned_card(self) -> bool:
        """Another dealer is given it, unless the play shows that they cannot have it."""
        dealer, held = self._asked.dealer, self._held[self._asked.dealer]
        if self._turned in held or dealer == ASKER:
            return self._turned in held
        if self._trump not in self._voids[dealer] and len(held) < TRICKS:
            self._held[dealer] += (self._turned,)
            return True
        if not self._house.discard_turned:
            is_void = self._trump in self._voids[dealer]
            raise Refusal(DEALER_HAD_A_TRUMP if is_void else NEVER_PLAYED, card=self._turned)
        return False

    @property
    def _must_hold_the_suit(self) -> bool:
        """Whether the maker needed a card printed with the suit."""
        rule, is_dealer = self._house.must_hold_suit, self._asked.maker == self._asked.dealer
        if self._is_bidding or self._turned == JOKER or self._trump is Suit.NONE:
            return False
        if self._table.ordered:
            return rule == "all" or (rule == "dealer" and is_dealer)
        return rule == "all" and not (is_dealer and self._house.stick_the_dealer)

    def _let_the_maker_hold_the_suit(self, places: list[Fits], seats: list[int]) -> None:
        """Where the rules ask it of another maker, one of their unseen cards is of that suit."""
        house, maker = self._house, self._asked.maker
        if (
            maker == ASKER
            or not self._must_hold_the_suit
            or self._printed_trumps(self._held[maker])
        ):
            return
        of_the_suit = Card(Rank.ACE, self._trump)
        for place, seat in enumerate(seats):
            if seat == maker and places[place](of_the_suit):
                places[place] = lambda card: card.suit is self._trump
                return
        raise Refusal(MAKER_HELD_NONE, who=who_sits_at(maker, house.players), suit=self._trump)

    def _sensible_discard(self, seat: int, hand: list[Card], drawn: Card) -> Card:
        """Of the cards that chance gave a seat, the poorest is the one that it put away."""
        if not self._may_hold(seat, drawn):
            return drawn
        free = (*without(tuple(hand), self._held[seat]), drawn)
        poorest = self._poorest(free, ())
        hand[:] = [drawn if card == poorest else card for card in hand]
        return poorest

    def _take_the_gift_back(self, hands: list[list[Card]]) -> None:
        """The gift was the loner's best card, short of the one that let them make trump."""
        maker = self._asked.maker
        own = (self._turned, *self._printed_trumps(tuple(hands[maker]))[:1])
        self._face_down[EuchrePhase.GIVE] = gift = max(
            without(tuple(hands[maker]), own), key=self._merit
        )
        hands[maker][hands[maker].index(gift)] = self._face_down[EuchrePhase.MAKE_ROOM]
        hands[partner_of(maker)].append(gift)

    def _printed_trumps(self, cards: Cards) -> Cards:
        return tuple(each for each in cards if each.suit is self._trump and each != self._turned)

    def _may_hold(self, seat: int, card: Card) -> bool:
        return suit_of(card, self._trump) not in self._voids[seat]

    def _merit(self, card: Card) -> tuple[bool, int]:
        return suit_of(card, self._trump) is self._trump, height(card, self._trump)

    def _poorest(self, cards: Cards, kept: Cards) -> Card:
        """A low card outside trumps, and by choice of a suit that its owner is rid of."""
        suits = {suit_of(card, self._trump) for card in kept}
        return min(cards, key=lambda card: (*self._merit(card), card.suit in suits))

    def _next_move(self, now: EuchreTable, to_play: list[Card]) -> Move:
        makes = now.turn == self._table.maker
        match now.phase:
            case EuchrePhase.ORDER:
                return Order() if makes and self._table.ordered else Pass()
            case EuchrePhase.CALL:
                return Call(self._trump) if makes else Pass()
            case EuchrePhase.ALONE:
                return Alone() if self._table.loners else Together()
            case EuchrePhase.DEFEND:
                return Together()
            case EuchrePhase.DISCARD | EuchrePhase.MAKE_ROOM:
                return Discard((self._face_down[now.phase],))
            case EuchrePhase.GIVE:
                return Give(self._face_down[now.phase])
        return Play(to_play.pop(0))


def _any_card(card: Card) -> bool:
    return True
