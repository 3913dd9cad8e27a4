"""Choosing the opponent and the rules for a new game or match of cribbage."""

from cardtable.present.words import spaced
from cardtable.rules.cribbage.match import LENGTHS, NINE_GAMES
from cardtable.rules.cribbage.public import SKUNK_LINES
from cardtable.rules.game import Game
from cardtable.storage.chips import to_set_aside
from cardtable.ui.games.cribbage.rule_book import CribbageRuleBook
from cardtable.ui.games.new_game import NewGameDialog
from cardtable.ui.games.seats import SeatTitles
from cardtable.ui.widgets.lists import plain_label


class NewCribbageDialog(NewGameDialog):
    def add_choices(self) -> None:
        book = CribbageRuleBook()
        you, left, right = self.tr("Your seat"), self.tr("On your left"), self.tr("On your right")
        red, blue = self.tr("Red pegs"), self.tr("Blue pegs")
        self.add_seats(
            {
                2: SeatTitles((you, self.tr("Your opponent")), (red, blue)),
                3: SeatTitles((you, left, right), (red, blue, self.tr("Yellow pegs"))),
                4: SeatTitles(
                    (you, left, self.tr("Your partner"), right),
                    (red, blue, self.tr("Red's partner"), self.tr("Blue's partner")),
                ),
            },
            book.player_counts(),
        )
        self.add_presets(*book.presets())
        about = plain_label(wrap=True)
        titles = {length: self.tr("A match to %n point(s)", "", length) for length in LENGTHS}
        self.add_lengths(titles | {NINE_GAMES: self.tr("A match of nine games")}, about)
        self.length.currentIndexChanged.connect(lambda: about.setText(self._match_points()))
        self.add_counting()
        self.main.addWidget(self.wait_after_counts, self.main.rowCount(), 0, 1, 3)
        self.add_cards(self.rest)
        book.add_to(self.rules, asks_who_deals=True)

    def _match_points(self) -> str:
        length = self.length.currentData()
        if length == NINE_GAMES:
            return self.tr("A win is 2 points, and any skunk 3.")
        return self.tr("A win is 1 point, and any skunk 2.") if length else ""

    def terms(self, game: Game, stake: int) -> str:
        if len(game.scores) > 2:
            who = self.tr("Each loser pays the winner {stake} chips.")
        else:
            who = self.tr("Win or lose {stake} chips.")
        skunks = self.tr("A skunk doubles that.")
        if len(SKUNK_LINES[int(game.options["target"] or 0)]) > 1:
            skunks = self.tr("A skunk doubles that, and a double skunk doubles it again.")
        aside = self.tr("Until the game ends, {most} are set aside.")
        return spaced(who, skunks, aside).format(stake=stake, most=to_set_aside(game, stake))
