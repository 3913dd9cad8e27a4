"""The menu bar and the toolbar."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QSize, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QApplication, QMainWindow, QMenu, QMenuBar

from cardtable.coach.lessons import LESSONS
from cardtable.present.games import GAMES
from cardtable.rules.game import has_company
from cardtable.storage.saves import NOTATION_KIND
from cardtable.storage.sitting import Sitting
from cardtable.ui.coach.commands import CoachCommands
from cardtable.ui.platform.host import Host
from cardtable.ui.screens.navigator import Navigator
from cardtable.ui.shell.replay_menu import ReplayCommands
from cardtable.ui.widgets.actions import make_action
from cardtable.ui.widgets.language import WORDS
from cardtable.ui.widgets.messages import choose, present
from cardtable.ui.widgets.mnemonics import mark_menu
from cardtable.ui.widgets.shortcuts import CLOSE_ON_A_MAC, is_mac
from cardtable.ui.widgets.toolbars import fit_toolbar

if TYPE_CHECKING:
    from cardtable.ui.dialogs.help import HelpDialog
    from cardtable.ui.practice.practice import Practice
    from cardtable.ui.shell.backups import Backups


class Menus(QObject):
    """For a quick start, `fill` waits for the window to be shown, and each dialog to be wanted."""

    def __init__(
        self,
        window: QMainWindow,
        host: Host,
        screens: Navigator,
        backups: Callable[[], "Backups"],
        practice: Callable[[], "Practice"],
    ) -> None:
        super().__init__(window)
        self._backups, self._practice = backups, practice
        self._window, self._host, self._screens = window, host, screens
        self._fitted: list[str] = []  # the toolbar's words when it was last fitted
        self._help: HelpDialog | None = None
        action = partial(make_action, self)
        self.new = action(self.tr("&New"), self._new, "Ctrl+N", "new")
        self.save = action(self.tr("&Save"), self._save, "Ctrl+S", "save")
        self.restore = action(
            self.tr("&Restore…"), screens.filing.choose_and_restore, "Ctrl+O", "restore"
        )
        self.title = action(self.tr("&Title Screen"), screens.leave, "Ctrl+G", "home")
        self.rules = action(self.tr("Rules"), self._rules, picture="help")
        self.replay = ReplayCommands(window, host, screens, self)
        self.coach = CoachCommands(window, host, screens, self)
        self.replay.games_wanted.connect(self.coach.list_finished)
        screens.phones_wanted.connect(self._invite)
        self._is_filled = False
        bar = window.menuBar()
        self.file, self.game = _add_menu(bar, self.tr("&File")), _add_menu(bar, self.tr("&Game"))
        titles = self.tr("&View"), self.tr("&Replay"), self.tr("&Coach")
        self._command_menus = [_add_menu(bar, title) for title in titles]
        self.help = _add_menu(bar, self.tr("&Help"))
        mark_menu(bar)
        self.toolbar = window.addToolBar(self.tr("Toolbar"))
        self.toolbar.setMovable(False)
        self.toolbar.setIconSize(QSize(24, 24))
        self.toolbar.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        window.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)

    def fill(self) -> None:
        """Add all that cannot be seen until a menu is opened."""
        from cardtable.ui.shell.view_menu import ViewCommands

        self._fill_file()
        self.view = ViewCommands(self._window, self._host, self._screens, self)
        groups = self.view.groups(), self.replay.groups(), self.coach.groups()
        for menu, commands in zip(self._command_menus, groups, strict=True):
            for group in commands:
                menu.addSeparator()
                menu.addActions(group)
        self._fill_help()
        for menu in self._window.menuBar().findChildren(QMenu):
            menu.aboutToShow.connect(partial(self._open, menu))
        self._is_filled = True
        self.keep_up()

    def _open(self, menu: QMenu) -> None:
        from cardtable.ui.shell.menu_tips import MenuTips

        if not self.settings.statusTip():
            MenuTips(self).give(
                self.replay,
                self.coach,
                restore=self.restore,
                people=self.people,
                back_up=self.back_up,
                settings=self.settings,
                devices=self.devices,
            )
        # Solitaire's table has a command of its own for this.
        if menu is self.game and not self._screens.side:
            self.game.addSeparator()
            self.game.addAction(self.fame)
        mark_menu(menu)

    @cached_property
    def fame(self) -> QAction:
        from cardtable.ui.games.solitaire.fame import fame_of

        return make_action(
            self, self.tr("&Hall of Fame"), fame_of(self._window, self._host).show_list
        )

    def _fill_file(self) -> None:
        from cardtable.ui.shell.recent import RecentMenu

        action = partial(make_action, self)
        self.save_as = action(self.tr("Save &As…"), self._save_as, "Ctrl+Shift+S")
        self.recent = RecentMenu(self._window, self._host, self._screens.filing)
        self.settings = action(self.tr("Se&ttings…"), self._settings, "Ctrl+,")
        self.settings.setMenuRole(QAction.MenuRole.PreferencesRole)
        self.about = action(self.tr("A&bout Card Table"), self._about)
        self.about.setMenuRole(QAction.MenuRole.AboutRole)
        self.exit = action(self.tr("E&xit"), self._window.close, "Ctrl+Q")
        self.exit.setMenuRole(QAction.MenuRole.QuitRole)
        self.file.addActions([self.new, self.save, self.save_as, self.restore])
        self.file.addMenu(self.recent)
        self.export = action(self.tr("Export Euchre &Game…"), self._export)
        self.file.addAction(self.export)
        self.invite = action(self.tr("Play with P&hones…"), self._invite)
        self.file.addActions([self.invite, self.replay.share.take])
        self.file.addSeparator()
        self.people = action(self.tr("&People…"), self._screens.show_people)
        self.back_up = action(self.tr("Back &Up…"), lambda: self._backups().choose_and_back_up())
        self.bring_in = action(
            self.tr("Bring &In a Backup…"), lambda: self._backups().choose_and_bring_in()
        )
        self.file.addActions([self.people, self.back_up, self.bring_in])
        self.file.addSeparator()
        self.file.addActions([self.settings, self.about])
        self.file.addSeparator()
        if is_mac():
            close = action(self.tr("Close Window"), self._close_front_window)
            close.setShortcut(QKeySequence(CLOSE_ON_A_MAC))
            self.file.addAction(close)
        self.file.addAction(self.exit)

    def _fill_help(self) -> None:
        from cardtable.ui.shell.help_menu import HelpTopics

        action = partial(make_action, self)
        self.learn = self.help.addMenu(self.tr("&Learn to Play"))
        for kind in LESSONS:
            title = GAMES[kind].title(WORDS)
            self.learn.addAction(action(title, partial(self._screens.teach, kind)))
        self.drill = action(self.tr("Counting &Drill"), lambda: self._practice().count())
        self.learn.addAction(self.drill)
        self.help.addSeparator()
        HelpTopics(self.help, self.show_help)
        self.help.addSeparator()
        self.devices = action(self.tr("&Devices"), self._devices)
        self.help.addAction(self.devices)
        if not is_mac():  # which moves it to the program's own menu
            self.help.addAction(action(self.about.text(), self._about))

    def follow(self) -> None:
        """Show the commands of the screen that has just come up."""
        screens = self._screens
        at_table = screens.side is not None and not screens.replay
        self.save.setEnabled(screens.live is not None)
        self.title.setVisible(screens.side is not None or screens.is_practising)
        # A puzzle's note has the buttons that it needs, and needs the room.
        self.toolbar.setVisible(not (screens.is_practising and screens.side))
        # At a table, F1 to F6 choose cards.
        self.rules.setShortcut(QKeySequence("" if screens.side else "F1"))
        self.game.clear()
        self.toolbar.clear()
        self.toolbar.addActions([self.new, self.save, self.restore])
        for group in (*screens.commands(), [self.title]):
            self.game.addSeparator()
            self.game.addActions(group)
        undoing = [self.replay.undo, self.replay.redo, self.coach.hint]
        for group in (*([*screens.commands(), undoing] if at_table else []), [self.title]):
            self.toolbar.addSeparator()
            self.toolbar.addActions([action for action in group if not action.icon().isNull()])
        self.toolbar.addAction(self.rules)
        self.fit_toolbars()

    def keep_up(self) -> None:
        """Enable what can be used as the game now stands."""
        self.replay.follow()
        self.coach.follow()
        if self._fitted != self._toolbar_words():
            self.fit_toolbars()
        if self._is_filled:
            self.save_as.setEnabled(self.save.isEnabled())
            self.export.setEnabled(self._exportable() is not None)
            self.view.follow()

    def take_down(self) -> None:
        self.close_help()
        bar = self._window.menuBar()
        bar.clear()
        self._window.removeToolBar(self.toolbar)
        panels = (self.coach.panel, self.coach.tracker, self.recent, self.toolbar, self)
        for each in (*bar.findChildren(QMenu), *filter(None, panels)):
            each.deleteLater()

    def _toolbar_words(self) -> list[str]:
        return [action.iconText() for action in self.toolbar.actions()]

    def fit_toolbars(self) -> None:
        width, self._fitted = self._window.width(), self._toolbar_words()
        fit_toolbar(
            self.toolbar, width, [self.restore, self.save, self.title, self.new, self.rules]
        )
        if self._screens.replay:
            fit_toolbar(self._screens.replay, width)

    def show_help(self, page: str) -> None:
        from cardtable.ui.dialogs.help import HelpDialog
        from cardtable.ui.shell.help_menu import HelpTopics

        if self._help is None:
            # With no parent, it can be read while a dialog of the window is open.
            self._help = HelpDialog(None)
            HelpTopics(self._help.offer_topics(), self._help.turn_to)
        self._help.turn_to(page)

    def close_help(self) -> None:
        if self._help:
            self._help.close()

    def _close_front_window(self) -> None:
        """A Mac has one menu bar, which stays while Help is in front."""
        (QApplication.activeWindow() or self._window).close()

    def _rules(self) -> None:
        side = self._screens.side
        if page := side and side.table.shown.help_page:
            self.show_help(page)
        elif self._screens.is_practising and not side:
            self.show_help("practice")
        else:
            self._for_a_game(self.show_help, self.rules)

    def _new(self) -> None:
        self._for_a_game(self._screens.new, self.new, self.replay.share.take)

    def _invite(self) -> None:
        screens = self._screens
        if screens.hosting and screens.live:
            screens.hosting.show_guests()
        else:
            self._invite_to(screens.kind)

    def _invite_to(self, kind: str) -> None:
        new = partial(self._screens.filing.new, with_guests=True)
        if kind and has_company(kind):
            new(kind)
        else:
            kinds = {GAMES[each].title(WORDS): each for each in GAMES if has_company(each)}
            text = self.tr("Which game would you like to play with phones?")
            choose(self._window, text, {title: partial(new, each) for title, each in kinds.items()})

    def _for_a_game(self, act: Callable[[str], None], asker: QAction, *others: QAction) -> None:
        """Act on the game at the table. If there is none, ask which."""
        if self._screens.kind:
            act(self._screens.kind)
            return
        menu = QMenu(self._window)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for kind in GAMES:
            menu.addAction(GAMES[kind].title(WORDS), partial(act, kind))
        menu.addSeparator()
        menu.addActions(others)
        mark_menu(menu)
        menu.popup(self.toolbar.mapToGlobal(self.toolbar.actionGeometry(asker).bottomLeft()))
        menu.setActiveAction(menu.actions()[0])

    def _save(self) -> None:
        if live := self._screens.live:
            self._screens.filing.save(live.sitting)

    def _save_as(self) -> None:
        if live := self._screens.live:
            self._screens.filing.save_as(live.sitting)

    def _exportable(self) -> Sitting | None:
        shown = self._screens.on_show
        return shown if shown and shown.game.kind == NOTATION_KIND and not shown.made_up else None

    def _export(self) -> None:
        if (sitting := self._exportable()) and (side := self._screens.side):
            self._screens.filing.export(sitting, side.update.occupants)

    def _settings(self) -> None:
        from cardtable.ui.dialogs.settings import SettingsDialog

        present(SettingsDialog(self._window, self._host))

    def _devices(self) -> None:
        from cardtable.ui.dialogs.devices import DevicesDialog

        present(DevicesDialog(self._window, self._host.home.folder))

    def _about(self) -> None:
        from cardtable.ui.dialogs.about import AboutDialog

        present(AboutDialog(self._window))


def _add_menu(bar: QMenuBar, title: str) -> QMenu:
    """PySide would never let go of a menu that the bar had made itself."""
    bar.addMenu(menu := QMenu(title, bar))
    return menu
