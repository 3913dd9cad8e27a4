"""What is said at the cribbage table. `you` is the one person's seat, if only one is playing."""

from collections.abc import Sequence
from itertools import takewhile, zip_longest

from cardtable.present.cribbage.count_words import CountWords
from cardtable.present.cribbage.counting import head_start
from cardtable.present.reading import TableWords
from cardtable.present.scene import CardRow, Figures, Message
from cardtable.present.words import Wording, Words, spaced
from cardtable.rules.cards import Card
from cardtable.rules.cribbage.house import Variant
from cardtable.rules.cribbage.pegging import Called, LastCard
from cardtable.rules.cribbage.public import CribbageTable
from cardtable.rules.cribbage.show import Counted, Heels, Muggins
from cardtable.rules.events import CardMoved, Events, Pile, PointsScored, since_shuffle

_STANDARD = Variant()

_SHORT_NAME = 9  # characters


class CribbageTalk(Wording):
    def __init__(
        self, words: Words, names: Sequence[str], you: int | None, variant: Variant = _STANDARD
    ) -> None:
        super().__init__(words.translator)
        self._words, self._names, self._you, self._variant = words, names, you, variant
        self._count_words = CountWords(words.translator)

    def side_names(self) -> list[str]:
        """The one person comes before their partner."""
        sides = self._variant.sides
        seats = sorted(range(len(sides)), key=lambda seat: seat != self._you)
        return [
            self._words.listed([self._names[seat] for seat in seats if sides[seat] == side])
            for side in sorted(set(sides))
        ]

    def whose(self, pile: Pile, seat: int) -> str:
        if seat == self._you:
            return self.tr("Your crib") if pile is Pile.CRIB else self.tr("Your hand")
        text = self.tr("{name}'s crib") if pile is Pile.CRIB else self.tr("{name}'s hand")
        return text.format(name=self._names[seat])

    def under_the_crib(self, dealer: int) -> str:
        """There is little room, and its place or the dealer's badge also says whose it is."""
        fits = dealer == self._you or len(self._names[dealer]) <= _SHORT_NAME
        return self.whose(Pile.CRIB, dealer) if fits else self.tr("Crib")

    def cut_for_deal(self) -> Message:
        text = self.tr("The lower card deals, and has the first crib.")
        if self._variant.players > 2:
            text = spaced(self.tr("The lowest card deals, and has the first crib."), self._teams())
        return Message(
            self.tr("Cut for the first deal"), text, self.tr("Choose Cut, or press Enter.")
        )

    def first_deal(self, table: CribbageTable) -> Message:
        heading = self.tr("{name} deals first").format(name=self._names[table.dealer])
        text = self.tr("The first to {target} wins.").format(target=table.target)
        if self._variant.players > 2:
            text = spaced(self._lowest_cut(table) if table.cut else self._teams(), text)
        elif table.cut:
            first = self._you or 0
            second = self._variant.left_of(first)
            ours, theirs = (self._words.card_name(table.cut[seat]) for seat in (first, second))
            cut = self.tr("You cut the {ours}, and {other} the {theirs}.")
            if self._you is None:
                cut = self.tr("{one} cut the {ours}, and {other} the {theirs}.")
            one, two = self._names[first], self._names[second]
            text = spaced(cut.format(one=one, other=two, ours=ours, theirs=theirs), text)
        return Message(self.tr("You deal first") if table.dealer == self._you else heading, text)

    def _lowest_cut(self, table: CribbageTable) -> str:
        text = self.tr("The lowest card cut is the {card}.")
        return text.format(card=self._words.card_name(table.cut[table.dealer]))

    def _teams(self) -> str:
        if not self._variant.has_partners:
            return ""
        one, other = self.side_names()
        return self.tr("The teams: {one} against {other}.").format(one=one, other=other)

    def three_for_last(self, seat: int) -> str:
        if seat == self._you:
            return self.tr("You peg “three for last”, for not having the first crib.")
        text = self.tr("{name} pegs “three for last”, for not having the first crib.")
        return text.format(name=self._names[seat])

    def to_the_crib(self, dealer: int, seat: int) -> str:
        theirs = self.tr("Give to {name}'s Crib").format(name=self._names[dealer])
        return self.tr("Put in My Crib") if dealer == seat else theirs

    def discard(self, dealer: int, seat: int, selected: int) -> Message:
        if self._variant.thrown == 1:
            return self._discard_one(dealer, seat, selected)
        heading = self.tr("Choose two cards for {name}'s crib").format(name=self._names[dealer])
        text = self.tr("They will score against you.")
        if dealer == seat:
            heading, text = (
                self.tr("Choose two cards for your crib"),
                self.tr("They will score for you."),
            )
        status = (
            self.tr("Click two cards, or press 1 to 5.")
            if self._variant.five_card
            else self.tr("Click two cards, or press 1 to 6."),
            self.tr("Choose one more card."),
            TableWords(self._words).choose(self.to_the_crib(dealer, seat)),
        )[selected]
        return Message(heading, text, status=status)

    def _discard_one(self, dealer: int, seat: int, selected: int) -> Message:
        heading = self.tr("Choose a card for {name}'s crib").format(name=self._names[dealer])
        text = self.tr("It will score against you.")
        if dealer == seat:
            heading, text = (
                self.tr("Choose a card for your crib"),
                self.tr("It will score for you."),
            )
        elif self._variant.sides[dealer] == self._variant.sides[seat]:
            text = self.tr("You are partners, so it will score for you.")
        status = (
            self.tr("Click a card, or press 1 to 5."),
            TableWords(self._words).choose(self.to_the_crib(dealer, seat)),
        )[selected]
        return Message(heading, spaced(text, self._from_the_deck()), status=status)

    def _from_the_deck(self) -> str:
        text = self.tr("The crib's fourth card comes from the deck.")
        return text if self._variant.from_the_deck else ""

    def discarding(self, seat: int) -> Message:
        """For those who wait."""
        heading = self.tr("Two cards each for the crib")
        prompt = self.tr("{name} is choosing two cards…")
        if self._variant.thrown == 1:
            heading = self.tr("One card each for the crib")
            prompt = self.tr("{name} is choosing a card…")
        return Message(heading, self._from_the_deck(), prompt.format(name=self._names[seat]))

    def go(self, seats: Sequence[int], *, must_lead: bool = False) -> str:
        """Whoever `must_lead` may already choose a card, so their own go is a thing of the past."""
        if must_lead and self._you in seats:
            others = self.go([seat for seat in seats if seat != self._you])
            return spaced(others, self.tr("You said “go”, and now it is your lead."))
        ours = self.tr("You have no card that fits, and say “go”.") * (self._you in seats)
        names = [self._names[seat] for seat in seats if seat != self._you]
        if not names:
            return ours
        theirs = self.tr("{name} has no card that fits, and says “go”.")
        if names[1:]:
            theirs = self.tr("{names} have no card that fits, and say “go”.")
        return spaced(ours, theirs.format(name=names[0], names=self._words.listed(names)))

    def said_in_the_play(self, events: Events) -> list[tuple[str, bool]]:
        """All that one deal's cut and play have brought, and whether each scored."""
        found: list[tuple[int, str, bool]] = []
        unplayed = self._variant.players * self._variant.kept
        for place, event in enumerate(events):
            if isinstance(event, Heels):
                found.append((event.seat, self._count_words.heels(), True))
            elif isinstance(event, Called):
                unplayed -= 1
                move = takewhile(lambda each: not isinstance(each, CardMoved), events[place:])
                last = any(isinstance(each, LastCard) for each in move)
                words = self._count_words.called(event, last=last, go=unplayed > 0)
                found.append((event.seat, words, last or bool(event.formations)))
        said = self.tr("{name}: “{words}”")
        return [
            (said.format(name=self._names[seat], words=words), scored)
            for seat, words, scored in found
        ]

    def pegged(self, counted: Counted, *, show_missed: bool) -> str:
        text = (
            self.tr("You peg {points}.")
            if counted.seat == self._you
            else self.tr("{name} pegs {points}.")
        )
        missed = (
            self.tr("It was worth {total}, so you missed {missed}.")
            if counted.seat == self._you
            else self.tr("It was worth {total}, so {name} missed {missed}.")
        )
        return spaced(text, missed * bool(counted.missed and show_missed)).format(
            name=self._names[counted.seat],
            points=counted.pegged,
            total=counted.count.total,
            missed=counted.missed,
        )

    def pegged_out(self, counted: Counted, needed: int) -> str:
        """The count that has won the game."""
        hand = self.tr("{name} needed {needed}, and pegged {points} for the hand.")
        crib = self.tr("{name} needed {needed}, and pegged {points} for the crib.")
        if counted.seat == self._you:
            hand = self.tr("You needed {needed}, and pegged {points} for your hand.")
            crib = self.tr("You needed {needed}, and pegged {points} for your crib.")
        text = crib if counted.pile is Pile.CRIB else hand
        return text.format(name=self._names[counted.seat], needed=needed, points=counted.pegged)

    def muggins(self, counted: Counted, muggins: Muggins) -> str:
        text = self.tr("Muggins! It was worth {total}, not {claimed}, so {name} pegs {slip}.")
        name, total = self._names[muggins.seat], counted.count.total
        return text.format(claimed=counted.claimed, total=total, name=name, slip=muggins.points)

    def last_counts(self, events: Events, *, is_this_deal: bool, show_missed: bool) -> list[str]:
        """A reminder of those made in this deal, or else in the one before."""
        deal = since_shuffle(events) if is_this_deal else _last_show(events)
        right, short = self.tr("{pile}: {points}"), self.tr("{pile}: {points} of {total}")
        counts = []
        for each, muggins in _counts_in(deal):
            line = (short if each.missed and show_missed else right).format(
                pile=self.whose(each.pile, each.seat), points=each.pegged, total=each.count.total
            )
            counts.append(line)
            if muggins:
                taken = self.tr("Muggins: {points} to {name}")
                counts.append(taken.format(points=muggins.points, name=self._names[muggins.seat]))
        return [self.tr("Last deal"), *counts] if counts and not is_this_deal else counts

    def last_show(self, events: Events) -> list[CardRow]:
        """Each count of the latest deal that has had one, with the starter last."""
        deal = _last_show(events)
        moved = [each for each in deal if isinstance(each, CardMoved) and each.seen_by is None]
        starter = [each.card for each in moved if each.target is Pile.TURNED and each.card]

        def cards_of(counted: Counted) -> list[Card]:
            if counted.pile is Pile.CRIB:
                return [each.card for each in moved if each.target is Pile.CRIB and each.card]
            held = (each for each in moved if each.source is Pile.HAND)
            return [each.card for each in held if each.seat == counted.seat and each.card]

        return [
            CardRow(
                self.tr("{pile}: {points}").format(
                    pile=self.whose(each.pile, each.seat), points=each.count.total
                ),
                (*sorted(cards_of(each)), *starter),
                spaced(self._count_words.spoken(each.count), self._miscount(each, muggins)),
                outlined=tuple(starter),
            )
            for each, muggins in _counts_in(deal)
        ]

    def _miscount(self, counted: Counted, muggins: Muggins | None) -> str:
        if muggins:
            return self.muggins(counted, muggins)
        return self.pegged(counted, show_missed=False) if counted.missed else ""

    def pegged_for_hands(self, deal: Events) -> dict[int, str]:
        """By seat, for the hands that have been counted."""
        return {
            each.seat: self.tr("Pegged {points}").format(points=each.pegged)
            for each, _ in _counts_in(deal)
            if each.pile is Pile.HAND
        }

    def verdict(self, scores: Sequence[int], winner: int) -> str:
        """A loser is told who won, if there were two who might have."""
        if self._you is not None and (len(scores) == 2 or self._you == winner):
            return self._words.verdict(None, scores, self._variant.sides[self._you])
        name = self.side_names()[winner]
        if not self._variant.has_partners:
            return self._words.verdict(name, scores, winner)
        text = self.tr("{names} won, {ours} to {theirs}!")
        return text.format(names=name, **self._words.against(scores, winner))

    def skunks(self, winner: int, skunks: Sequence[int]) -> tuple[str, str]:
        """A heading, and whatever else there is to tell. `skunks` is by side."""
        names = self.side_names()
        own = None if self._you is None else self._variant.sides[self._you]
        texts = self.tr("{winner} skunked {loser}!"), self.tr("{winner} double-skunked {loser}!")
        if winner == own:
            texts = self.tr("You skunked {loser}!"), self.tr("You double-skunked {loser}!")
        elif own is None and self._variant.has_partners:
            texts = self.tr("A skunk!"), self.tr("A double skunk!")  # four names would not fit
        said = []
        for depth in (2, 1):
            losers = [names[at] for at, each in enumerate(skunks) if each == depth and at != own]
            if losers:
                loser = self._words.listed(losers)
                said.append(texts[depth - 1].format(winner=names[winner], loser=loser))
        if own is None or own == winner:
            return spaced(*said[:1]), spaced(*said[1:])
        return ("", self.tr("Skunked!"), self.tr("Double-skunked!"))[skunks[own]], spaced(*said)

    def summary(self, events: Events, scores: Sequence[int]) -> Figures:
        """Where each side's points came from. Only those that reached the board are counted."""
        titles = {
            Pile.PLAY: self.tr("Pegging"),
            Pile.HAND: self.tr("Hands"),
            Pile.CRIB: self.tr("Cribs"),
            Pile.OUT: self.tr("Muggins"),
        }
        points, source = {pile: [0] * len(scores) for pile in titles}, Pile.PLAY
        for event in events:
            if isinstance(event, Counted):
                source = event.pile
            elif isinstance(event, Muggins | Called | Heels):
                source = Pile.OUT if isinstance(event, Muggins) else Pile.PLAY
            elif isinstance(event, PointsScored):
                points[source][event.side] += event.points - max(
                    0, event.total - scores[event.side]
                )
        rows = [
            [titles[pile], *map(str, each)]
            for pile, each in points.items()
            if pile is not Pile.OUT or any(each)
        ]
        if any(starts := head_start(events, scores)):
            rows.insert(0, [self.tr("Head start"), *map(str, starts)])
        return Figures(["", *self.side_names()], rows)


def _counts_in(deal: Events) -> list[tuple[Counted, Muggins | None]]:
    """Each count, with any muggins that it gave away."""
    found = [each for each in deal if isinstance(each, Counted | Muggins)]
    return [
        (each, after if isinstance(after, Muggins) else None)
        for each, after in zip_longest(found, found[1:])
        if isinstance(each, Counted)
    ]


def _last_show(events: Events) -> Events:
    backwards = reversed(range(len(events)))
    counts = (at for at in backwards if isinstance(events[at], Counted | Muggins))
    return since_shuffle(events[: next(counts, -1) + 1])
