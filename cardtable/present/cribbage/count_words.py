"""A count, the way it is said at the table, and the other words of both cribbage games."""

from itertools import accumulate

from cardtable.present.reading import TableWords
from cardtable.present.scene import Message, Track, TrackMark
from cardtable.present.words import Wording, Words, capitalised, sentences
from cardtable.rules.cribbage.counting import Count, Formation, Kind, calls_of
from cardtable.rules.cribbage.pegging import LIMIT, Called
from cardtable.rules.cribbage.show import Counted
from cardtable.rules.events import Pile


class CountWords(Wording):
    def phrases(self, count: Count) -> list[str]:
        """Each call, with the total so far."""
        calls = calls_of(count)
        totals = accumulate(call.points for call in calls)
        return [
            self._about(call)[1].format(
                total=self._number(total), size=self._number(len(call.cards))
            )
            for call, total in zip(calls, totals, strict=True)
        ]

    def name_of(self, call: Formation) -> str:
        return self._about(call)[0]

    def nothing_to_count(self) -> str:
        return self.tr("Nothing to count: a “nineteen” hand.")

    def spoken(self, count: Count) -> str:
        said = self.phrases(count)
        if not said:
            return self.nothing_to_count()
        return self._sentence(said, with_and=count.formations[-1].kind is not Kind.FIFTEEN)

    def called(self, call: Called, *, last: bool, go: bool) -> str:
        """A card of the play. The `last` of a count pegs one: for a `go`, or as last card."""
        said = [self._scores_in_play(each) for each in call.formations]
        if call.count not in (15, LIMIT):
            said.insert(0, self._number(call.count))
        if last:
            said.append(self.tr("one for the go") if go else self.tr("one for last card"))
        return self._sentence(said, with_and=last or len(call.formations) > 1)

    def outcome(self, counted: Counted, *, show_missed: bool = True) -> str:
        """As told to whoever counted."""
        if counted.pile is Pile.CRIB:
            text = self.tr("Crib: you pegged {claimed}.")
        else:
            text = self.tr("Hand: you pegged {claimed}.")
        text = text.format(claimed=counted.pegged)
        if not counted.missed or not show_missed:
            return text
        return f"{text} {self.missed(counted)}"

    def missed(self, counted: Counted) -> str:
        text = self.tr("It was worth {total}, so you missed {missed}.")
        return text.format(total=counted.count.total, missed=counted.missed)

    def step(self, total: int | None, *, is_crib: bool) -> tuple[Message, str]:
        """What to do about a hand or crib, and its button. Any `total` is told."""
        if total is not None:
            heading = (
                self.tr("Your crib is worth {total}")
                if is_crib
                else self.tr("Your hand is worth {total}")
            )
            label = self.tr("Peg {points}").format(points=total)
            status = TableWords(Words(self.translator)).choose(label)
            heading = heading.format(total=total)
            return Message(heading, "", sentences(heading, status), status=status), label
        heading = self.tr("Count your crib") if is_crib else self.tr("Count your hand")
        text = self.tr("With the starter, add up the fifteens, pairs, runs, flush and nobs.")
        status = self.tr("Peg your total. You can just type the number.")
        label = self.tr("Peg the Crib") if is_crib else self.tr("Peg the Hand")
        return Message(heading, text, sentences(heading, status), status=status), label

    def perfect(self) -> str:
        return self.tr("Twenty-nine: the perfect hand!")

    def heels(self) -> str:
        return self.tr("Two for his heels!")

    def starter(self, card: str) -> str:
        return self.tr("The starter is the {card}.").format(card=card)

    def pegged(self, name: str, points: int, total: int) -> str:
        text = self.tr("{name}: {points} pegged, making {total}.")
        return text.format(name=name, points=points, total=total)

    def question(self, *, crib: bool) -> str:
        return self.tr("What is the crib worth?") if crib else self.tr("What is your hand worth?")

    def commands(self, discard: str = "") -> tuple[str, str, str]:
        return self.tr("&Deal"), discard or self.tr("&Cut"), self.tr("&Peg")

    def track(self, target: int, pegs: list[tuple[int, int]], marks: list[TrackMark]) -> Track:
        holes = "–".join(str(front) for _, front in pegs)
        spoken = self.tr("Board: {holes}, of {target} holes").format(holes=holes, target=target)
        return Track(target, pegs, marks, spoken)

    def _scores_in_play(self, formation: Formation) -> str:
        size = len(formation.cards)
        match formation.kind, size:
            case Kind.FIFTEEN, _:
                return self.tr("fifteen for two")
            case Kind.THIRTY_ONE, _:
                return self.tr("thirty-one for two")
            case Kind.PAIR, 2:
                return self.tr("a pair for two")
            case Kind.PAIR, 3:
                return self.tr("three of a kind for six")
            case Kind.PAIR, _:
                return self.tr("four of a kind for twelve")
        return self.tr("a run of {size}").format(size=self._number(size))

    def _sentence(self, said: list[str], *, with_and: bool) -> str:
        sentence = self.tr(", ").join(said)
        if len(said) > 1 and with_and:
            first = self.tr(", ").join(said[:-1])
            sentence = self.tr("{first}, and {last}").format(first=first, last=said[-1])
        return capitalised(self.tr("{count}.").format(count=sentence))

    def _about(self, call: Formation) -> tuple[str, str]:
        """Its name, and how it is called."""
        match call.kind, len(call.cards):
            case Kind.FIFTEEN, _:
                return self.tr("Fifteen"), self.tr("fifteen {total}")
            case Kind.PAIR, 2:
                return self.tr("Pair"), self.tr("a pair is {total}")
            case Kind.PAIR, 3:
                return self.tr("3 pairs"), self.tr("three of a kind is {total}")
            case Kind.PAIR, _:
                return self.tr("6 pairs"), self.tr("four of a kind is {total}")
            case Kind.RUN, _:
                return self.tr("Run"), self.tr("a run of {size} is {total}")
            case Kind.FLUSH, _:
                return self.tr("Flush"), self.tr("a flush is {total}")
        return self.tr("Nobs"), self.tr("one for his nobs is {total}")

    def _number(self, number: int) -> str:
        #: The numbers 1 to 30 in words, with | between them.
        words = self.tr(
            "one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|thirteen|fourteen|"
            "fifteen|sixteen|seventeen|eighteen|nineteen|twenty|twenty-one|twenty-two|twenty-three|"
            "twenty-four|twenty-five|twenty-six|twenty-seven|twenty-eight|twenty-nine|thirty"
        )
        return words.split("|")[number - 1]
