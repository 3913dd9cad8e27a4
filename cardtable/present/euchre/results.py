"""How a hand of Euchre ended, in words. Sentences about a player also suit the name "You"."""

from collections.abc import Sequence

from cardtable.present.words import Wording, Words, spaced
from cardtable.rules.cards import Suit
from cardtable.rules.euchre.house import HouseRules
from cardtable.rules.euchre.moves import HandEnded, Outcome
from cardtable.rules.euchre.public import TRICKS, leader_of


def _is_stopped(line: HandEnded) -> bool:
    return line.outcome is Outcome.MADE and bool(line.loners)


class HandResults(Wording):
    """`you` is the seat of the one person. Among several people, the words take no side."""

    def __init__(
        self, words: Words, names: Sequence[str], house: HouseRules, you: int | None
    ) -> None:
        super().__init__(words.translator)
        self._words, self._names, self._house, self._you = words, names, house, you

    def team(self, side: int) -> str:
        """Its one or two players, the person first."""
        seats = [seat for seat, each in enumerate(self._house.sides) if each == side]
        return self._listed(seats)

    def _listed(self, seats: Sequence[int]) -> str:
        in_order = sorted(seats, key=lambda seat: seat != self._you)
        return self._words.listed([self._names[seat] for seat in in_order])

    def against_the_rest(self, maker: int) -> str:
        others = self._listed(self._house.round_from(maker)[:-1])
        text = self.tr("{maker} against {defenders}")
        return text.format(maker=self._names[maker], defenders=others)

    def is_bad_news(self, line: HandEnded) -> bool:
        return bool(line.scorers) and self._is_ours(line) is False and not _is_stopped(line)

    def _is_ours(self, line: HandEnded) -> bool | None:
        return None if self._you is None else self._house.sides[self._you] in line.scorers

    def heading(self, line: HandEnded) -> str:
        if line.outcome is Outcome.REDEALT:
            return self.tr("Redeal")
        if line.maker is None:
            return self.tr("Everyone passed")
        if self._house.has_partners:
            return self._heading_for_teams(line)
        is_ours = self._is_ours(line)
        if line.outcome is Outcome.EUCHRED:
            text = self.tr("You euchred {name}!") if is_ours else self.tr("Euchred!")
        elif line.outcome is Outcome.MARCH and is_ours is False:
            text = self.tr("{name} took all five")
        elif line.outcome is Outcome.MARCH:
            text = self.tr("A march! All five tricks")
        else:
            text = self.tr("You made your bid") if is_ours else self.tr("{name} made it")
        return text.format(name=self._names[line.maker])

    def _heading_for_teams(self, line: HandEnded) -> str:
        is_ours = self._is_ours(line)
        if line.outcome is Outcome.EUCHRED:
            return self.tr("You euchred them!") if is_ours else self.tr("Euchred!")
        if line.outcome is Outcome.MARCH and is_ours is False:
            return (
                self.tr("Their loner took all five")
                if line.loners
                else self.tr("They took all five")
            )
        if line.outcome is Outcome.MARCH:
            return (
                self.tr("All five, alone!") if line.loners else self.tr("A march! All five tricks")
            )
        if line.loners:
            return (
                self.tr("You stopped the loner!")
                if is_ours is False
                else self.tr("Made, but not all five")
            )
        return {
            None: self.tr("Made it"),
            True: self.tr("You made it"),
            False: self.tr("They made it"),
        }[is_ours]

    def story(self, line: HandEnded) -> str:
        if line.outcome is Outcome.REDEALT:
            return self.tr("The same dealer deals again.")
        if line.maker is None and self._house.hands:
            return self.tr("The hand does not count, and the same dealer deals again.")
        if line.maker is None:
            return self.tr("Nobody scores, and the deal moves to the left.")
        defence = self.tr("{defender} defended alone.") if len(line.loners) == 2 else ""
        tricks = spaced(self._tricks(line), defence).format(
            maker=self._names[line.maker],
            makers=self.team(self._house.sides[line.maker]),
            defender=self._names[line.loners[-1]] if line.loners else "",
            tricks=self._taken(line.tricks),
        )
        return spaced(tricks, self.points(line), self._tie(line.scores))

    def _taken(self, tricks: int) -> str:
        some = self.tr("{number} of the 5 tricks").format(number=tricks)
        return {0: self.tr("no tricks"), TRICKS: self.tr("all five tricks")}.get(tricks, some)

    def _tricks(self, line: HandEnded) -> str:
        if line.loners:
            return self.tr("{maker} went alone and took {tricks}.")
        if line.trump is Suit.NONE:
            return self.tr("{makers} called no trump and took {tricks}.")
        if self._house.has_partners:
            return self.tr("{makers} made trump and took {tricks}.")
        return self.tr("{maker} made trump and took {tricks}.")

    def points(self, line: HandEnded) -> str:
        # Under "You stopped the loner!" the point would seem to be yours.
        if line.outcome is not Outcome.EUCHRED and not _is_stopped(line):
            return self.tr("That scores %n point(s).", "", line.points)
        if self._house.has_partners:
            text = self.tr("{team} score %n point(s).", "", line.points)
            return text.format(team=self.team(line.scorers[0]))
        if len(line.scorers) > 1:
            text = self.tr("That is %n point(s) each for {names}.", "", line.points)
        else:
            text = self.tr("That is %n point(s) for {names}.", "", line.points)
        return text.format(names=self._listed(line.scorers))

    def is_tied_at_the_target(self, scores: tuple[int, ...]) -> bool:
        house = self._house
        return not house.hands and max(scores) >= house.target and leader_of(scores) is None

    def _tie(self, scores: tuple[int, ...]) -> str:
        return self.tr("The lead is tied, so play goes on.") * self.is_tied_at_the_target(scores)
