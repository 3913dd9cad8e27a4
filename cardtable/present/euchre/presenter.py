"""The table of Euchre, as one seat sees it."""

from functools import cached_property

from cardtable.play.update import Change
from cardtable.present.characters import Occasion
from cardtable.present.euchre.bidding import GO_UNDER, Bidding
from cardtable.present.euchre.details import EuchreDetails, NamePlate
from cardtable.present.euchre.look_back import LookBack
from cardtable.present.euchre.scoreboard import Scoreboard
from cardtable.present.euchre.talk import EuchreTalk
from cardtable.present.presenter import Presenter
from cardtable.present.scene import (
    GO_ON,
    Action,
    Button,
    Flourish,
    Message,
    Recap,
    Remark,
    Scene,
    Transition,
    Zone,
)
from cardtable.present.words import sentences, spaced
from cardtable.rules.cards import Card, Cards
from cardtable.rules.euchre.moves import (
    Alone,
    Call,
    Give,
    HandEnded,
    Order,
    Outcome,
    Pass,
    Under,
)
from cardtable.rules.euchre.public import TRICKS, EuchrePhase, EuchreTable, Trick
from cardtable.rules.euchre.trumps import in_order
from cardtable.rules.events import CardMoved, Event, Pile, Shuffled
from cardtable.rules.moves import Deal, Discard, Play

