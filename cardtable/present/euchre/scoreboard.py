"""Euchre's score: what is being played for, the score sheet, and the end of a game."""

from collections.abc import Sequence

from cardtable.play.update import ReplayStep
from cardtable.present.euchre.details import Progress, ScoreSheet
from cardtable.present.euchre.results import HandResults
from cardtable.present.scene import Figures, Message, Recap, Score
from cardtable.present.words import Wording, Words, capitalised, sentences, spaced
from cardtable.rules.euchre.moves import HandEnded, Outcome
from cardtable.rules.euchre.public import EuchreTable, leader_of, partner_of
from cardtable.rules.events import PointsScored
from cardtable.rules.view import View

# The most that a six and a four can show.
_SIX_AND_FOUR = 10
_TRUMP_COLUMN = 2


class Scoreboard(Wording):
    """`you` is the seat of the one person, whose side comes first."""

    def __init__(
        self, words: Words, names: Sequence[str], view: View[EuchreTable], you: int | None
    ) -> None:
        super().__init__(words.translator)
        self._words, self._names, self._events, self._you = words, names, view.events, you
        self._table, self._house = table, house = view.table, view.table.house
        self._lines = [event for event in view.events if isinstance(event, HandEnded)]
        self.results = HandResults(words, names, house, you)
        first, number = table.side_of(you or 0), len(table.scores)
        self.sides = [(first + step) % number for step in range(number)]
        self.scores = [Score(self.results.team(side), table.scores[side]) for side in self.sides]

    @property
    def suits_score_cards(self) -> bool:
        """They would be wrong in a game that goes on past ten."""
        table, house = self._table, self._house
        is_in_range = table.is_decided or max(table.scores) <= _SIX_AND_FOUR
        return not house.hands and house.target <= _SIX_AND_FOUR and is_in_range

    def progress(self, *, is_scored: bool) -> Progress | None:
        """The hand on the table may have been scored already."""
        scored, hands = self._table.hands_scored, self._house.hands
        if not hands:
            return None
        hand = scored + (not is_scored)
        text = self.tr("Hand {number} of {hands}").format(number=hand, hands=hands)
        scorers = [line.scorers for line in self._lines if line.scorers and self._you is not None]
        known = dict(enumerate(scorers, scored - len(scorers) + 1))
        won = tuple(number for number, sides in known.items() if self.sides[0] in sides)
        return Progress(text, hand, scored, hands, won, tuple(n for n in known if n not in won))

    def goal(self, standing: str) -> str:
        """`standing` is that of any match."""
        if self._house.hands:
            return standing or self.tr("League round")
        if self.results.is_tied_at_the_target(self._table.scores):
            return self.tr("Tied: play on")
        # Three scores leave no room for a match, whose card has it.
        fits = standing and len(self._table.scores) == 2
        text = self.tr("To {points}. {match}") if fits else self.tr("Game to {points}")
        return text.format(points=self._house.target, match=standing)

    def opening(self, step: ReplayStep | None) -> Message:
        """A record's title takes the place of the heading, which then leads the text."""
        caption = self._words.caption(step.title, step.date) if step else ""
        house, you = self._house, self._you
        heading = self.tr("Euchre, to {points} points").format(points=house.target)
        if house.hands:
            heading = self.tr("A league round of {hands} hands").format(hands=house.hands)
        if house.players == 2:
            text = self.tr("{one} against {other}. First deal: {dealer}.")
        elif house.players == 3:
            text = self.tr("Everyone plays for themselves. First deal: {dealer}.")
        elif you is None:
            text = self.tr("{one} play against {other}. First deal: {dealer}.")
        else:
            text = self.tr("Your partner is {partner}. First deal: {dealer}.")
        text = text.format(
            one=self.scores[0].name,
            other=self.scores[1].name,
            partner=self._names[partner_of(you or 0)] if house.has_partners else "",
            dealer=self._names[self._table.dealer],
        )
        text = spaced(text, self._head_start())
        return Message(caption, sentences(heading, text)) if caption else Message(heading, text)

    def _head_start(self) -> str:
        start = list(self._table.scores)
        for event in self._events:
            if isinstance(event, PointsScored):
                start[event.side] -= event.points
        ahead = [
            self._words.said_by(self.results.team(s), str(start[s])) for s in self.sides if start[s]
        ]
        return self.tr("Head start ({scores}).").format(scores=", ".join(ahead)) if ahead else ""

    def verdict(self) -> str:
        """How the game ended, as the one person is told it. Of two others, it says which won."""
        if self._you is None or len(self.sides) > 2:
            return self.winners()
        return self._words.verdict(None, self._table.scores, self.sides[0])

    def winners(self) -> str:
        scores = self._table.scores
        side = leader_of(scores)
        if side is None or (side == self._you and not self._house.has_partners):
            return self._words.verdict(None, scores, self.sides[0])
        if not self._house.has_partners:
            return self._words.verdict(self._names[side], scores, side)
        text = self.tr("{team} win, {won} to {lost}!")
        return text.format(team=self.results.team(side), won=scores[side], lost=min(scores))

    def summary(self) -> Figures:
        table, has_partners = self._table, self._house.has_partners
        calls = [
            (table.side_of(each.maker), each) for each in self._lines if each.maker is not None
        ]
        euchred = [each for each in self._lines if each.outcome is Outcome.EUCHRED]
        marches = [side for side, each in calls if each.outcome is Outcome.MARCH]
        euchres = [side for each in euchred for side in each.scorers]
        rows = [(self.tr("Made trump"), [side for side, _ in calls]), (self.tr("Marches"), marches)]
        if has_partners:
            rows.append((self.tr("Loners tried"), [side for side, each in calls if each.loners]))
        rows.append(
            (self.tr("Euchred the others") if has_partners else self.tr("Euchres scored"), euchres)
        )
        return Figures(
            ["", *(each.name for each in self.scores)],
            [[title, *(str(found.count(side)) for side in self.sides)] for title, found in rows],
        )

    def sheet(self) -> ScoreSheet:
        house, teams = self._house, [each.name for each in self.scores]
        caption = self.tr("Game to {points}")
        if house.hands:
            caption = self.tr("A league round of {hands} hands")
        elif self._you is not None and house.has_partners:
            caption = self.tr("Us: {us}. Them: {them}. Game to {points}.")
        caption = caption.format(us=teams[0], them=teams[1], points=house.target, hands=house.hands)
        if self._you is not None and house.has_partners and not house.hands:
            teams = [self.tr("Us"), self.tr("Them")]
        empty = "" if self._lines else self.tr("Each hand is written here when it ends.")
        if more := spaced(self._head_start(), empty):
            caption = f"{caption.removesuffix('.')}. {more}"
        titles = [self.tr("Dealer"), self.tr("Maker"), self.tr("Trump"), self.tr("Result"), *teams]
        figures = Figures(titles, [*map(self._row, self._lines)])
        if house.hands:
            self._number_the_scored_hands(figures)
        column = _TRUMP_COLUMN + bool(house.hands)
        red = (row for row, line in enumerate(self._lines) if line.trump and line.trump.is_red)
        return ScoreSheet(caption, figures, [(row, column) for row in red])

    def narrow_sheet(self) -> Recap:
        """For a phone. A hand's story shares one cell, so that every score stays in sight."""
        sheet, sides = self.sheet(), len(self.sides)
        rows = []
        for row, line in zip(sheet.figures.rows, self._lines, strict=True):
            dealer, maker, trump, result = row[-sides - 4 : -sides]
            story = [
                self._words.said_by(maker, trump) if line.maker is not None else "",
                result,
                self._words.said_by(self.tr("Dealer"), dealer),
            ]
            rows.append(["\n".join(filter(None, story)), *row[-sides:]])
        return Recap(
            figures=Figures(["", *sheet.figures.titles[-sides:]], rows), caption=sheet.caption
        )

    def _number_the_scored_hands(self, figures: Figures) -> None:
        """A hand that was passed out or dealt again is not one of the round's."""
        figures.titles.insert(0, "")
        number = 0
        for row, line in zip(figures.rows, self._lines, strict=True):
            number += bool(line.scorers)
            row.insert(0, str(number) if line.scorers else "–")

    def _row(self, line: HandEnded) -> list[str]:
        """The dealer, the maker, trump, the result, and each side's total."""
        totals = [
            str(line.scores[side]) + f" (+{line.points})" * (side in line.scorers)
            for side in self.sides
        ]
        dealer = self._names[line.dealer]
        if line.maker is None or line.trump is None:
            return [dealer, "–", "–", self.results.heading(line), *totals]
        maker = self._names[line.maker]
        if line.loners:
            maker = self.tr("{name}, alone").format(name=maker)
        result = self.tr("Made, %n trick(s)", "", line.tricks)
        if line.outcome is Outcome.EUCHRED:
            result = self.tr("Euchred, %n trick(s)", "", line.tricks)
        return [dealer, maker, capitalised(self._words.suit_name(line.trump)), result, *totals]
