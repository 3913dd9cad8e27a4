"""What New Game asks for every game: which cards, and for what stake."""

from collections.abc import Mapping, Sequence
from datetime import date

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QSize, Qt, QTimer, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialogButtonBox,
    QGridLayout,
    QLayout,
    QLineEdit,
    QPushButton,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from cardtable.play.challenge import Challenge
from cardtable.play.challenge_code import NO_CODE
from cardtable.play.line_up import LineUp, last_game, size_of_the_company
from cardtable.present.games import GAMES
from cardtable.present.words import grouped
from cardtable.rules.chance import MAX_SEED
from cardtable.rules.game import Game, head_start_of, new_game
from cardtable.rules.match import match_before
from cardtable.rules.reasons import Refusal
from cardtable.rules.ruleset import rules_of
from cardtable.storage.deal_numbers import deal_of_the_day, is_badly_grouped, read_deal_number
from cardtable.storage.sitting import Sitting
from cardtable.ui.dialogs.felt import FeltDialog, heading_label
from cardtable.ui.dialogs.troubles import cannot_read
from cardtable.ui.games.challenge import terms_of
from cardtable.ui.games.head_start import HeadStartChoice
from cardtable.ui.games.house_rules import PLAYERS, RuleChoices
from cardtable.ui.games.lesson_offer import LessonOffer
from cardtable.ui.games.presets import Preset, PresetChoice
from cardtable.ui.games.seats import SeatChoices, SeatTitles
from cardtable.ui.games.stake import StakeChoice
from cardtable.ui.platform.host import Host
from cardtable.ui.widgets.buttons import CANCEL, closing_buttons
from cardtable.ui.widgets.language import WORDS
from cardtable.ui.widgets.lists import plain_label
from cardtable.ui.widgets.mnemonics import mark_controls

SHUFFLED, DAILY, TYPED = "shuffled", "daily", "typed"
# In lines of text: the width of a list, and the least for the words beside it and the margins.
_LIST, _BESIDE = 11, 14


def _width_of_titles(grid: QGridLayout) -> int:
    """Those in its first column. One that runs across the row is no title."""
    rows = ([grid.itemAtPosition(row, at) for at in (0, 1)] for row in range(grid.rowCount()))
    titles = (first.widget() for first, second in rows if first and first is not second)
    return max((each.sizeHint().width() for each in titles if each), default=0)


