"""File > Recent: unfinished games that were put aside, then saved files."""

from functools import partial
from pathlib import Path

from PySide6 import QtCore
from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QMenu, QWidget

from cardtable.present.games import GAMES
from cardtable.storage.saves import BadSave
from cardtable.ui.platform.host import Host
from cardtable.ui.screens.filing import Filing
from cardtable.ui.widgets.actions import literal
from cardtable.ui.widgets.language import WORDS
from cardtable.ui.widgets.mnemonics import mark_menu
from cardtable.ui.widgets.speech import is_listened_to

LISTED = 10


class RecentMenu(QMenu):
    def __init__(self, parent: QWidget, host: Host, filing: Filing) -> None:
        super().__init__(parent)
        self.setTitle(self.tr("R&ecent"))
        self._host = host
        self._filing = filing
        self.aboutToShow.connect(self._fill)
        # macOS will not open an empty menu.
        self.addAction(self.tr("No recent games")).setEnabled(False)

    def _fill(self) -> None:
        self.clear()
        autosaves = self._host.keeper.autosaves
        displaced = autosaves.displaced()
        for path in displaced[:LISTED]:
            self._add(self._describe(path), path)
        if len(displaced) > LISTED:
            older = partial(self._filing.choose_and_restore, autosaves.recent_folder)
            self.addAction(self.tr("Older Unfinished Games…"), older)
        files = [Path(name) for name in self._host.settings.recent_files]
        if displaced and files:
            self.addSeparator()
        for path in files:
            twins = sum(other.name == path.name for other in files) > 1
            self._add(str(path) if twins else path.name, path)
        if self.isEmpty():
            # The keys skip a disabled item, and so a screen reader would say nothing.
            self.addAction(self.tr("No recent games")).setEnabled(is_listened_to())
        else:
            mark_menu(self)

    def _add(self, text: str, path: Path) -> None:
        self.addAction(literal(text), partial(self._filing.restore, path))

    def _describe(self, path: Path) -> str:
        try:
            sitting = self._host.keeper.autosaves.read(path)
            when = QtCore.QDateTime.fromSecsSinceEpoch(int(path.stat().st_mtime))
        except (BadSave, OSError):
            return path.name
        game, stake = sitting.game, self._host.keeper.at_stake(sitting)
        text = self.tr("{game}, score {score}, put aside {when}").format(
            game=GAMES[game.kind].title(WORDS),
            score=self._host.score_of(sitting),
            when=QLocale().toString(when, QLocale.FormatType.ShortFormat),
        )
        staked = self.tr("Stake: %n chip(s)", "", stake)
        return f"{text} ({staked})" if stake else text