Phase = EuchrePhase
_BIDDING = (Phase.ORDER, Phase.CALL, Phase.ALONE, Phase.DISCARD)
_BEFORE_THE_PLAY = (*_BIDDING, Phase.MAKE_ROOM, Phase.GIVE)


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
        """Between hands it is the next dealer."""
        return None if self.is_over or (self.held and self.result) else self.table.turn

    @property
    def _dealer(self) -> int:
        """Of the hand that is being played, or talked over."""
        return self.result.dealer if self.result else self.table.dealer

    @cached_property
    def bidding(self) -> Bidding:
        return Bidding(self.words, self.update.view, self.legal)

    @cached_property
    def scoreboard(self) -> Scoreboard:
        return Scoreboard(self.words, self.names, self.update.view, self.you)

    @property
    def _holds_the_turned_card(self) -> bool:
        """A dealer who may discard it has it in hand while choosing."""
        table = self.table
        is_choosing = table.phase is Phase.DISCARD and self.update.view.seat == table.dealer
        return is_choosing and table.house.discard_turned

    @property
    def _turned_is_in_the_middle(self) -> bool:
        """Face up, that is."""
        table = self.table
        is_up = table.phase is Phase.ORDER or table.ordered or table.is_blind_call
        return is_up and table.phase in _BIDDING and not self._holds_the_turned_card

    @cached_property
    def _new_cards(self) -> Cards:
        """Those drawn in going under, until the bid; or a partner's, until the first card."""
        table, seat = self.table, self.update.view.seat
        moved = [each for each in self.this_deal if isinstance(each, CardMoved)]
        if table.phase is Phase.ORDER and seat == table.went_under == table.turn:
            return tuple(each.card for each in moved[-len(table.shown) :] if each.card)
        if table.tricks or seat in table.trick.seats:
            return ()
        return tuple(each.card for each in moved if each.card and each.receiver == seat)

    # The scene

    def lay_out(self) -> Scene:
        update, details = self.update, self._details()
        message = self._between_hands() if self.is_between_hands else self._in_hand(details)
        for each in details.players:
            tricks = self.tr("Tricks: {tricks}").format(tricks=each.tricks)
            each.spoken = sentences(self.tr("Dealer") * each.deals, tricks)
        is_dealing = update.change is Change.MOVED and self.latest(Shuffled) and self.is_live
        return Scene(
            kind=update.view.kind,
            revision=update.revision,
            name=self.tr("Euchre table"),
            zones=self._zones(),
            scores=self.scoreboard.scores,
            message=message,
            details=details,
            buttons=self._buttons(),
            dealer_place=self.place_of(self.table.dealer),
            help_page="euchre_family" if self.table.house.family_rules else "",
            selection=self.bidding.selection(),
            summary=self.scoreboard.summary() if self.is_over and self.is_between_hands else None,
            news=self._hint_in_full(),
            transition=Transition(0, meanwhile=self.table_words.dealing() if is_dealing else ""),
        )

    @cached_property
    def sides(self) -> list[int]:
        return self.scoreboard.sides

    def side_names(self) -> list[str]:
        return [self.scoreboard.results.team(side) for side in sorted(self.sides)]

    def _zones(self) -> list[Zone]:
        table, seats = self.table, self.by_place
        hands = [self._hand(seat) for seat in seats]
        trick = self.cards(self.trick.cards, Pile.TRICK)
        winner = self.held.winner(table.trump) if self.held and table.trump else None
        for each, seat in zip(trick, self.trick.seats, strict=True):
            each.place, each.is_outlined = self.place_of(seat), seat == winner
        is_up = self._turned_is_in_the_middle
        turned = (
            [table.turned] if is_up else [None] * (table.phase in _BIDDING and not table.ordered)
        )
        under = table.shown if table.phase in _BIDDING else ()
        kitty = self.update.piles[Pile.OUT] if self.update.sees_all else ()
        kitty = tuple(card for card in kitty if card not in under)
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
        if under and (shown := self.talk.gone_under(table)):
            zones.append(Zone("under", self.cards(under, Pile.OUT), label=shown.label))
        if table.tricks and table.trump:
            won = table.tricks[-2:-1] if self.held else table.tricks[-1:]
            for taken in won:
                place = self.place_of(taken.winner(table.trump))
                zones.append(Zone("away", self.cards(taken.cards, Pile.TRICK), place))
        return zones

    def _hand(self, seat: int) -> Zone:
        table, held, place = self.table, self.update.hands[seat], self.place_of(seat)
        if table.has_left(seat) and not self.update.sees_all:
            return Zone("away", self.cards([None] * len(held), Pile.HAND, seat), place)
        seen = tuple(filter(None, held))
        cards = self.cards(in_order(seen, table.trump) if seen else held, Pile.HAND, seat)
        if seat == self.seat and self._holds_the_turned_card:
            # It is not sorted in, since its place would tell the next person of the hand.
            cards += self.cards([table.turned], Pile.TURNED)
        if seat == self.seat and not table.has_left(seat):
            self.offer(cards, Play)
        for each in cards:
            each.is_dimmed |= table.has_left(seat)
            each.is_outlined = each.card in self._new_cards
            if each.can_be_chosen and each.card and table.phase in (Phase.DISCARD, Phase.MAKE_ROOM):
                each.move = str(Discard((each.card,)))
            elif each.can_be_chosen and each.card and table.phase is Phase.GIVE:
                each.move = str(Give(each.card))
        return Zone("hand", cards, place, self._hand_label(seat))

    def _hand_label(self, seat: int) -> str:
        theirs = self.tr("Hand of {name}").format(name=self.names[seat])
        return self.tr("Your hand") if seat == self.you else theirs

    def _buttons(self) -> list[Button]:
        can_deal = self.waits_to_go_on and not self.is_over
        deal = Action("move", str(Deal())) if self.legal else GO_ON
        buttons = [] if self.update.is_automatic else self.bidding.buttons()
        for each in buttons:
            each.is_starred = each.name == GO_UNDER and self._is_hinted_to_go_under
        if can_deal:
            buttons.append(Button("next", self._next_label(), deal))
        elif self.waits_to_go_on:
            buttons += self.ending_buttons(
                spaced(self.scoreboard.winners(), self.words.winnings(self.update.winnings))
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
        table, trump, board = self.table, self.table.trump, self.scoreboard
        match, result, house = self.update.match, self.result, table.house
        goal = board.goal(self.match_words.standing(match, self.sides) if match else "")
        progress = board.progress(is_scored=bool(result and result.scorers))
        led = self.trick.led(trump) if trump else None
        kitty = (house.pack - TRICKS * house.players) * (table.phase in _BEFORE_THE_PLAY)
        is_up = self._turned_is_in_the_middle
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
            trump_heading=self.talk.trump(table),
            trump_detail=self._maker(),
            points_spoken=sentences(
                *(f"{each.name}: {each.points}" for each in board.scores),
                goal,
                progress.text if progress else "",
            ),
            goal=goal,
            progress=progress,
            side_tricks=[table.tricks_of_side(side) for side in self.sides],
            shows_score_cards=self.preferences.score_cards and board.suits_score_cards,
            turned=None if is_up else self.talk.turned_card(table, self._dealer),
            gone_under=None if table.phase in _BIDDING else self.talk.gone_under(table),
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
            score_sheet=board.sheet(),
        )

    def _maker(self) -> str:
        table = self.table
        if table.maker is None:
            return ""
        if table.house.players == 3:
            return self.scoreboard.results.against_the_rest(table.maker)
        text = self.tr("Alone: {name}") if table.loners else self.tr("Maker: {name}")
        return text.format(name=self.names[table.maker])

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
            for seat in self.by_place
        ]

    # What is said

    def _in_hand(self, details: EuchreDetails) -> Message:
        table, legal = self.table, self.legal
        prompt = self.tr("Waiting for {name}…").format(name=self.names[table.turn])
        if self.held and table.trump:
            winner = self.held.winner(table.trump)
            details.players[self.place_of(winner)].message = self.tr("Took the trick")
            prompt = self.talk.took_the_trick(winner)
        if self.update.beat.is_claiming and self.you is not None:
            prompt = details.players[0].message = self.tr("The rest are yours.")
        elif legal and table.phase is not Phase.DEAL:
            instruction = self.talk.instruction(table, self.update.view.hand, legal)
            if self.update.lesson and table.phase is Phase.PLAY:
                instruction = self.tr("Your turn. Play the starred card.")
            details.players[0].message = instruction
            is_stuck = Pass() in legal and not any(isinstance(move, Order | Call) for move in legal)
            prompt = self.addressed(
                spaced(details.question, details.why_not * is_stuck, instruction)
            )
            keys = "" if self.update.is_automatic else self.bidding.keys()
            return Message(prompt=prompt, status=self._how_to_answer(), spoken=spaced(prompt, keys))
        return Message(prompt=prompt)

    def _how_to_answer(self) -> str:
        if self.update.is_automatic and not self.update.beat.lingers:
            return self.tr("This move will be made for you.")
        is_taught = bool(self.update.lesson)
        return self.bidding.keys() or self.table_words.choose_a_card(is_taught=is_taught)

    def _between_hands(self) -> Message:
        table, result, you = self.table, self.result, self.you
        board, results = self.scoreboard, self.scoreboard.results
        if result:
            message = Message(results.heading(result), results.story(result))
            message.is_warning = results.is_bad_news(result)
        else:
            message = board.opening(self.update.replay)
        message.is_grand = self._is_a_moment
        if self.is_over:
            winnings = self.words.winnings(self.update.winnings)
            return self.ending(board.verdict(), spaced(message.text, self.match_result(), winnings))
        message.prompt = self.tr("{name} is dealing…").format(name=self.names[table.dealer])
        if self.waits_to_go_on and self.is_live:
            message.status = self.table_words.choose(self._next_label())
            message.prompt = sentences(message.heading, message.status)
            message.spoken = message.status if result else ""  # the news had the heading
        elif table.dealer == you:
            message.prompt = self.table_words.dealing()
        return message

    def _next_label(self) -> str:
        if self.update.lesson and not self.result:
            return self.tr("Continue")
        is_to_deal = self.is_looking(self.table.dealer) or not self.result
        return self.tr("Deal") if is_to_deal else self.tr("Next Hand")

    def readings(self, scene: Scene) -> tuple[str, str, str, str]:
        hand = scene.zones[0].spoken or self.table_words.read(self._hand_label(self.seat), [])
        trump = self.talk.read_trump(scene, self.table, self._dealer)
        return hand, self.talk.read_trick(self.trick), trump, self.talk.read_score(scene)

    def standing(self, scene: Scene) -> list[str]:
        hand, trick, trump, _ = scene.readings
        if self.is_between_hands and self.result and not self.is_over:
            return [sentences(scene.message.heading, scene.message.text)]
        if self.is_between_hands or not self.table.turned:
            return []
        return [trump, hand * bool(self.update.view.hand), trick * bool(self.trick.cards)]

    def notes_on(self, card: Card) -> list[str]:
        trick, notes = self.trick, self.talk.standing_of(card, self.table.trump)
        if card in self._new_cards and card not in trick.cards:
            notes.append(self.tr("just received"))
        if card in trick.cards:
            notes.append(self.names[trick.seats[trick.cards.index(card)]])
        return notes

    def news_of(self, event: Event, scene: Scene) -> str:
        return self.talk.news_of(event, scene, self.update, self.scoreboard.results)

    def after_a_pause(self, scene: Scene, transition: Transition) -> None:
        transition.sounds["trick"] = 0
        if self.result and self.is_between_hands:
            scene.news.append(scene.details.points_spoken)
        if self._is_a_moment and self.result:
            is_happy = any(map(self.is_ours, self.result.scorers))
            transition.flourish = Flourish(0, is_happy=is_happy)

    @property
    def _is_a_moment(self) -> bool:
        return self.result is not None and self.result.outcome in (Outcome.MARCH, Outcome.EUCHRED)

    @property
    def _is_before_a_person_bids(self) -> bool:
        """A greeting makes way for the first question that anyone has to think about."""
        table, seats = self.table, len(self.names)
        if table.phase is not Phase.ORDER or table.went_under is not None:
            return table.phase is Phase.DEAL
        asked = range((table.turn - table.dealer - 1) % seats + 1)
        return all(self.is_computer((table.dealer + 1 + each) % seats) for each in asked)

    def remark(self) -> Remark | None:
        table, result, seats = self.table, self.result, range(len(self.names))
        if self.has_just_met and not result and self._is_before_a_person_bids:
            # A bubble at the top would cover cards. The first dealer varies, so the speaker does.
            beside = [seat for seat in seats if self.place_of(seat) in (1, len(seats) - 1)]
            return self.said_by_any(Occasion.GREETING, beside[::-1] if table.dealer > 1 else beside)
        if not result or result.maker is None or not self.is_between_hands or not self._is_a_moment:
            return None
        if result.outcome is Outcome.EUCHRED and self.is_computer(result.maker):
            return self.said_by_any(Occasion.RUEFUL, [result.maker])
        scorers = [seat for seat in seats if table.side_of(seat) in result.scorers]
        if result.outcome is Outcome.MARCH and not self.is_computer(result.maker):
            return self.said_by_any(Occasion.PRAISE, [s for s in seats if s not in scorers])
        return self.said_by_any(Occasion.PLEASED, scorers)

    def just_now(self) -> str:
        held, trump = self.held, self.table.trump
        return self.talk.took_the_trick(held.winner(trump)) if held and trump else ""

    def recap(self, dialog: str) -> Recap | None:
        if dialog == "last-trick" and self.table.tricks:
            return Recap(LookBack(self.words, self.names, self.table, ()).last_trick())
        if dialog == "tricks":
            return Recap(LookBack(self.words, self.names, self.table, ()).tricks())
        if dialog == "score-sheet":
            return self.scoreboard.narrow_sheet()
        return super().recap(dialog)

    def stage(self) -> str:
        return self.talk.stage(self.table)

    def outcome(self) -> str:
        result, board = self.result, self.scoreboard
        if not result:
            return ""
        points = board.results.points(result) if result.scorers else ""
        return sentences(board.results.heading(result), points, board.verdict() * self.is_over)

    @property
    def _is_hinted_to_go_under(self) -> bool:
        return any(isinstance(move, Under) for move in self.update.marked)

    def _hint_in_full(self) -> list[str]:
        """For a screen reader, since the hint's note has no room to name three cards."""
        if not self._is_hinted_to_go_under:
            return []
        return [sentences(self.words.move_in_words(self.update.marked[0]))]

    def hint(self) -> Message:
        hint, update = super().hint(), self.update
        if self._is_hinted_to_go_under:
            hint.heading = self.tr("Go under with the starred cards")
        if update.marked[1:] == (Alone(),):
            hint.heading = self.tr("{bid}, and go alone").format(bid=hint.heading)
            hint.text = self.words.explain(update.hint[1])
        return hint


PRESENTER = EuchrePresenter
