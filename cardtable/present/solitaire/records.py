"""What the statistics show of solitaire cribbage."""

from cardtable.present.cribbage.show_records import ShowRecords
from cardtable.present.records.measures import BestHand, GameRecords, Measure, MeasurePage
from cardtable.present.words import Translator
from cardtable.storage.record_set import RecordSet


class SolitaireRecords(GameRecords):
    is_graded_in_points = has_best_hands = True

    def __init__(self, translator: Translator) -> None:
        super().__init__(translator)
        self._show = ShowRecords(translator)

    def overview(self) -> list[Measure]:
        return self._show.averages()

    def pages(self, seats: int) -> list[MeasurePage]:
        counting = self._show.counting()
        return [MeasurePage(counting.heading, [counting._replace(heading="")])]

    def luck(self) -> list[Measure]:
        return self._show.luck()

    def best_hands(self, games: RecordSet) -> list[BestHand]:
        return self._show.best_hands(games)

    def headings(self, seats: int) -> dict[str, str]:
        return self._show.headings()
