"""What New Game asks for every game: which cards, and for what stake."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialogButtonBox,
    QGridLayout,
    QLineEdit,
    QPushButton,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from cardtable.play.challenge import Challenge
from cardtable.play.challenge_code import NO_CODE
from cardtable.play.line_up import LineUp, last_options
from cardtable.present.games import GAMES
from cardtable.present.words import grouped
from cardtable.rules.chance import MAX_SEED
from cardtable.rules.game import Game, new_game
from cardtable.rules.match import match_before
from cardtable.rules.reasons import Refusal
from cardtable.rules.ruleset import Options
from cardtable.storage.deal_numbers import deal_of_the_day, is_badly_grouped, read_deal_number
from cardtable.storage.sitting import Sitting
from cardtable.ui.dialogs.felt import FeltDialog, heading_label
from cardtable.ui.dialogs.troubles import cannot_read
from cardtable.ui.games.challenge import terms_of
from cardtable.ui.games.house_rules import RuleChoices
from cardtable.ui.games.lesson_offer import LessonOffer
from cardtable.ui.games.seats import SeatChoices
from cardtable.ui.games.stake import StakeChoice
from cardtable.ui.platform.host import Host
from cardtable.ui.widgets.language import WORDS
from cardtable.ui.widgets.lists import plain_label
from cardtable.ui.widgets.mnemonics import mark_controls

SHUFFLED, DAILY, TYPED = "shuffled", "daily", "typed"


class Preset(NamedTuple):
    """A set of house rules that has a name. `options` are those that are not the usual."""

    title: str
    about: str
    options: Options


class NewGameDialog(FeltDialog):
    """Each game adds its own choices in `add_choices`."""

    lesson_wanted = Signal(str)  # the kind

    def __init__(self, parent: QWidget, host: Host, kind: str) -> None:
        title = QCoreApplication.translate("NewGameDialog", "New Game of {game}")
        super().__init__(parent, title.format(game=GAMES[kind].title(WORDS)))
        self.host, self.kind = host, kind
        self.main, self.rest = QGridLayout(), QGridLayout()
        self.seats: SeatChoices | None = None
        self.rules, self._presets = RuleChoices(kind), list[Preset]()
        self.preset, self.about_preset = QComboBox(), plain_label(wrap=True)
        self.length, self.cards = QComboBox(), QComboBox()
        self.length.addItem(self.tr("A single game"), 0)
        self.cards.addItem(self.tr("A fresh shuffle"), SHUFFLED)
        self.cards.addItem(self.tr("Deal of the Day"), DAILY)
        self.cards.addItem(self.tr("By deal number"), TYPED)
        self.number = QLineEdit(placeholderText=self.tr("Type or paste the number"))
        self.number.setAccessibleName(self.tr("Deal number"))
        self.about_cards = plain_label(wrap=True)
        self.auto_count = QCheckBox(self.tr("Count my cards for me"))
        self.auto_count.setChecked(host.settings.auto_count)
        self.wait_after_counts = QCheckBox(self.tr("Count slowly, and wait for me"))
        self.wait_after_counts.setChecked(host.settings.wait_after_counts)
        self.stake = StakeChoice(host)
        self.add_choices()
        self._lay_out()

        self.rules.set(last_options(host.settings, kind))
        self._own_rules = self.rules.options()
        self.cards.setCurrentIndex(max(0, self.cards.findData(host.settings.cards.get(kind))))
        self.length.setCurrentIndex(
            max(0, self.length.findData(host.settings.match_lengths.get(kind, 0)))
        )
        self.cards.currentIndexChanged.connect(self._cards_changed)
        self.preset.activated.connect(self._use_preset)
        for change in (self.rules.changed, self.number.textChanged, self.stake.changed):
            change.connect(self._describe)
        if self.seats:
            self.seats.changed.connect(self._describe)
            self.seats.changed.connect(self._fit_the_page, Qt.ConnectionType.QueuedConnection)
        self._describe()
        # A stake is never hidden from someone who is about to risk it.
        self._show_more(bool(self.stake.chosen))
        self.play.setFocus()

    def add_choices(self) -> None:
        raise NotImplementedError

    def terms(self, game: Game, stake: int) -> str:
        """What the stake can win and lose."""
        return self.tr("Win {stake} chips, or lose {stake}.").format(stake=stake)

    def about(self, cards: str) -> str:
        if cards == SHUFFLED:
            return self.tr("The cards are shuffled afresh, fairly and at random.")
        if cards == DAILY:
            return self.tr("Everyone gets these same cards today, under the usual rules.")
        if isinstance(challenge := self._challenge(), Challenge):
            text = self.tr("That is a challenge code, so the other choices here are not used.")
            return f"{text} {terms_of(challenge)}"
        if challenge:
            return WORDS.explain(challenge)
        if is_badly_grouped(self.number.text()):
            return self.tr("Please check the deal number. It should look like {number}.").format(
                number=grouped(1234567)
            )
        if self.number.text().strip() and read_deal_number(self.number.text()) is None:
            return self.tr("A deal number is a whole number from 0 to {most}.").format(
                most=grouped(MAX_SEED)
            )
        return self.tr("The same number always brings the same cards. The game counts as assisted.")

    def _challenge(self) -> Challenge | Refusal | None:
        """A code that was given in place of a deal number, or what is wrong with it."""
        text = self.number.text()
        if self.cards.currentData() != TYPED or read_deal_number(text) is not None:
            return None
        try:
            return Challenge.read(text)
        except Refusal as refusal:
            return None if refusal.template == NO_CODE else refusal

    def seed(self, cards: str) -> int | None:
        if cards == DAILY:
            return deal_of_the_day(self.kind, date.today())
        return read_deal_number(self.number.text()) if cards == TYPED else None

    def seed_after(self, finished: Game) -> int | None:
        """For Play Again. None is a fresh shuffle."""
        return None

    def add_row(self, grid: QGridLayout, title: str, box: QComboBox, *beside: QWidget) -> None:
        label, row, words = heading_label(title), grid.rowCount(), QVBoxLayout()
        label.setWordWrap(False)
        label.setBuddy(box)
        for widget in beside:
            words.addWidget(widget)
        grid.addWidget(label, row, 0)
        grid.addWidget(box, row, 1)
        grid.addLayout(words, row, 2)
        grid.setColumnStretch(2, 1)
        grid.setHorizontalSpacing(self.line * 2 // 3)
        grid.setColumnMinimumWidth(0, 4 * self.line)
        grid.setColumnMinimumWidth(1, 11 * self.line)

    def add_seats(self, titles: Sequence[str], shared_titles: Sequence[str]) -> None:
        self.seats = SeatChoices(self.host, self.kind, self.line, titles, shared_titles)

    def add_presets(self, *presets: Preset) -> None:
        self._presets = list(presets)
        self.preset.addItems([*(each.title for each in presets), self.tr("My own rules")])
        self.add_row(self.main, self.tr("&Rules:"), self.preset, self.about_preset)

    def add_lengths(self, titles: Mapping[int, str]) -> None:
        for length, title in titles.items():
            self.length.addItem(title, length)
        self.add_row(self.main, self.tr("&Length:"), self.length)

    def add_cards(self, grid: QGridLayout) -> None:
        self.add_row(grid, self.tr("&Cards:"), self.cards, self.number, self.about_cards)

    def add_counting(self) -> None:
        self.main.addWidget(self.auto_count, self.main.rowCount(), 0, 1, 3)

    @property
    def _line_up(self) -> LineUp:
        return (
            self.seats.chosen if self.seats else LineUp.of_characters([""], [""], allows_help=True)
        )

    @property
    def is_fresh_shuffle(self) -> bool:
        return bool(self.cards.currentData() == SHUFFLED)

    def sitting(self) -> Sitting:
        """The game chosen. The choices are kept for next time, except a particular deal."""
        if isinstance(challenge := self._challenge(), Challenge):
            return challenge.sitting()
        settings, cards = self.host.settings, self.cards.currentData()
        if cards not in (DAILY, TYPED):
            settings.cards[self.kind] = cards
        line_up = self._line_up
        line_up.remember(settings, self.kind)
        if cards == SHUFFLED and len(line_up.people) == 1:
            settings.stakes[self.kind] = self.stake.chosen
        settings.options[self.kind] = self._own_rules
        settings.match_lengths[self.kind] = length = self.length.currentData()
        settings.auto_count = self.auto_count.isChecked()
        settings.wait_after_counts = self.wait_after_counts.isChecked()
        self.host.change_settings()
        game = new_game(self.kind, seed=self.seed(cards), options=self.rules.options())
        sitting = line_up.sit_down(game, is_chosen_deal=cards == TYPED)
        sitting.stake = self.stake.chosen
        sitting.match = match_before(game, length) if length else None
        return sitting

    def _lay_out(self) -> None:
        self.add_row(
            self.rest, self.tr("Sta&ke:"), self.stake.box, self.stake.about, self.stake.again
        )
        self.hidden, self._page = QWidget(), QWidget()
        more, column, whole = QVBoxLayout(self.hidden), QVBoxLayout(self._page), QVBoxLayout(self)
        more.setContentsMargins(0, 0, 0, 0)
        more.setSpacing(self.line)
        more.addLayout(self.rest)
        more.addWidget(self.rules)
        column.setSpacing(self.line * 2 // 3)
        if self.seats:
            column.addWidget(self.seats)
        column.addLayout(self.main)
        column.addWidget(self.hidden)
        column.addStretch()
        self._scroll = QScrollArea(widgetResizable=True)
        self._scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._scroll.setWidget(self._page)
        whole.addWidget(self._scroll)
        if self.kind not in self.host.settings.lessons_offered:
            offer = LessonOffer(self.host, self.kind)
            offer.setContentsMargins(9, 0, 0, self.line // 2)
            offer.taken.connect(self.reject)
            offer.taken.connect(self.lesson_wanted)
            whole.addWidget(offer)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.play = buttons.addButton(self.tr("Play"), QDialogButtonBox.ButtonRole.AcceptRole)
        self.more = buttons.addButton("", QDialogButtonBox.ButtonRole.ResetRole)
        for button in buttons.findChildren(QPushButton):
            button.setAutoDefault(False)
            button.setIcon(QIcon())
        self.more.clicked.connect(lambda: self._show_more(self.hidden.isHidden()))
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        whole.addWidget(buttons)
        self.play.setDefault(True)

    def _show_more(self, is_wanted: bool) -> None:
        self.hidden.setVisible(is_wanted)
        self.more.setText(self.tr("Less") if is_wanted else self.tr("More"))
        mark_controls(self)
        self._fit_the_page()
        if is_wanted and self.isVisible():
            QTimer.singleShot(0, self, lambda: self._scroll.ensureWidgetVisible(self.stake.box))

    def _fit_the_page(self) -> None:
        page, around = self._page.layout(), self.layout()
        assert page and around
        page.activate()
        width = max(42 * self.line, self._page.minimumSizeHint().width())
        below = (
            around.totalHeightForWidth(width)
            if around.hasHeightForWidth()
            else around.sizeHint().height()
        )
        below -= self._scroll.sizeHint().height()
        self.fit(
            QSize(width + 2 * self.line, self._page.heightForWidth(width) + below + self.line // 2)
        )
        if self.isVisible():
            lowest = self.screen().availableGeometry().bottom() - self.frameGeometry().height()
            self.move(self.x(), max(self.screen().availableGeometry().y(), min(self.y(), lowest)))

    def _preset_options(self, preset: Preset) -> Options:
        """Who deals first is no part of a preset."""
        options = {**preset.options, "first_dealer": self.rules.options()["first_dealer"]}
        return new_game(self.kind, options=options).options

    def _use_preset(self, place: int) -> None:
        if place < len(self._presets):
            self.rules.set(self._preset_options(self._presets[place]))
        else:
            self._show_more(True)

    def _name_preset(self) -> None:
        same = [
            each for each in self._presets if self._preset_options(each) == self.rules.options()
        ]
        self.preset.setCurrentIndex(self._presets.index(same[0]) if same else len(self._presets))
        self.about_preset.setText(same[0].about if same else self.tr("They are under More."))

    def _cards_changed(self) -> None:
        daily = self.cards.currentData() == DAILY
        own = self._own_rules
        self.rules.setEnabled(not daily)
        self.preset.setEnabled(not daily)
        self.rules.set(new_game(self.kind).options if daily else own)
        self._own_rules = own
        self._describe()
        if self.number.isVisible():
            self.number.setFocus()

    def _describe(self) -> None:
        cards = self.cards.currentData()
        if cards != DAILY:
            self._own_rules = self.rules.options()
        self._name_preset()
        self.number.setVisible(cards == TYPED)
        self.about_cards.setText(self.about(cards))
        people = len(self._line_up.people)
        is_seated = not (self.seats and self.seats.fault)
        is_ready = is_seated and (cards != TYPED or self.seed(cards) is not None)
        self.play.setEnabled(is_ready or isinstance(self._challenge(), Challenge))
        if self.seats:
            self.rules.name_the_seats(self.seats.names)
        barred = (
            "" if cards == SHUFFLED else self.tr("Only a fresh shuffle can be played for chips.")
        )
        if people > 1:
            barred = self.tr("There are no chips when several people play.")
        game = new_game(self.kind, options=self.rules.options())
        try:
            self.stake.offer(game, self.terms, barred=barred)
        except OSError as error:
            self.stake.about.setText(cannot_read(error))