class NewGameDialog(FeltDialog):
    """Each game adds its own choices in `add_choices`."""

    lesson_wanted = Signal(str)  # the kind

    def __init__(self, parent: QWidget, host: Host, kind: str) -> None:
        title = QCoreApplication.translate("NewGameDialog", "New Game of {game}")
        super().__init__(parent, title.format(game=GAMES[kind].title(WORDS)))
        self.host, self.kind = host, kind
        self.top, self.main, self.rest = QGridLayout(), QGridLayout(), QGridLayout()
        self.seats: SeatChoices | None = None
        last = last_game(host.settings, kind)
        self.rules, self.head_start = RuleChoices(kind), HeadStartChoice(head_start_of(last))
        self.presets: PresetChoice | None = None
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

        self.rules.set(last.options)
        self._set_the_table()
        self._own_rules = self.rules.options()
        self.cards.setCurrentIndex(max(0, self.cards.findData(host.settings.cards.get(kind))))
        self.length.setCurrentIndex(
            max(0, self.length.findData(host.settings.match_lengths.get(kind, 0)))
        )
        self.cards.currentIndexChanged.connect(self._cards_changed)
        self.rules.changed.connect(self._set_the_table)
        for change in (
            self.rules.changed,
            self.head_start.changed,
            self.number.textChanged,
            self.stake.changed,
        ):
            change.connect(self._describe)
        if self.seats:
            self.seats.changed.connect(self._describe)
            self.seats.changed.connect(self._fit_the_page, Qt.ConnectionType.QueuedConnection)
        self._describe()
        # A stake is never hidden from someone who is about to risk it.
        self._show_more(bool(self.stake.chosen))
        self.play.setFocus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """An Alt key can reach a list that has been scrolled out of sight."""
        if event.type() == QEvent.Type.FocusIn and isinstance(watched, QComboBox):
            self._scroll.ensureWidgetVisible(watched, 0, 0)
        return super().eventFilter(watched, event)

    def add_choices(self) -> None:
        raise NotImplementedError

    def terms(self, game: Game, stake: int) -> str:
        """What the stake can win and lose."""
        prize = stake * (len(game.scores) - 1)
        return self.tr("Win {prize} chips, or lose {stake}.").format(prize=prize, stake=stake)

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
        grid.setColumnMinimumWidth(1, _LIST * self.line)

    def add_seats(self, titles: Mapping[int, SeatTitles], choices: Sequence[str] = ()) -> None:
        """`choices` name the values of the `players` option, in order, if the game has it."""
        if choices:
            self.add_row(self.top, self.tr("&Players:"), self.rules.list_for(PLAYERS, choices))
        self.seats = SeatChoices(self.host, self.kind, self.line, titles)

    def add_presets(self, *presets: Preset) -> None:
        self.presets = choice = PresetChoice(self, self.host, self.kind, self.rules)
        choice.offer(presets)
        choice.own_rules_wanted.connect(lambda: self._show_more(True))
        self.add_row(self.main, self.tr("&Rules:"), choice.box, choice.about)

    def add_lengths(self, titles: Mapping[int, str], *beside: QWidget) -> None:
        for length, title in titles.items():
            self.length.addItem(title, length)
        self.add_row(self.main, self.tr("&Length:"), self.length, *beside)

    def add_cards(self, grid: QGridLayout) -> None:
        self.add_row(grid, self.tr("&Cards:"), self.cards, self.number, self.about_cards)

    def add_counting(self) -> None:
        self.main.addWidget(self.auto_count, self.main.rowCount(), 0, 1, 3)

    def expect_guests(self) -> None:
        if self.seats:
            size = size_of_the_company(self.host.settings, self.kind)
            if size in self.seats.numbers:
                self.rules.set(self.rules.options() | {PLAYERS: size})
            self.seats.expect_guests()
            # Unseen layouts are not redone, and growing later would push it off the screen's top.
            for layout in reversed(self.seats.findChildren(QLayout)):
                layout.invalidate()
                layout.activate()
            self._fit_the_page()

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
        if cards != DAILY:
            settings.head_starts[self.kind] = self.head_start.scores
        if cards == SHUFFLED and not line_up.is_shared:
            settings.stakes[self.kind] = self.stake.chosen
        settings.options[self.kind] = self._own_rules
        settings.match_lengths[self.kind] = length = self.length.currentData()
        settings.auto_count = self.auto_count.isChecked()
        settings.wait_after_counts = self.wait_after_counts.isChecked()
        self.host.change_settings()
        game = self._game(self.seed(cards))
        sitting = line_up.sit_down(game, is_chosen_deal=cards == TYPED)
        sitting.stake = self.stake.chosen
        sitting.match = match_before(game, length) if length else None
        return sitting

    def _game(self, seed: int | None = None) -> Game:
        scores = self.head_start.scores or None
        return new_game(self.kind, seed=seed, options=self.rules.options(), scores=scores)

    def _lay_out(self) -> None:
        self.add_row(
            self.rest, self.tr("Sta&ke:"), self.stake.box, self.stake.about, self.stake.again
        )
        self.hidden, self._page = QWidget(), QWidget()
        more, column, whole = QVBoxLayout(self.hidden), QVBoxLayout(self._page), QVBoxLayout(self)
        more.setContentsMargins(0, 0, 0, 0)
        more.setSpacing(self.line)
        more.addLayout(self.rest)
        column.setSpacing(self.line * 2 // 3)
        if self.seats:
            more.addWidget(heading_label(self.tr("House rules")))
            more.addWidget(self.rules)
            for button in (self.presets.keep, self.presets.forget) if self.presets else ():
                more.addWidget(button, 0, Qt.AlignmentFlag.AlignLeft)
            column.addLayout(self.top)
            column.addWidget(self.seats)
        column.addLayout(self.main)
        column.addWidget(self.head_start)
        column.addWidget(self.hidden)
        column.addStretch()
        self._scroll = QScrollArea(widgetResizable=True)
        self._scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._scroll.setWidget(self._page)
        whole.addWidget(self._scroll)
        self.offer = offer = LessonOffer(self.host, self.kind)
        offer.setContentsMargins(9, 0, 0, self.line // 2)
        offer.taken.connect(self.reject)
        offer.taken.connect(self.lesson_wanted)
        whole.addWidget(offer)
        buttons = closing_buttons(self, CANCEL)
        self.play = buttons.addButton(self.tr("Play"), QDialogButtonBox.ButtonRole.AcceptRole)
        self.more = buttons.addButton("", QDialogButtonBox.ButtonRole.ResetRole)
        for button in buttons.findChildren(QPushButton):
            button.setAutoDefault(False)
        self.more.clicked.connect(lambda: self._show_more(self.hidden.isHidden()))
        whole.addWidget(buttons)
        self.play.setDefault(True)

    def _show_more(self, is_wanted: bool) -> None:
        self.hidden.setVisible(is_wanted)
        # A head start is never hidden from someone who is about to play with it.
        self.head_start.setVisible(bool(self.seats) and (is_wanted or any(self.head_start.scores)))
        self.more.setText(self.tr("Less") if is_wanted else self.tr("More"))
        mark_controls(self)
        self._line_up_the_lists(with_the_rules=is_wanted)
        self._fit_the_page()
        if is_wanted and self.isVisible():
            QTimer.singleShot(0, self, lambda: self._scroll.ensureWidgetVisible(self.stake.box))

    def _line_up_the_lists(self, *, with_the_rules: bool) -> None:
        """The house rules have long names, so on a narrow screen they keep their own column."""
        grids = [self.top, self.main, self.rest]
        room = self.screen().availableSize().width() - (_LIST + _BESIDE) * self.line
        if with_the_rules and _width_of_titles(self.rules.grid) <= room:
            grids.append(self.rules.grid)
            self.rules.widen_lists(_LIST * self.line)
        width = max(4 * self.line, *map(_width_of_titles, grids))
        for grid in grids:
            grid.setHorizontalSpacing(self.line * 2 // 3)
            grid.setColumnMinimumWidth(0, width)

    def _fit_the_page(self) -> None:
        page, around = self._page.layout(), self.layout()
        assert page and around
        page.activate()
        bottom = self.frameGeometry().bottom()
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
            # The buttons stay under the pointer, as far as the screen allows.
            screen, height = self.screen().availableGeometry(), self.frameGeometry().height()
            self.move(self.x(), max(screen.y(), min(bottom, screen.bottom()) + 1 - height))

    def _set_the_table(self) -> None:
        if self.seats:
            self.seats.set_number(len(rules_of(self.kind).sides(self.rules.options())))

    def _name_the_seats(self, names: Sequence[str]) -> None:
        rules, options = rules_of(self.kind), self.rules.options()
        seated = list(zip(names, rules.sides(options), strict=True))
        sides = [
            WORDS.listed([name for name, each in seated if each == side])
            for side in sorted(set(rules.sides(options)))
        ]
        self.rules.name_the_seats(names)
        self.head_start.offer(sides, rules.greatest_head_start(options))

    def _cards_changed(self) -> None:
        daily = self.cards.currentData() == DAILY
        own = self._own_rules
        players, presets = (
            self.rules.controls.get(PLAYERS),
            self.presets.box if self.presets else None,
        )
        for part in filter(None, (self.rules, self.head_start, players, presets)):
            part.setEnabled(not daily)
        self.rules.set(new_game(self.kind).options if daily else own)
        self._own_rules = own
        self._describe()
        if self.number.isVisible():
            self.number.setFocus()

    def _describe(self) -> None:
        cards = self.cards.currentData()
        if cards != DAILY:
            self._own_rules = self.rules.options()
        if self.presets:
            self.presets.follow_the_rules()
        # A guided hand is for one person, and would keep the others waiting.
        is_alone = not self._line_up.is_shared
        self.offer.setVisible(is_alone and self.host.keeper.has_a_lesson_to_offer(self.kind))
        self.number.setVisible(cards == TYPED)
        self.about_cards.setText(self.about(cards))
        is_seated = not (self.seats and self.seats.fault)
        is_ready = is_seated and (cards != TYPED or self.seed(cards) is not None)
        self.play.setEnabled(is_ready or isinstance(self._challenge(), Challenge))
        if self.seats:
            self._name_the_seats(self.seats.names)
        barred = (
            "" if cards == SHUFFLED else self.tr("Only a fresh shuffle can be played for chips.")
        )
        if self._line_up.is_shared:
            barred = self.tr("There are no chips when several people play.")
        elif any(self.head_start.scores):
            barred = self.tr("There are no chips in a game with a head start.")
        game = self._game()
        try:
            self.stake.offer(game, self.terms, barred=barred)
        except OSError as error:
            self.stake.about.setText(cannot_read(error))
