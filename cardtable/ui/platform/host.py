"""What every screen is handed: the keeper of the games joined to Qt, the sounds and the clock."""

from PySide6.QtCore import QObject, QTimer, Signal

from cardtable.play.keeper import Keeper
from cardtable.play.line_up import LineUp, occupants_of
from cardtable.present.words import score_line
from cardtable.rules.game import sides_of
from cardtable.storage.home import Home
from cardtable.storage.sitting import Sitting
from cardtable.ui.platform.background import TableClock
from cardtable.ui.platform.sound import Sounds
from cardtable.ui.widgets.language import WORDS

TRY_AGAIN_MS = 5000


class Host(QObject):
    settings_changed = Signal()
    stored = Signal()  # after each try, whether or not it worked
    caught_up = Signal()  # storing works again
    failed = Signal(object)  # an OSError; once, until storing works again

    def __init__(self, home: Home) -> None:
        super().__init__()
        self.home = home
        self.keeper = Keeper(home, self._tried, self.failed.emit)
        self.household, self.settings = self.keeper.household, self.keeper.settings
        self.sounds = Sounds(self.settings, self)
        self.clock = TableClock(self)
        self._was_behind = False
        self._try_again = QTimer(self, singleShot=True)
        self._try_again.timeout.connect(lambda: self.keeper.catch_up())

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
        if self.keeper.is_behind:
            self._try_again.start(TRY_AGAIN_MS)
        elif self._was_behind:
            self.caught_up.emit()
        self._was_behind = self.keeper.is_behind
        self.stored.emit()
