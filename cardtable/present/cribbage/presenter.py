"""The table of cribbage, as one seat sees it."""

from functools import cached_property

from cardtable.play.timing import FLIGHT, LEAP
from cardtable.play.update import Change
from cardtable.present.characters import Occasion
from cardtable.present.cribbage.counting import CHOOSE
from cardtable.present.cribbage.details import CribbageDetails, SeatLabel
from cardtable.present.cribbage.moment import CribbageMoment
from cardtable.present.scene import (
    GO_ON,
    Action,
    Button,
    CountLine,
    Flourish,
    Message,
    Recap,
    Remark,
    Scene,
    Score,
    TrackMark,
    Transition,
    Zone,
)
from cardtable.present.words import capitalised, sentences, spaced
from cardtable.rules.cards import DECK, Card, Cards, without
from cardtable.rules.cribbage.counting import PERFECT, calls_of
from cardtable.rules.cribbage.match import NINE_GAMES, CribbageMatch
from cardtable.rules.cribbage.pegging import Called, Go, count_of
from cardtable.rules.cribbage.public import SKUNK_LINES, CribbagePhase
from cardtable.rules.cribbage.show import Counted, Heels, Muggins, ThreeForLast
from cardtable.rules.events import CardMoved, Event, Pile, PointsScored, Shuffled
from cardtable.rules.moves import Deal, Play, cards_of

Phase = CribbagePhase
# Counts that are worth a remark.
_BIG_COUNT, _BIG_WITH_THREE = 12, 8


