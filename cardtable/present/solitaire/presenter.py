"""The table of solitaire cribbage."""

from functools import cached_property

from msgspec import Struct

from cardtable.play.update import Change
from cardtable.present.cribbage.counting import CHOOSE, Claim, CountingPresenter
from cardtable.present.scene import (
    Action,
    Button,
    CountLine,
    Flourish,
    Message,
    Scene,
    Score,
    TrackMark,
    Transition,
    Zone,
)
from cardtable.present.solitaire.medal_words import MedalWords
from cardtable.present.words import sentences, spaced
from cardtable.rules.cards import Cards
from cardtable.rules.cribbage.counting import PERFECT, Count, calls_of
from cardtable.rules.cribbage.medals import Medal, medal_for
from cardtable.rules.cribbage.show import Counted, Heels
from cardtable.rules.cribbage.solitaire import ROUNDS, TARGET, SolitairePhase, SolitaireTable
from cardtable.rules.events import CardMoved, Event, Pile
from cardtable.rules.moves import Deal

Phase = SolitairePhase
_DEAL = Action("move", str(Deal()))


class PileCaption(Struct):
    text: str
    is_active: bool


class SolitaireDetails(Struct, kw_only=True):
    goal: str
    round: str
    cards_left: str
    score_spoken: str
    deck_size: int
    deck_spoken: str
    captions: dict[str, PileCaption]  # of the hand, the crib and the deck, where they have a place
    is_last_hand: bool
    is_crib_open: bool
    count: Message | None  # it takes the place of the table's own words
    lines: list[CountLine]
    verdict: Message | None
    medal: TrackMark | None
    par: Message | None
    claim: Claim | None


