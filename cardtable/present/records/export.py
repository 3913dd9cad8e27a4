"""The statistics as a spreadsheet, with a row for each game."""

from collections.abc import Iterator, Sequence
from functools import cache

from cardtable.play.head_to_head import others_in
from cardtable.present.games import GAMES
from cardtable.present.records.book import RecordWords
from cardtable.present.words import Wording, Words
from cardtable.storage.household import Household
from cardtable.storage.record_set import company_in, rules_in, sides_under
from cardtable.storage.spreadsheet import Cell
from cardtable.storage.statistics import EDITION, THEIR, Record


class ExportWords(Wording):
    def rows(
        self, records: Sequence[Record], player: str, household: Household
    ) -> Iterator[list[Cell]]:
        """The headings come first. A cell is empty where its figure does not apply."""
        words = Words(self.translator)
        records = [each for each in records if each.kind in GAMES]
        wording = {kind: RecordWords(kind, words) for kind in {each.kind for each in records}}
        headings: dict[str, str] = {}
        about: dict[tuple[str, str], tuple[list[Cell], set[str]]] = {}
        for kind, text in sorted({(each.kind, each.rules) for each in records}):
            rules = rules_in(text)
            its_own = self._headings(wording[kind], sides_under(kind, rules))
            headings |= its_own
            about[kind, text] = (
                [GAMES[kind].title(words), wording[kind].rules_name(rules)],
                {*its_own},
            )
        names = sorted(headings, key=lambda name: name.startswith(THEIR))

        @cache
        def company(kind: str, level: str, text: str | None) -> list[Cell]:
            others = list(others_in(company_in(text), household))
            opponents, partners = (
                ", ".join(wording[kind].name_of(who) for each, who in others if each.role == role)
                for role in ("opponent", "partner")
            )
            return [wording[kind].levels().get(level, level), opponents, partners]

        yield [
            *(self.tr("Player"), self.tr("Finished"), self.tr("Game"), self.tr("Rules")),
            *(self.tr("Level"), self.tr("Opponents"), self.tr("Partners"), self.tr("Assisted")),
            *(headings[name] for name in names),
        ]
        answers = self.tr("No"), self.tr("Yes")
        for each in records:
            tally, (game, applying) = each.tally, about[each.kind, each.rules]
            # A nought is not stored, but an older row may lack a name because it was not kept.
            is_current = each.edition >= EDITION
            noughts = applying - {"decisions", "cost", "grade"} if is_current else set()
            figures = dict.fromkeys(noughts, 0) | tally
            yield [
                player,
                # Excel takes this for a date, but not with its T and its time zone.
                each.finished[:19].replace("T", " "),
                *game,
                *company(each.kind, each.level, each.company),
                answers[bool(each.assisted)],
                *map(figures.get, names),
            ]

    def _headings(self, wording: RecordWords, sides: Sequence[int]) -> dict[str, str]:
        own = {"won": self.tr("Won"), "score": self.tr("Score"), "deals": self.tr("Deals")}
        if len(set(sides)) > 1:
            own |= {
                "tied": self.tr("Tied"),
                "matches": self.tr("Matches played"),
                "matches_won": self.tr("Matches won"),
            }
        own |= wording.game.headings(len(sides))
        theirs = {
            THEIR + name: self.tr("Opponents: {figure}").format(figure=heading)
            for name, heading in own.items()
            if len(set(sides)) > 1 and name not in ("deals", "tied", "matches", "counted_high")
        }
        grading = {"decisions": self.tr("Decisions"), "cost": self.tr("Cost of mistakes")}
        return own | grading | {"grade": self.tr("Grade")} | theirs
