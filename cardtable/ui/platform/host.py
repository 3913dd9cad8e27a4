"""What every screen is handed: the keeper of the games joined to Qt, the sounds and the clock."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal

from cardtable.play.keeper import Keeper
from cardtable.play.line_up import LineUp, occupants_of
from cardtable.present.words import score_line
from cardtable.rules.game import sides_of
from cardtable.storage.home import Home
from cardtable.storage.household import VISITOR, Household
from cardtable.storage.settings import Settings
from cardtable.storage.sitting import Sitting
from cardtable.ui.platform.background import TableClock
from cardtable.ui.platform.sound import Sounds
from cardtable.ui.widgets.language import WORDS

TRY_AGAIN_MS = 5000


class Host(QObject):
    """`keeper` and `settings` are those of whoever is playing, so nothing should keep them."""

    settings_changed = Signal()
    people_changed = Signal()  # another is playing, or someone's name or games have changed
    stored = Signal()  # after each try, whether or not it worked
    caught_up = Signal()  # storing works again
    failed = Signal(object)  # an OSError; once, until storing works again

    def __init__(self, home: Home) -> None:
        super().__init__()
        self.home = home
        self.household = Household(home)
        self._keepers: dict[str, Keeper] = {}
        self.keeper = self.keeper_of(self.household.playing)
        self.sounds = Sounds(self.settings, self)
        self.clock = TableClock(self)
        # Guests are not kept waiting by a menu that they cannot see.
        self.steady_clock = TableClock(self, is_steady=True)
        self.greetings: dict[str, str] = {}  # each one heard, with the identity of its game
        # It says whose game would stop if the table were left now, or nothing.
        self.guests_warning: Callable[[], str] = str
        self._was_behind = False
        self._try_again = QTimer(self, singleShot=True)
        self._try_again.timeout.connect(self.catch_up)

    @property
    def settings(self) -> Settings:
        return self.keeper.settings

    def keeper_of(self, person: str) -> Keeper:
        """Each lasts for the whole run, since it may hold a game that could not be stored."""
        if person not in self._keepers:
            self._keepers[person] = Keeper(
                self.home, self._tried, self.failed.emit, self.household, person
            )
        return self._keepers[person]

    def switch_to(self, person: str) -> None:
        window = self.settings.window
        try:
            self.household.switch_to(person)
        except OSError as error:
            self.keeper.report(error)
        self.keeper = self.keeper_of(self.household.playing)
        self.settings.window, self.sounds.settings = window, self.settings
        self.keeper.store_settings(quietly=True)
        self.people_changed.emit()

    def name_of(self, person: str) -> str:
        """As it is shown wherever people must be told apart."""
        if name := self.household.person(person).name:
            return name
        if person == VISITOR:
            return self.tr("Visitor")
        return WORDS.unnamed_person(self.household.everyone().index(person) + 1)

    def catch_up(self) -> None:
        for keeper in list(self._keepers.values()):
            keeper.catch_up()

    def would_be_lost(self) -> list[Sitting]:
        return [game for keeper in self._keepers.values() for game in keeper.would_be_lost()]

    @property
    def has_unstored_practice(self) -> bool:
        return any(keeper.has_unstored_practice for keeper in self._keepers.values())

    def score_of(self, sitting: Sitting) -> str:
        """With the players' names, unless it is one person's own game."""
        if not sitting.is_shared:
            return score_line(sitting.scores)
        occupants = occupants_of(LineUp.of(sitting), self.settings)
        return WORDS.standing(occupants, sides_of(sitting.game), sitting.scores)

    def change_settings(self) -> None:
        """Store the settings, which the user has changed, and have them take effect."""
        self.keeper.store_settings()
        self.settings_changed.emit()

    def _tried(self) -> None:
        is_behind = any(keeper.is_behind for keeper in self._keepers.values())
        if is_behind:
            self._try_again.start(TRY_AGAIN_MS)
        elif self._was_behind:
            self.caught_up.emit()
        self._was_behind = is_behind
        self.stored.emit()