class SolitairePresenter(CountingPresenter):
    USUAL_CLAIM = 0

    @cached_property
    def table(self) -> SolitaireTable:
        table = self.update.view.table
        assert isinstance(table, SolitaireTable)
        return table

    @cached_property
    def medal_words(self) -> MedalWords:
        return MedalWords(self.translator)

    @property
    def round(self) -> int:
        """The one being played, or about to be dealt."""
        return min(ROUNDS, self.table.round + (self.table.phase is Phase.DEAL))

    def to_count(self) -> tuple[Cards, Count, bool]:
        table, crib = self.table, self.table.phase is Phase.CRIB
        cards = table.crib if crib else self.update.view.hand
        count = table.true_count(self.update.view.hand)
        return (*cards, *filter(None, [table.starter])), count, crib

    def lay_out(self) -> Scene:
        update, table = self.update, self.table
        message, buttons = self._next_step()
        is_perfect = (counted := self.latest(Counted)) and counted.count.total == PERFECT
        is_moment = update.change is Change.MOVED and (is_perfect or update.winner is not None)
        deal = _DEAL if Deal() in self.legal else None
        fame = Button("fame", self.tr("&Hall of Fame"), Action("dialog", "fame"), "command")
        return Scene(
            kind=update.view.kind,
            revision=update.revision,
            name=self.tr("Solitaire cribbage table"),
            zones=(zones := self._zones()),
            scores=[Score(self.names[self.seat], table.score)],
            message=self.narration or message,
            details=self._details(),
            transition=Transition(0, flourish=Flourish(0, is_happy=True) if is_moment else None),
            buttons=[*buttons, *self.commands(deal, CHOOSE if self.must_discard else None), fame],
            track=self.track(TARGET, [self._mark_of(each) for each in Medal if each < TARGET]),
            takes_a_number="peg" * (self.must_count and not self.preferences.auto_count),
            selection=self.selection(zones[0], self._discard),
        )

    def _mark_of(self, medal: Medal) -> TrackMark:
        return TrackMark(
            medal.value, self.medal_words.name(medal), min(medal, Medal.GOLD).name.lower()
        )

    def _zones(self) -> list[Zone]:
        table, piles = self.table, self.update.piles
        hand = self.cards(self.update.view.hand, Pile.HAND)
        crib = self.cards(table.crib or piles[Pile.CRIB], Pile.CRIB)
        gone = [
            each.card
            for each in self.update.latest
            if isinstance(each, CardMoved) and each.target is Pile.OUT
        ]
        out = self.cards(gone, Pile.OUT)
        if self.is_over:
            hand, crib, out = ([], crib, hand) if table.crib else (hand, [], crib)
        if table.phase is Phase.DISCARD:
            self.offer(hand)
        for each in hand:
            each.is_dimmed = bool(table.crib)
        unturned = [card for card in piles[Pile.TURNED] if card]
        starter = self.cards([table.starter] if table.starter else unturned, Pile.TURNED)
        for each in starter:
            each.is_dimmed = bool(unturned)
        return [
            Zone("hand", hand, label=self.tr("Your hand")),
            Zone("crib", crib, label=self.tr("Crib")),
            Zone("starter", starter, label=self.tr("Starter")),
            Zone("out", out),
        ]

    def _details(self) -> SolitaireDetails:
        table, par, left = self.table, self.update.par, len(self.update.piles[Pile.DECK])
        lines = (
            self.tr("Goal: {target}").format(target=TARGET),
            self.tr("Round {round} of {last}").format(round=self.round, last=ROUNDS),
            self.tr("%n card(s) left", "", left),
        )
        medal = medal_for(table.score) if self.is_over else None
        message, count = self._count_on_show()
        return SolitaireDetails(
            goal=lines[0],
            round=lines[1],
            cards_left=lines[2],
            score_spoken=sentences(self.tr("Score: {score}").format(score=table.score), *lines),
            deck_size=left,
            deck_spoken=self.table_words.deck(left),
            captions=self._captions(left),
            is_crib_open=self.update.sees_all,
            is_last_hand=table.round == ROUNDS,
            count=message,
            lines=[
                CountLine(f"{self.count_words.name_of(call)} +{call.points}", call.cards)
                for call in (calls_of(count) if count else ())
            ],
            verdict=self._verdict(medal) if self.is_over else None,
            medal=self._mark_of(medal) if medal else None,
            par=par and self._par(*par),
            claim=self.claim(),
        )

    @property
    def _is_told_the_count(self) -> bool:
        """A perfect hand that has just been pegged keeps its place."""
        is_perfect = (counted := self.latest(Counted)) and counted.pegged == PERFECT
        return self.must_count and self.preferences.auto_count and not is_perfect

    def _count_on_show(self) -> tuple[Message | None, Count | None]:
        """The one that the gold button is about to peg, or else the one just made."""
        counted, words = self.latest(Counted), self.count_words
        if not self.preferences.show_count:
            return None, None
        if self._is_told_the_count:
            return self._next_step()[0], self.to_count()[1]
        if not counted:
            return None, None
        heading = words.perfect() if counted.pegged == PERFECT else words.outcome(counted)
        message = Message(heading, words.spoken(counted.count), is_warning=bool(counted.missed))
        return message, counted.count

    def _captions(self, cards_left: int) -> dict[str, PileCaption]:
        table, is_last = self.table, self.round == ROUNDS
        hand = self.tr("Last hand") if is_last else self.tr("Your hand")
        if self.is_over and table.crib:
            hand = self.tr("Crib")
        captions = {"hand": PileCaption(hand, table.phase in (Phase.DISCARD, Phase.HAND))}
        if not is_last and not self.is_over:
            captions["crib"] = PileCaption(self.tr("Crib"), table.phase is Phase.CRIB)
        if cards_left:
            deck = self.tr("Starter") if table.starter else self.tr("Deck")
            captions["deck"] = PileCaption(deck, table.starter is not None and not self.is_over)
        return captions

    def stage(self) -> str:
        return self.tr("Round {number}")

    def outcome(self) -> str:
        return self.tr("You scored {score}").format(score=self.table.score) * self.is_over

    def readings(self, scene: Scene) -> tuple[str, str, str, str]:
        hand, crib, starter, _ = scene.zones
        return hand.spoken, crib.spoken, starter.spoken, scene.details.score_spoken

    def news_of(self, event: Event, scene: Scene) -> str:
        hand, crib, *_ = scene.readings
        new = {Phase.DISCARD: hand, Phase.HAND: hand, Phase.CRIB: crib}.get(self.table.phase, "")
        missed = ""
        if isinstance(event, Counted) and event.missed and self.preferences.show_count:
            missed = self.count_words.missed(event)
        return sentences(
            super().news_of(event, scene), missed, new if event is self.update.latest[-1] else ""
        )

    # What is said

    def _next_step(self) -> tuple[Message, list[Button]]:
        match self.table.phase:
            case Phase.DEAL:
                return self._before_the_deal(), [Button("next", self.tr("Deal"), _DEAL)]
            case Phase.DISCARD:
                return self._discard(0), [Button("next", self.tr("Cut"), CHOOSE)]
            case Phase.HAND | Phase.CRIB:
                message, button = self.counting_step(is_crib=self.table.phase is Phase.CRIB)
                if self.latest(Heels):
                    message.heading = spaced(self.count_words.heels(), message.heading)
                if self.table.starter is None and not self.preferences.auto_count:
                    message.text = self.tr(
                        "The last four cards stand alone, with no starter or crib."
                    )
                if (
                    self.latest(Counted)
                    and self.preferences.show_count
                    and not self._is_told_the_count
                ):
                    message.status = ""  # the last count is in the place of the table's own words
                return message, [button]
        ending = self.ending(self.outcome(), "")
        ending.heading = (
            self.count_words.heels() if self.latest(Heels) else self.tr("The game is over")
        )
        ending.is_grand = False
        return ending, self.ending_buttons()

    def _before_the_deal(self) -> Message:
        if self.update.deals_again:
            heading, advice = self.tr("The hand is over"), ""
        elif self.round == 1:
            heading = self.tr("Welcome to solitaire cribbage")
            advice = self.tr("Peg 81 in one trip through the deck for a medal, or 121 to win.")
        elif self.round == ROUNDS:
            heading = self.tr("One hand to go")
            advice = self.tr("The last four cards stand alone, with no starter or crib.")
        else:
            heading = self.tr("Ready for the next round")
            advice = ""
        if self.update.is_automatic:
            return Message(heading, advice, self.table_words.dealing())
        return Message(heading, advice, self.tr("Deal the cards (Enter)."))

    def _discard(self, selected: int) -> Message:
        heading, text, status = (
            (
                self.tr("Choose two cards for the crib"),
                self.tr("The crib scores for you too."),
                self.tr("Click two cards, or press 1 to 6."),
            ),
            (
                self.tr("Choose one more card"),
                self.tr("The crib scores for you too."),
                self.tr("Click a card, or press 1 to 6."),
            ),
            (
                self.tr("Ready to cut"),
                self.tr("Cut puts these two in the crib and turns up the starter."),
                self.table_words.choose(self.tr("Cut")),
            ),
        )[selected]
        return Message(heading, text, sentences(heading, status), status=status)

    def _verdict(self, medal: Medal | None) -> Message:
        update, score = self.update, self.table.score
        if update.winner is None:
            heading = self.tr("Game over.")
            if medal:
                heading = self.tr("{medal} medal!").format(medal=self.medal_words.name(medal))
            text = self.tr("You scored {score}, which is {short} short of a win.")
        else:
            heading, text = self.tr("You won!"), self.tr("You reached {score} in {counts} counts.")
        made = [event for event in update.view.events if isinstance(event, Counted)]
        pegged = [
            sum(each.pegged for each in made if each.pile is pile)
            for pile in (Pile.HAND, Pile.CRIB)
        ]
        heels = 2 * sum(isinstance(event, Heels) for event in update.view.events)
        text = spaced(
            text.format(score=score, short=TARGET - score, counts=len(made)),
            self.tr("Hands: {hands}. Cribs: {cribs}.").format(hands=pegged[0], cribs=pegged[1]),
            self.tr("His heels: {points}.").format(points=heels) * bool(heels),
            self.medal_words.rarity(score),
            self.tr("An assisted game does not enter the hall of fame.") * update.is_assisted,
            self.words.winnings(update.winnings),
        )
        return Message(heading, text, is_grand=True)

    def _par(self, best_play: int, hindsight: int) -> Message:
        text = self.tr(
            "That is what an expert scores with these cards. "
            "One who could see them all would score {most}."
        )
        return Message(self.tr("Par: {score}").format(score=best_play), text.format(most=hindsight))


PRESENTER = SolitairePresenter