class CribbagePresenter(CribbageMoment):
    # The scene

    def lay_out(self) -> Scene:
        update, table = self.update, self.table
        titles = (self.tr("Skunk"), self.tr("Double skunk"))
        marks = [TrackMark(*each) for each in zip(SKUNK_LINES[table.target], titles, strict=False)]
        message, buttons = self._next_step()
        details, zones = self._details(), self._zones()
        if self.counted or self.counts_aloud:
            self._show_count(message, details)
        elif self.narration and not self.is_over:
            message = Message(self._last_said() or self.narration.heading, self.narration.text)
        family_page = "five_card" if self.variant.five_card else "three_and_four"
        deal = self._deal() if table.phase is Phase.DEAL and self.is_live else None
        to_the_crib = self.tr("To the &Crib")
        commands = self.commands(deal, CHOOSE if self.must_discard else None, to_the_crib)
        if update.beat.is_opening:
            commands = self.commands(None, GO_ON)
            commands[1].becomes = to_the_crib
        has_a_show = any(isinstance(event, Counted) for event in reversed(update.view.events))
        show = Button(
            "last-show",
            self.tr("&Last Count"),
            Action("dialog", "last-show"),
            "command",
            has_a_show,
        )
        is_asked = self.must_count and self.in_show and not self.preferences.auto_count
        return Scene(
            kind=update.view.kind,
            revision=update.revision,
            name=self.tr("Cribbage table"),
            zones=zones,
            scores=list(map(Score, self.side_names(), update.scores)),
            message=message,
            details=details,
            buttons=[*buttons, *commands, show],
            track=self.track(table.target, marks),
            takes_a_number="peg" * (self.must_count and not self.preferences.auto_count),
            selection=self.selection(zones[0], self._discard),
            summary=self.talk.summary(update.view.events, update.scores) if self.is_over else None,
            dealer_place=self.place_of(self.dealer),
            help_page="" if self.variant.is_standard else family_page,
            transition=Transition(
                0,
                flourish=self._flourish() if update.change is Change.MOVED else None,
                opens="peg" if is_asked and update.change in (Change.MOVED, Change.WENT_ON) else "",
            ),
        )

    def _details(self) -> CribbageDetails:
        update, table, match = self.update, self.table, self.update.match
        goal, standing = self.tr("Game to {target}").format(target=table.target), ""
        if match:
            goal = self.tr("Game {number}, match to {length}")
            if match.length == NINE_GAMES:
                goal = self.tr("Game {number} of nine")
            goal = goal.format(number=len(match.results) + (not self.is_over), length=match.length)
            standing = self.match_words.standing(match, self.sides)
        rule = self.tr("Muggins") * table.muggins or self.tr("Five-card") * table.variant.five_card
        standing = " · ".join(filter(None, [standing, rule]))
        scores = map("{}: {}".format, self.side_names(), update.scores)
        variant = self.variant
        deck_size = len(DECK) - variant.players * variant.dealt - variant.from_the_deck
        count, earlier = count_of(self.pile), []
        if self.in_play and not self.is_over:
            earlier = [words for words, scored in self._said[:-1] if scored][-2:]
        elif table.phase is Phase.DISCARD or (self.in_show and not self.counts_aloud):
            earlier = self.talk.last_counts(
                update.view.events,
                is_this_deal=self.in_show,
                show_missed=self.preferences.show_count,
            )
        return CribbageDetails(
            goal=goal,
            match=standing,
            scores_spoken=sentences(*scores, goal, standing),
            starter_caption=self.tr("Starter") if table.starter else "",
            deck_size=deck_size,
            deck_spoken=self.table_words.deck(deck_size),
            crib_caption="" if update.beat.is_opening else self.talk.under_the_crib(self.dealer),
            counting_caption=self.talk.whose(*self.laid_out) if self.laid_out else "",
            count=count if self.in_play else None,
            count_label=self.tr("Count"),
            count_spoken=self.tr("The count is {count}.").format(count=count),
            earlier=earlier,
            pegged=self._pegged(),
            lines=[],
            room_for=0,
            claim=self.claim(),
            awaited_place=None if self._awaited is None else self.place_of(self._awaited),
            is_shared_table=self._is_shared_table,
            seats=[] if self.is_for_two else [*map(self._seat_label, self.by_place)],
        )

    def _pegged(self) -> list[tuple[str, int]]:
        """A count is soon over, and the peg dialog covers the words, so its hand keeps a label."""
        said = self.talk.pegged_for_hands(self.this_deal) if self.laid_out else {}
        return [
            (said.get(seat, "") * (self.laid_out != (Pile.HAND, seat)), self.table.side_of(seat))
            for seat in self.by_place
        ]

    @property
    def _is_shared_table(self) -> bool:
        return self.is_live and self.you is None and not self.update.is_passed_round

    @property
    def _awaited(self) -> int | None:
        if self.laid_out:
            return self.laid_out[1]
        beat = self.update.beat
        return None if beat.is_opening or beat.lingers else self.update.to_move

    def _seat_label(self, seat: int) -> SeatLabel:
        table, beat = self.table, self.update.beat
        badge = self.tr("Dealer") if seat == self.dealer and not beat.is_opening else ""
        is_partner = seat != self.seat and table.side_of(seat) == table.side_of(self.seat)
        partner = self.tr("Partner") * is_partner
        go = self.tr("“Go”") * (seat in table.gone)
        spoken = ", ".join(filter(None, [partner, badge, go]))
        return SeatLabel(table.side_of(seat), badge, go or partner, seat == self._awaited, spoken)

    def _zones(self) -> list[Zone]:
        table, hands = self.table, [*map(self._hand, self.by_place)]
        is_waiting = self.update.beat.lingers and self.laid_out != (Pile.CRIB, self.dealer)
        held = table.crib if table.crib and not is_waiting else self.update.piles[Pile.CRIB]
        label = self.talk.whose(Pile.CRIB, self.dealer)
        crib = Zone("crib", self.cards(held, Pile.CRIB), self.place_of(self.dealer), label)
        middle, *spent = self._played()
        if self.laid_out:
            pile, seat = self.laid_out
            taken = crib if pile is Pile.CRIB else hands[self.place_of(seat)]
            middle = Zone("counting", taken.cards, label=taken.label)
            taken.cards = []
        unturned = [card for card in self.update.piles[Pile.TURNED] if card]
        starter = self.cards([table.starter] if table.starter else unturned, Pile.TURNED)
        called = self.calls[-1].cards if self.counts_aloud and self.calls else ()
        for each in (*middle.cards, *starter):
            each.is_outlined = each.card in called
            each.is_dimmed |= each.card in unturned
        return [
            hands[0],
            middle,
            Zone("starter", starter, label=self.tr("Starter")),
            *hands[1:],
            crib,
            *spent,
        ]

    def _hand(self, seat: int) -> Zone:
        table, held = self.table, self.update.hands[seat]
        if table.shown:
            held = without(table.shown[seat], table.played_by(seat) if self.in_play else ())
        cards = self.cards(held, Pile.HAND, seat)
        if table.phase is Phase.DEAL and table.cut and not self.update.beat.is_opening:
            cards = self.cards([table.cut[seat]], Pile.HAND, seat)
            cards[0].is_outlined = seat == self.dealer
        elif seat == self.seat and table.phase is Phase.PLAY:
            self.offer(cards, Play)
        elif seat == self.seat and self._has_yet_to_discard(seat):
            self.offer(cards)
        for each in cards if seat == self.seat and self.update.chosen_early else ():
            each.is_dimmed = each.card in self._chosen_early
        return Zone("hand", cards, self.place_of(seat), self.talk.whose(Pile.HAND, seat))

    def _has_yet_to_discard(self, seat: int) -> bool:
        is_whole = len(self.update.hands[seat]) == self.variant.dealt
        return self.table.phase is Phase.DISCARD and is_whole and not self._chosen_early

    @property
    def _chosen_early(self) -> Cards:
        return cards_of(self.update.chosen_early) if self.update.chosen_early else ()

    def _played(self) -> list[Zone]:
        """The middle. With more than two, a count's cards go back to their seats once it ends."""
        cards = self.cards(self.table.played, Pile.PLAY)
        for each, seat in zip(cards, self.table.players, strict=True):
            each.place, each.is_dimmed = self.place_of(seat), each.card not in self.pile
        middle = Zone("play", cards if self.in_play else [], label=self.tr("Played"))
        if self.is_for_two:
            return [middle]
        spent = [each for each in middle.cards if each.is_dimmed]
        middle.cards = [each for each in middle.cards if not each.is_dimmed]
        label = self.tr("Played earlier")
        return [
            middle,
            *(
                Zone("spent", [each for each in spent if each.place == place], place, label)
                for place in range(len(self.names))
            ),
        ]

    def notes_on(self, card: Card) -> list[str]:
        is_needed = self.in_play and not self.is_for_two and card in self.table.played
        return [self._player_of(card)] if is_needed else []

    def _player_of(self, card: Card) -> str:
        return self.names[self.table.players[self.table.played.index(card)]]

    def _flourish(self) -> Flourish | None:
        table, is_won = self.table, self.is_ours(self.update.winner)
        concerned = (side for side in self.sides if is_won or self.is_ours(side))
        if self.is_over and any(map(table.skunks_of, concerned)):
            return Flourish(LEAP, is_happy=is_won)
        if self.counted and self.counted.count.total == PERFECT:
            return Flourish(0, is_happy=True)
        return None

    def remark(self) -> Remark | None:
        if not self.counted:
            return (
                self.said_by_any(Occasion.GREETING)
                if self.has_just_met and not self.table.starter
                else None
            )
        seat, total = self.counted.seat, self.counted.count.total
        has_three = self.variant.five_card and self.counted.pile is Pile.HAND
        if total >= (_BIG_WITH_THREE if has_three else _BIG_COUNT):
            return self.said_by_any(Occasion.PLEASED, [seat]) or self.said_by_any(Occasion.PRAISE)
        # A quarter of all hands of three count nothing, which is too often to speak of.
        return None if total or has_three else self.said_by_any(Occasion.RUEFUL, [seat])

    def recap(self, dialog: str) -> Recap | None:
        if dialog == "last-show":
            return Recap(self.talk.last_show(self.update.view.events))
        return super().recap(dialog)

    def stage(self) -> str:
        if self.in_play:
            return self.tr("Deal {number}, the play")
        is_early = self.table.phase is Phase.DISCARD
        return (
            self.tr("Deal {number}, the discard")
            if is_early
            else self.tr("Deal {number}, the show")
        )

    def outcome(self) -> str:
        winner = self.update.winner
        return "" if winner is None else self.talk.verdict(self.update.scores, winner)

    def readings(self, scene: Scene) -> tuple[str, str, str, str]:
        hand, middle, starter, *_ = scene.zones
        count = scene.details.count_spoken if self.in_play else ""
        played, whose_crib = middle.spoken, ""
        if not self.is_for_two:
            whose_crib = scene.details.crib_caption and self.talk.whose(Pile.CRIB, self.dealer)
            if self.in_play and self.pile:
                names = map(self._player_of, self.pile)
                cards = map(self.words.card_name, self.pile)
                played = sentences(middle.label, *map(self.words.said_by, names, cards))
        return (
            middle.spoken if self.laid_out == (Pile.HAND, self.seat) else hand.spoken,
            sentences(played, count),
            sentences(starter.spoken, whose_crib),
            scene.details.scores_spoken,
        )

    def news_of(self, event: Event, scene: Scene) -> str:
        match event:
            case CardMoved(card, target=Pile.PLAY, seat=seat) if card and seat != self.you:
                text = self.tr("{name} plays the {card}.")
                return text.format(name=self.names[seat], card=self.words.card_name(card))
            case CardMoved(card, Pile.HAND, Pile.HAND, seat) if card and seat != self.you:
                text = self.tr("{name} turns up the {card}.")
                return text.format(name=self.names[seat], card=self.words.card_name(card))
            case Called():
                return self._last_said()
            case Go() if not self.is_for_two and scene.message.prompt.endswith("…"):
                return self._goes()  # a prompt to wait is not read out
            case ThreeForLast(seat):
                return self.talk.three_for_last(seat)
            case Counted() if event.missed or not event.count.total or self.latest(Muggins):
                result = self._count_result(event, show_count=self.preferences.show_count)
                return sentences(*dict.fromkeys([super().news_of(event, scene), result]))
            case Shuffled():
                hand = scene.readings[0] if self.update.view.hand else ""
                return sentences(self.talk.whose(Pile.CRIB, self.dealer), hand)
        return super().news_of(event, scene)

    def after_a_pause(self, scene: Scene, transition: Transition) -> None:
        if self.table.phase is Phase.DEAL:
            transition.sounds["card"] = FLIGHT / 2
            scene.news.append(sentences(scene.message.heading, scene.message.text))
        elif self.update.beat.calls_made:
            transition.is_far = False
        elif self.laid_out:
            _, counted, starter, *_ = scene.zones
            scene.news.append(spaced(counted.spoken, starter.spoken * self.must_count))

    # What is said

    def _next_step(self) -> tuple[Message, list[Button]]:
        if self.is_over:
            return self._ending(), self.ending_buttons()
        if self.counted or (self.counts_aloud and not self.update.is_automatic):
            return self._go_on(Message())
        if self.in_play:
            return self._play(), []
        if self.update.beat.is_opening:
            message = self.talk.cut_for_deal()
            if self.update.is_automatic:
                message.prompt = message.status = self.table_words.dealing()
            return message, [Button("next", self.tr("Cut"), GO_ON)]
        if self.table.phase is Phase.DEAL:
            return self._go_on(self.talk.first_deal(self.table))
        if self.table.phase is not Phase.DISCARD:
            return self._show()
        if self.update.view.hand and self._has_yet_to_discard(self.seat):
            return self._discard(0), [
                Button("next", self.talk.to_the_crib(self.dealer, self.seat), CHOOSE)
            ]
        message = self.talk.discarding(self.table.turn)
        if self._chosen_early:
            message.heading = self.tr("Your choice for the crib is made")
        message.text = spaced(message.text, self._three_for_last())
        return message, []

    def _three_for_last(self) -> str:
        found = (each for each in self.this_deal if isinstance(each, ThreeForLast))
        return spaced(*(self.talk.three_for_last(each.seat) for each in found))

    def _deal(self) -> Action:
        return Action("move", str(Deal())) if self.legal else GO_ON

    def _go_on(self, message: Message) -> tuple[Message, list[Button]]:
        """What has just happened is on the table. Unless the game goes on by itself, it waits."""
        is_to_deal = self.table.phase is Phase.DEAL
        if self.update.is_automatic:
            dealing = self.tr("{name} is about to deal…").format(name=self.names[self.table.dealer])
            message.prompt = dealing if is_to_deal else self.tr("Counting the hands…")
            return message, []
        if is_to_deal and self.is_looking(self.table.dealer):
            message.prompt = self.tr("Deal the cards (Enter).")
            return message, [Button("next", self.tr("Deal"), self._deal())]
        message.prompt = self.tr("Check the count, then Continue (Enter).")
        if not (self.counted or self.counts_aloud):
            message.prompt = self.table_words.choose(self.tr("Continue"))
        return message, [Button("next", self.tr("Continue"), GO_ON)]

    def _discard(self, selected: int) -> Message:
        message = self.talk.discard(self.dealer, self.seat, selected)
        message.heading = self.addressed(message.heading)
        message.text = spaced(message.text, self._three_for_last())
        message.prompt = (
            sentences(message.heading, message.status) if not selected else message.status
        )
        return message

    @cached_property
    def _said(self) -> list[tuple[str, bool]]:
        return self.talk.said_in_the_play(self.this_deal)

    def _last_said(self) -> str:
        """What the last move brought, if it was the cut or a card of the play."""
        return self._said[-1][0] if self.latest(Heels) or self.latest(Called) else ""

    def _play(self) -> Message:
        text, status = "", self.tr("{name} is playing…").format(name=self.names[self.table.turn])
        if self.update.beat.lingers:
            status = self.tr("No more cards can go on this count.")
            if self.variant.five_card and len(self.table.played) < sum(map(len, self.table.shown)):
                text = self.tr("The play is over. The cards left still count in the show.")
        elif self.legal:
            text = self.tr("Your turn.") if self.pile else self.tr("Your lead.")
            if self.you is None:
                text = self.tr("{name}, it is your turn.").format(name=self.names[self.seat])
            status = self.table_words.choose_a_card(is_taught=bool(self.update.lesson))
        elif self._is_shared_table and not self.is_computer(self.table.turn):
            text = self.tr("{name}, it is your turn.").format(name=self.names[self.table.turn])
        if self.pile:  # once a new count begins, any card fits again
            text = spaced(self._goes(), text)
        return Message(
            self._last_said() or self.tr("The play"), text, spaced(text, status), status=status
        )

    def _goes(self) -> str:
        seats = [each.seat for each in self.update.latest if isinstance(each, Go)]
        return self.talk.go(seats, must_lead=any(isinstance(move, Play) for move in self.legal))

    def _show(self) -> tuple[Message, list[Button]]:
        if self.counts_aloud or not self.legal:
            waiting = self.tr("Counting the hands…")
            if self.is_live and not self.counts_aloud:
                waiting = self.tr("{name} is counting…").format(name=self.names[self.table.turn])
            is_said = self.is_live and not self.counts_aloud
            return Message(waiting * is_said, prompt=waiting), []
        is_crib = self.table.phase is Phase.CRIB
        message, button = self.counting_step(is_crib=is_crib)
        message.heading = self.addressed(message.heading)
        return message, [button]

    def _show_count(self, message: Message, details: CribbageDetails) -> None:
        """The calls made so far. A person's own may be left out."""
        counted = self.counted
        if self.is_over:
            return
        count = counted.count if counted else self.table.true_count
        is_own = counted and not self.is_computer(counted.seat) and not self.preferences.auto_count
        is_shown = self.preferences.show_count or not is_own
        if is_shown:
            said = zip(self.calls, self.count_words.phrases(count), strict=False)
            details.lines = [
                CountLine(f"{capitalised(text)} (+{call.points})", call.cards)
                for call, text in said
            ]
            details.room_for = len(calls_of(count))
        if counted:
            message.text = self._count_result(counted, show_count=is_shown)
            message.is_warning = counted.claimed != count.total and (is_shown or self.table.muggins)
            if count.total == PERFECT:
                message.heading, message.is_grand = self.count_words.perfect(), True

    def _count_result(self, counted: Counted, *, show_count: bool = True) -> str:
        if muggins := self.latest(Muggins):
            return self.talk.muggins(counted, muggins)
        if not counted.count.total and show_count:
            return self.count_words.nothing_to_count()
        return self.talk.pegged(counted, show_missed=show_count)

    def _ending(self) -> Message:
        update, winner = self.update, self.update.winner
        assert winner is not None
        verdict = self.talk.verdict(update.scores, winner)
        skunk, other_skunk = self.talk.skunks(winner, [*map(self.table.skunks_of, self.sides)])
        text = sentences(
            self._winning_points(),
            verdict if skunk else "",
            other_skunk,
            self.match_result(),
            self._tie_break(),
            self.words.winnings(update.winnings),
        )
        return self.ending(skunk or verdict, text)

    def _winning_points(self) -> str:
        counted, scored = self.counted, self.latest(PointsScored)
        if not (counted and scored):
            return self._last_said()
        if self.latest(Muggins):
            return self._count_result(counted)
        return self.talk.pegged_out(counted, self.table.target - scored.total + scored.points)

    def _tie_break(self) -> str:
        match = self.update.match
        if not isinstance(match, CribbageMatch) or match.winner is None:
            return ""
        best, second, *_ = sorted(zip(match.points, match.holes, strict=True), reverse=True)
        text = self.tr("The points pegged over all the games decide it, by {spread}.")
        return text.format(spread=best[1] - second[1]) if best[0] == second[0] else ""


PRESENTER = CribbagePresenter
