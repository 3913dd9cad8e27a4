"""Choosing a whole set of rules by its name, and naming a mix of one's own."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QObject, QSize, Signal
from PySide6.QtWidgets import (
    QComboBox,
    QLineEdit,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from cardtable.play.line_up import known_options
from cardtable.present.records.book import RecordWords
from cardtable.rules.game import changed_options, new_game
from cardtable.rules.ruleset import Options, rules_of
from cardtable.storage.household import tidy_name
from cardtable.storage.settings import LONGEST_NAME
from cardtable.ui.dialogs.felt import FeltDialog, heading_label
from cardtable.ui.games.house_rules import SEATING, RuleChoices, allow_item
from cardtable.ui.platform.host import Host
from cardtable.ui.widgets.actions import shortened
from cardtable.ui.widgets.buttons import CANCEL, OK, closing_buttons
from cardtable.ui.widgets.language import WORDS
from cardtable.ui.widgets.lists import plain_label
from cardtable.ui.widgets.messages import ask_at_once, present


class Preset(NamedTuple):
    """A set of house rules that has a name. `options` are those that are not the usual."""

    title: str
    about: str
    options: Options


class RuleBook(QObject):
    """A rule book words one game's rules, for any dialog that offers them."""

    def player_counts(self) -> Sequence[str]:
        """In the order of that option's values."""
        raise NotImplementedError

    def presets(self) -> Sequence[Preset]:
        raise NotImplementedError

    def add_to(self, rules: RuleChoices, *, asks_who_deals: bool) -> None:
        raise NotImplementedError


class RulesNameDialog(FeltDialog):
    def __init__(self, parent: QWidget, taken: Sequence[str]) -> None:
        super().__init__(parent, "")
        self.setWindowTitle(self.tr("Name These Rules"))
        self._taken = [name.casefold() for name in taken]
        self.name, self.fault = QLineEdit(maxLength=LONGEST_NAME), plain_label(wrap=True)
        self.name.setPlaceholderText(self.tr("Grandma's rules"))
        label = heading_label(self.tr("&Name:"))
        label.setBuddy(self.name)
        buttons = closing_buttons(self, OK | CANCEL)
        self.ok = buttons.button(OK)
        about = plain_label(self.tr("They will be in the list of rules from now on."), wrap=True)
        column = QVBoxLayout(self)
        for widget in (about, label, self.name, self.fault, buttons):
            column.addWidget(widget)
        self.name.textChanged.connect(self._check)
        self._check()
        self.fit(QSize(24, 10) * self.line)

    @property
    def chosen(self) -> str:
        return tidy_name(self.name.text())

    def _check(self) -> None:
        is_taken = self.chosen.casefold() in self._taken
        self.fault.setText(self.tr("Other rules have that name already.") if is_taken else "")
        self.name.setAccessibleDescription(self.fault.text())
        self.ok.setEnabled(bool(self.chosen) and not is_taken)


class PresetChoice(QObject):
    """How many play and who deals first are no part of a preset."""

    own_rules_wanted = Signal()

    def __init__(self, dialog: QWidget, host: Host, kind: str, rules: RuleChoices) -> None:
        super().__init__(dialog)
        self._dialog, self._host, self._kind, self._rules = dialog, host, kind, rules
        self._built_in: Sequence[Preset] = ()
        self._presets: list[Preset] = []
        self.box, self.about = QComboBox(), plain_label(wrap=True)
        self.box.activated.connect(self._use)
        self.keep = QPushButton(self.tr("Name These Rules…"), autoDefault=False)
        self.keep.clicked.connect(self._ask_for_a_name)
        self.forget = QPushButton(self.tr("Forget These Rules…"), autoDefault=False)
        self.forget.clicked.connect(self._ask_to_forget)

    def offer(self, built_in: Sequence[Preset]) -> None:
        self._built_in, self._presets = built_in, list(built_in)
        wording = RecordWords(self._kind, WORDS)
        for name, stored in self._host.settings.named_rules.get(self._kind, {}).items():
            options = self._mix_of(known_options(self._kind, stored))
            self._presets.append(Preset(name, wording.rules_name(options), options))
        self.box.clear()
        self.box.addItems([shortened(each.title) for each in self._presets])
        self.box.addItem(self.tr("My own rules"))
        # A long name widens the open list, but not the dialog.
        self.box.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.box.setMinimumContentsLength(max(len(each.title) for each in built_in) * 2 // 3)
        self.box.view().setMinimumWidth(
            self.box.view().sizeHintForColumn(0) + 2 * self.box.fontMetrics().height()
        )

    def follow_the_rules(self) -> None:
        wanted, chosen = list(map(self._options_of, self._presets)), self._rules.options()
        for place, options in enumerate(wanted):
            allow_item(self.box, place, not any(rules_of(self._kind).conflicts(options)))
        place = wanted.index(chosen) if chosen in wanted else len(wanted)
        is_named = place < len(wanted)
        self.box.setCurrentIndex(place)
        self.about.setText(
            self._presets[place].about if is_named else self.tr("They are under More.")
        )
        self.keep.setVisible(not is_named)
        self.forget.setVisible(is_named and place >= len(self._built_in))

    def _mix_of(self, options: Options) -> Options:
        changed = changed_options(new_game(self._kind, options=options))
        return {name: value for name, value in changed.items() if name not in SEATING}

    def _options_of(self, preset: Preset) -> Options:
        seating = {name: value for name, value in self._rules.options().items() if name in SEATING}
        return {**new_game(self._kind).options, **preset.options, **seating}

    def _use(self, place: int) -> None:
        if place < len(self._presets):
            self._rules.set(self._options_of(self._presets[place]))
        else:
            self.own_rules_wanted.emit()

    def _ask_for_a_name(self) -> None:
        taken = [*(each.title for each in self._presets), self.box.itemText(len(self._presets))]
        dialog, mix = RulesNameDialog(self._dialog, taken), self._mix_of(self._rules.options())
        dialog.accepted.connect(lambda: self._store(dialog.chosen, mix))
        present(dialog)

    def _ask_to_forget(self) -> None:
        name = self._presets[self.box.currentIndex()].title
        text = self.tr("Take “{name}” out of the list of rules?").format(name=shortened(name))
        ask_at_once(
            self._dialog, text, self.tr("&Forget"), lambda: self._store(name, None), risky=True
        )

    def _store(self, name: str, mix: Options | None) -> None:
        named = self._host.settings.named_rules.setdefault(self._kind, {})
        if mix is None:
            del named[name]
        else:
            named[name] = dict(mix)
        self._host.change_settings()
        self.offer(self._built_in)
        self.follow_the_rules()
        self.box.setFocus()
