"""The table of Euchre, as one seat sees it."""

from functools import cached_property

from msgspec import Struct

from cardtable.play.update import Change
from cardtable.present.characters import Occasion
from cardtable.present.euchre.bidding import Bidding
from cardtable.present.euchre.talk import EuchreTalk
from cardtable.present.presenter import Presenter
from cardtable.present.scene import (
    GO_ON,
    Action,
    Button,
    Figures,
    Flourish,
    Message,
    Remark,
    Scene,
    Score,
    Transition,
    Zone,
)
from cardtable.present.words import sentences, spaced
from cardtable.rules.cards import Card, Rank
from cardtable.rules.euchre.moves import (
    Alone,
    Bid,
    Call,
    HandEnded,
    Order,
    Outcome,
    Pass,
    Together,
    TrickWon,
)
from cardtable.rules.euchre.public import EuchrePhase, EuchreTable, Trick, partner_of, side_of
from cardtable.rules.euchre.trumps import in_order, suit_of
from cardtable.rules.events import CardMoved, Event, Pile, Shuffled
from cardtable.rules.moves import Deal, Discard, Play

Phase = EuchrePhase
_BIDDING = (Phase.ORDER, Phase.CALL, Phase.ALONE, Phase.DISCARD)
_KITTY = 4
_SIX_AND_FOUR = 10


class NamePlate(Struct):
    """One seat's name plate."""

    name: str
    message: str
    tricks: int
    deals: bool
    is_awaited: bool
    spoken: str = ""  # all but the name and the message


class ScoreSheet(Struct):
    caption: str
    figures: Figures
    trumps: list[int]  # by row; 0 for none


class EuchreDetails(Struct, kw_only=True):
    players: list[NamePlate]  # by place
    labels: dict[str, str]
    trump: int  # a suit, or 0
    trump_heading: str
    trump_detail: str
    points_spoken: str
    goal: str
    side_tricks: list[int]  # in the order of the scores
    shows_score_cards: bool
    turned: Card | None  # once it has left the middle of the table
    turned_fate: str
    turned_spoken: str
    led: int
    led_name: str
    kitty_size: int
    kitty_spoken: str
    shows_ring: bool
    question: str
    why_not: str
    is_between_hands: bool
    score_sheet: ScoreSheet


class EuchrePresenter(Presenter):
    # The game as the table shows it just now, which may be a little behind the game itself

    @cached_property
    def table(self) -> EuchreTable:
        table = self.update.view.table
        assert isinstance(table, EuchreTable)
        return table

    @cached_property
    def talk(self) -> EuchreTalk:
        return EuchreTalk(self.words, self.names)

    @property
    def held(self) -> Trick | None:
        """A finished trick, until it has been read."""
        return self.table.tricks[-1] if self.update.beat.lingers else None

    @property
    def trick(self) -> Trick:
        return self.held or self.table.trick

    @cached_property
    def result(self) -> HandEnded | None:
        return next((event for event in self.this_deal if isinstance(event, HandEnded)), None)

    @property
    def is_between_hands(self) -> bool:
        return self.table.phase in (Phase.DEAL, Phase.OVER) and not self.held

    @property
    def waits_to_go_on(self) -> bool:
        is_waiting = self.update.can_go_on and not self.update.is_automatic
        return self.is_between_hands and (self.is_over or is_waiting)

    @property
    def awaited(self) -> int | None:
        if self.is_over or (self.held and self.result):
            return None
        return self.seat if self.waits_to_go_on and self.you is not None else self.table.turn

    @property
    def _dealer(self) -> int:
        """Of the hand that is being played, or talked over."""
        return self.result.dealer if self.result else self.table.dealer

    @cached_property
    def bidding(self) -> Bidding:
        return Bidding(self.words, self.update.view, self.legal)

    # The scene

    def lay_out(self) -> Scene:
        update, details = self.update, self._details()
        message = self._between_hands(details) if self.is_between_hands else self._in_hand(details)
        for each in details.players:
            tricks = self.tr("Tricks: {tricks}").format(tricks=each.tricks)
            each.spoken = sentences(self.tr("Dealer") * each.deals, tricks)
        is_dealing = update.change is Change.MOVED and self.latest(Shuffled) and self.is_live
        return Scene(
            kind=update.view.kind,
            revision=update.revision,
            name=self.tr("Euchre table"),
            zones=self._zones(),
            scores=self._scores,
            message=message,
            details=details,
            buttons=self._buttons(),
            dealer_place=self.place_of(self.table.dealer),
            summary=self._summary() if self.is_over and self.is_between_hands else None,
            transition=Transition(0, meanwhile=self.tr("Dealing…") if is_dealing else ""),
        )

    @cached_property
    def sides(self) -> list[int]:
        """The one person's side comes first."""
        return [1, 0] if self.you is not None and side_of(self.you) else [0, 1]

    @cached_property
    def _scores(self) -> list[Score]:
        return [
            Score(self.talk.team(side, self.you), self.table.scores[side]) for side in self.sides
        ]

    def side_names(self) -> list[str]:
        return [self.talk.team(side, self.you) for side in sorted(self.sides)]

    def _summary(self) -> Figures:
        return self.talk.summary(
            self.update.view.events, self.sides, [each.name for each in self._scores]
        )

    def _zones(self) -> list[Zone]:
        table, seats = self.table, sorted(range(len(self.names)), key=self.place_of)
        hands = [self._hand(seat) for seat in seats]
        trick = self.cards(self.trick.cards, Pile.TRICK)
        winner = self.held.winner(table.trump) if self.held and table.trump else None
        for each, seat in zip(trick, self.trick.seats, strict=True):
            each.place, each.is_outlined = self.place_of(seat), seat == winner
        is_up = table.phase is Phase.ORDER or table.ordered or table.is_blind_call
        turned = [table.turned if is_up else None] if table.phase in _BIDDING else []
        kitty = self.update.piles[Pile.OUT] if self.update.sees_all else ()
        zones = [
            hands[0],
            Zone("trick", trick, label=self.tr("Trick")),
            Zone(
                "turned",
                self.cards(turned, Pile.TURNED if is_up else Pile.OUT),
                label=self.tr("Turned card"),
            ),
            *hands[1:],
            Zone("kitty", self.cards(kitty, Pile.OUT), label=self.tr("Kitty")),
        ]
        if table.tricks and table.trump:
            won = table.tricks[-2:-1] if self.held else table.tricks[-1:]
            for taken in won:
                place = self.place_of(taken.winner(table.trump))
                zones.append(Zone("away", self.cards(taken.cards, Pile.TRICK), place))
        return zones

    def _hand(self, seat: int) -> Zone:
        table, held, place = self.table, self.update.hands[seat], self.place_of(seat)
        if table.sits_out(seat) and not self.update.sees_all:
            return Zone("away", self.cards([None] * len(held), Pile.HAND, seat), place)
        seen = tuple(filter(None, held))
        cards = self.cards(in_order(seen, table.trump) if seen else held, Pile.HAND, seat)
        if seat == self.seat and not table.sits_out(seat):
            self.offer(cards, Play)
        for each in cards:
            each.is_dimmed |= table.sits_out(seat)
            if each.can_be_chosen and each.card and table.phase is Phase.DISCARD:
                each.move = str(Discard((each.card,)))
        return Zone("hand", cards, place, self._hand_label(seat))

    def _hand_label(self, seat: int) -> str:
        theirs = self.tr("Hand of {name}").format(name=self.names[seat])
        return self.tr("Your hand") if seat == self.you else theirs

    def _buttons(self) -> list[Button]:
        can_deal = self.waits_to_go_on and not self.is_over
        deal = Action("move", str(Deal())) if self.legal else GO_ON
        buttons = [] if self.update.is_automatic else self.bidding.buttons()
        if can_deal:
            buttons.append(Button("next", self._next_label(), deal))
        elif self.waits_to_go_on:
            buttons += self.ending_buttons(
                spaced(self._winners, self.words.winnings(self.update.winnings))
            )
        if self.is_between_hands and self.result:
            buttons.append(
                Button(
                    "hands", self.tr("See the Hands"), Action("dialog", "hands"), "tool", key="V"
                )
            )
        return [
            *buttons,
            Button("deal", self.tr("&Deal"), deal, "command", can_deal),
            Button(
                "last-trick",
                self.tr("&Last Trick"),
                Action("dialog", "last-trick"),
                "command",
                bool(self.table.tricks),
            ),
            Button(
                "score-sheet", self.tr("&Score Sheet"), Action("dialog", "score-sheet"), "command"
            ),
        ]

    def _details(self) -> EuchreDetails:
        table, trump = self.table, self.table.trump
        heading = self.tr("No trump yet")
        detail, goal = "", self.tr("Game to {points}").format(points=table.house.target)
        if match := self.update.match:
            goal = self.tr("To {points}. {match}").format(
                points=table.house.target, match=self.match_words.standing(match, self.sides)
            )
        is_gone = table.phase is not Phase.ORDER and not table.is_blind_call
        is_gone &= not table.ordered or table.phase not in _BIDDING
        turned, fate = table.turned if is_gone else None, self.talk.turned_card(table, self._dealer)
        if trump and table.maker is not None:
            heading = self.tr("{suit} are trump").format(suit=self.talk.suit(trump))
            detail = self.tr("Alone: {name}") if table.loners else self.tr("Maker: {name}")
            detail = detail.format(name=self.names[table.maker])
        led = self.trick.led(trump) if trump else None
        kitty = _KITTY * (table.phase in _BIDDING)
        return EuchreDetails(
            players=self._players(),
            labels={
                "tricks": self.tr("Tricks"),
                "points": self.tr("Points"),
                "dealer": self.tr("Dealer"),
                "led": self.tr("Suit led"),
                "kitty": self.tr("Kitty"),
            },
            trump=trump or 0,
            trump_heading=heading,
            trump_detail=detail,
            points_spoken=sentences(
                *(f"{each.name}: {each.points}" for each in self._scores), goal
            ),
            goal=goal,
            side_tricks=[table.tricks_of_side(side) for side in self.sides],
            shows_score_cards=self.preferences.score_cards and table.house.target <= _SIX_AND_FOUR,
            turned=turned,
            turned_fate=fate,
            turned_spoken=self.words.said_by(fate, self.words.card_name(turned)) if turned else "",
            led=led or 0,
            led_name=self.talk.suit(led) if led else "",
            kitty_size=kitty,
            kitty_spoken=self.table_words.deck(kitty),
            shows_ring=bool(self.held) or table.phase is Phase.PLAY,
            question=self.talk.question(table)
            if self.legal and not self.update.is_automatic
            else "",
            why_not=self.bidding.why_not(),
            is_between_hands=self.is_between_hands,
            score_sheet=self._score_sheet(),
        )

    def _players(self) -> list[NamePlate]:
        table, said = self.table, self.talk.last_words(self.table, self.this_deal)
        return [
            NamePlate(
                self.names[seat],
                said[seat],
                table.tricks_of(seat),
                seat == self._dealer,
                seat == self.awaited,
            )
            for seat in sorted(range(len(self.names)), key=self.place_of)
        ]

    def _score_sheet(self) -> ScoreSheet:
        us, them = (each.name for each in self._scores)
        caption = self.tr("Us: {us}. Them: {them}. Game to {points}.")
        teams = [self.tr("Us"), self.tr("Them")]
        if self.you is None:
            caption, teams = self.tr("Game to {points}"), [us, them]
        lines = [event for event in self.update.view.events if isinstance(event, HandEnded)]
        return ScoreSheet(
            caption.format(us=us, them=them, points=self.table.house.target),
            Figures(
                [self.tr("Dealer"), self.tr("Maker"), self.tr("Trump"), self.tr("Result"), *teams],
                [self.talk.sheet_row(line, self.sides) for line in lines],
            ),
            [line.trump or 0 for line in lines],
        )

    # What is said

    def _in_hand(self, details: EuchreDetails) -> Message:
        table, legal = self.table, self.legal
        prompt = self.tr("Waiting for {name}…").format(name=self.names[table.turn])
        if self.held and table.trump:
            winner = self.held.winner(table.trump)
            details.players[self.place_of(winner)].message = self.tr("Took the trick")
            prompt = self._took_the_trick(winner)
        if self.update.beat.is_claiming and self.you is not None:
            prompt = details.players[0].message = self.tr("The rest are yours.")
        elif legal and table.phase is not Phase.DEAL:
            instruction = details.players[0].message = self.talk.instruction(
                table, self.update.view.hand, legal
            )
            is_stuck = Pass() in legal and not any(isinstance(move, Order | Call) for move in legal)
            prompt = self.addressed(
                spaced(details.question, details.why_not * is_stuck, instruction)
            )
            return Message(prompt=prompt, status=self._how_to_answer())
        return Message(prompt=prompt)

    def _how_to_answer(self) -> str:
        if self.update.is_automatic:
            return self.tr("This move will be made for you.")
        return self.bidding.keys() or self.table_words.choose_a_card()

    def _between_hands(self, details: EuchreDetails) -> Message:
        table, result, you = self.table, self.result, self.you
        if result:
            message = Message(*self.talk.result(result, you))
            is_stopped = result.outcome is Outcome.MADE and bool(result.loners)
            message.is_warning = (
                you is not None and result.side == 1 - side_of(you) and not is_stopped
            )
        else:
            text = self.tr("{one} play against {other}. First deal: {dealer}.")
            if you is not None:
                text = self.tr("Your partner is {partner}. First deal: {dealer}.")
            one, other = (each.name for each in self._scores)
            partner, dealer = self.names[partner_of(you or 0)], self.names[table.dealer]
            message = Message(
                self.tr("Euchre, to {points} points").format(points=table.house.target),
                text.format(one=one, other=other, partner=partner, dealer=dealer),
            )
        message.is_grand = self._is_a_moment
        if self.is_over:
            heading = self._winners
            if you is not None:
                heading = self.words.verdict(None, self.update.scores, self.update.sides[you])
            winnings = self.words.winnings(self.update.winnings)
            return self.ending(heading, spaced(message.text, self.match_result(), winnings))
        message.prompt = self.tr("{name} is dealing…").format(name=self.names[table.dealer])
        if self.waits_to_go_on and self.is_live:
            message.status = self.table_words.choose(self._next_label())
            message.prompt = sentences(message.heading, message.status)
        elif table.dealer == you:
            message.prompt = self.tr("Dealing…")
        return message

    def _next_label(self) -> str:
        return self.tr("Next Hand") if self.is_computer(self.table.dealer) else self.tr("Deal")

    @property
    def _winners(self) -> str:
        winner = self.update.winner
        return "" if winner is None else self.talk.winners(winner, self.update.scores, self.you)

    def _took_the_trick(self, seat: int) -> str:
        return self.tr("{name} took the trick.").format(name=self.names[seat])

    def readings(self, scene: Scene) -> tuple[str, str, str, str]:
        hand, _, turned, *_ = scene.zones
        details, played = scene.details, zip(*self.trick, strict=True)
        trick = sentences(
            *(f"{self.names[seat]}: {self.words.card_name(card)}" for seat, card in played)
        )
        return (
            hand.spoken or self.table_words.read(self._hand_label(self.seat), []),
            trick or self.tr("No card has been played to this trick."),
            sentences(
                details.trump_heading,
                turned.spoken if turned.cards else details.trump_detail,
                details.turned_spoken,
            ),
            details.points_spoken,
        )

    def notes_on(self, card: Card) -> list[str]:
        trump, trick, notes = self.table.trump, self.trick, []
        if trump and card.rank is Rank.JACK and suit_of(card, trump) is trump:
            notes = [self.tr("right bower") if card.suit is trump else self.tr("left bower")]
        elif trump and suit_of(card, trump) is trump:
            notes = [self.tr("trump")]
        if card in trick.cards:
            notes.append(self.names[trick.seats[trick.cards.index(card)]])
        return notes

    def news_of(self, event: Event, scene: Scene) -> str:
        match event:
            case Shuffled() if self.update.view.hand:
                return scene.readings[0]
            case Bid(seat, move) if seat != self.you and move != Together():
                return sentences(f"{self.names[seat]}: {self.words.move_in_words(move)}")
            case CardMoved(card, Pile.HAND, Pile.TRICK, seat) if card and seat != self.you:
                return sentences(f"{self.names[seat]}: {self.words.card_name(card)}")
            case CardMoved(card, Pile.DECK, Pile.TURNED, seat) if card:
                text = self.tr("Dealer: {name}. The {card} is turned up.")
                return text.format(name=self.names[seat], card=self.words.card_name(card))
            case TrickWon(seat):
                return self._took_the_trick(seat)
            case HandEnded():
                return sentences(*self.talk.result(event, self.you))
        return ""

    def after_a_pause(self, scene: Scene, transition: Transition) -> None:
        transition.sounds["trick"] = 0
        if self._is_a_moment and self.result:
            transition.flourish = Flourish(0, is_happy=self.is_ours(self.result.side))

    @property
    def _is_a_moment(self) -> bool:
        return self.result is not None and self.result.outcome in (Outcome.MARCH, Outcome.EUCHRED)

    def remark(self) -> Remark | None:
        result, seats = self.result, range(len(self.names))
        if self.has_just_met and not result and self.table.phase in (Phase.DEAL, Phase.ORDER):
            # A bubble at the top would cover cards. The first dealer varies, so the speaker does.
            beside = [seat for seat in seats if self.place_of(seat) % 2]
            return self.said_by_any(
                Occasion.GREETING, beside[::-1] if self.table.dealer > 1 else beside
            )
        if not result or result.maker is None or not self.is_between_hands or not self._is_a_moment:
            return None
        if result.outcome is Outcome.EUCHRED and self.is_computer(result.maker):
            return self.said_by_any(Occasion.RUEFUL, [result.maker])
        if result.outcome is Outcome.MARCH and not self.is_computer(result.maker):
            return self.said_by_any(
                Occasion.PRAISE, [seat for seat in seats if side_of(seat) != result.side]
            )
        return self.said_by_any(
            Occasion.PLEASED, [seat for seat in seats if side_of(seat) == result.side]
        )

    def just_now(self) -> str:
        held, trump = self.held, self.table.trump
        return self._took_the_trick(held.winner(trump)) if held and trump else ""

    def stage(self) -> str:
        tricks = len(self.table.tricks) + bool(self.table.trick.cards)
        return (
            self.tr("Deal {number}, the bidding"),
            self.tr("Deal {number}, first trick"),
            self.tr("Deal {number}, second trick"),
            self.tr("Deal {number}, third trick"),
            self.tr("Deal {number}, fourth trick"),
            self.tr("Deal {number}, last trick"),
        )[tricks]

    def hint(self) -> Message:
        hint, update = super().hint(), self.update
        if update.marked[0] == Order() and self.table.turn == self.table.dealer:
            hint.heading = self.tr("Pick it up")
        if update.marked[1:] == (Alone(),):
            hint.heading = self.tr("{bid}, and go alone").format(bid=hint.heading)
            hint.text = self.words.explain(update.hint[1])
        return hint


PRESENTER = EuchrePresenter
