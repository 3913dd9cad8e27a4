"""New, Save, Restore and Export, with the questions that keep a game from being lost."""

import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from cardtable.play.update import Occupant
from cardtable.present.games import GAMES
from cardtable.present.words import paragraphs, sentences
from cardtable.rules.game import provenance_of
from cardtable.rules.guesses import has_guesses
from cardtable.rules.reasons import Refusal
from cardtable.storage.files import write_safely
from cardtable.storage.saves import (
    NOTATION_SUFFIX,
    SUFFIX,
    BadSave,
    holds_something_else,
    load_sitting,
    save_sitting,
)
from cardtable.storage.sitting import Sitting
from cardtable.ui.games.register import new_game_dialog
from cardtable.ui.platform.host import Host
from cardtable.ui.screens.assist import Assistance
from cardtable.ui.widgets.actions import shortened
from cardtable.ui.widgets.language import WORDS
from cardtable.ui.widgets.messages import ask, inform, present, tell

RECENT_FILES = 8


class Filing(QObject):
    opened = Signal(object)  # the Sitting to show
    watch_wanted = Signal(object)  # a Sitting that was finished elsewhere
    began = Signal(object, bool)  # a new sitting, and whether to deal without being asked
    saved = Signal()
    exported = Signal(str)  # what to tell the player
    backup_given = Signal(object)  # its Path
    lesson_wanted = Signal(str)  # the kind

    def __init__(self, window: QWidget, host: Host, assist: Assistance) -> None:
        super().__init__(window)
        self._window = window
        self._host = host
        self._assist = assist
        # It is given a game and what starts it, and holds that back while guests arrive.
        self.gather: Callable[[Sitting, Callable[[], None]], None] = lambda sitting, start: start()

    def new(self, kind: str, *, with_guests: bool = False) -> None:
        dialog = new_game_dialog(self._window, self._host, kind)
        if with_guests:
            dialog.expect_guests()

        def chosen() -> None:
            sitting = dialog.sitting()
            self.begin(sitting, "" if dialog.is_fresh_shuffle else self._assist.vet(sitting))

        dialog.lesson_wanted.connect(self.lesson_wanted)
        dialog.accepted.connect(chosen)
        present(dialog)

    def deal_as_last_chosen(self, kind: str) -> None:
        """It is what New Game would give if nothing in it were changed."""
        dialog = new_game_dialog(self._window, self._host, kind)
        dialog.deleteLater()
        self.begin(dialog.sitting(), at_once=True)

    def play_again(self, finished: Sitting) -> None:
        dialog = new_game_dialog(self._window, self._host, finished.game.kind)
        dialog.deleteLater()
        self.begin(finished.again(dialog.seed_after(finished.game)), at_once=True)

    def begin(
        self, sitting: Sitting, warning: str = "", yes: str = "", *, at_once: bool = False
    ) -> None:
        """Start a new game, asking first if that costs anything."""
        old = self._host.keeper.displaced_by(sitting)
        stake = self._host.keeper.forfeit_of(old) if old else 0
        forfeit = self.tr("Giving it up forfeits your stake of %n chip(s).", "", stake)
        then = partial(self.began.emit, sitting, at_once)
        go = partial(self.gather, sitting, partial(self.take_up, sitting, then, is_new=True))
        warnings = [forfeit if stake else "", warning]
        self._ask_first(sitting, warnings, yes or self.tr("&New Game"), go, risky=bool(stake))

    def go_on_with_match(self, finished: Sitting) -> None:
        sitting = finished.next_in_match()

        def go() -> None:
            self._open(sitting, is_staked=self._host.keeper.begin(sitting, keep_displaced=False))

        if warning := self._assist.vet(sitting):
            ask(self._window, warning, self.tr("&Next Game"), go, risky=True)
        else:
            go()

    def take_up(
        self, sitting: Sitting, then: Callable[[], None] | None = None, *, is_new: bool = False
    ) -> None:
        """Only a game that `is_new` forfeits the stake of the one that it displaces."""

        def go(*, keep_displaced: bool) -> None:
            if is_new:
                is_staked = self._host.keeper.begin(sitting, keep_displaced=keep_displaced)
                self._open(sitting, is_staked=is_staked)
            else:
                self._host.keeper.take_up(sitting, keep_displaced=keep_displaced)
                self.opened.emit(sitting)
            if then:
                then()

        try:
            go(keep_displaced=True)
        except OSError as error:
            text = self.tr(
                "Your unfinished game could not be kept. {cause}\n\n"
                "If you go on, it will be lost. To keep it, cancel and use Save As to put it "
                "somewhere else."
            ).format(cause=WORDS.explain(error))
            lose = self.tr("&Lose It and Go On")
            ask(self._window, text, lose, lambda: go(keep_displaced=False), risky=True)

    def _open(self, sitting: Sitting, *, is_staked: bool) -> None:
        self.opened.emit(sitting)
        if is_staked:
            return
        if self._host.keeper.trouble:
            text = self.tr("Your chips cannot be reached just now, so this game has no stake.")
        else:
            text = self.tr(
                "You have too few chips left to cover your stake of %n chip(s), "
                "so this game is played for none.",
                "",
                sitting.stake,
            )
        tell(self._window, text)

    def choose_and_restore(self, folder: Path | None = None) -> None:
        from cardtable.ui.widgets.file_chooser import choose_to_open

        title, folder = self.tr("Restore a Game"), folder or self._usual_folder()
        filters = self._filters(SUFFIX, NOTATION_SUFFIX)
        choose_to_open(self._window, title, folder, filters, self.restore)

    def restore(self, path: Path) -> None:
        autosaves = self._host.keeper.autosaves
        ours = autosaves.holds(path)
        try:
            sitting = autosaves.read(path) if ours else load_sitting(path)
        except (BadSave, OSError) as cause:
            from cardtable.storage.backup import is_a_zip

            if is_a_zip(path):
                self.backup_given.emit(path)
                return
            text = self.tr("“{file}” could not be restored.\n\n{cause}")
            tell(self._window, text.format(file=path.name, cause=WORDS.explain(cause)))
            return
        if sitting.is_imported:
            self._watch_imported(sitting, path)
        elif ours:
            self._resume(sitting)
        elif (owner := self._host.keeper.other_owner(sitting)) is not None:
            self._offer_to_switch(owner, path)
        elif not self._host.keeper.was_finished_elsewhere(sitting):
            self._resume(sitting, partial(self._remember, path))
        elif sitting.is_unfinished:
            text = self.tr(
                "This game of {game} was finished somewhere else, so it does not count here. "
                "Its match is not over. Play the next game, or watch this one?"
            ).format(game=GAMES[sitting.game.kind].title(WORDS))
            # The file is someone else's, so Save must not go back to it.
            play = partial(self._resume, replace(sitting.next_in_match(), file=None))
            watch = self.tr("&Watch"), partial(self._watch, sitting, path)
            ask(self._window, text, self.tr("&Next Game"), play, other=watch)
        else:
            text = self.tr(
                "This game was finished somewhere else, so it does not count in your results. "
                "You can step through it here, or choose Coach > Review This Game."
            )
            self._watch(sitting, path, text)

    def _watch_imported(self, sitting: Sitting, path: Path) -> None:
        """It displaces no game, and the results never hear of it."""
        self._remember(path)
        self.watch_wanted.emit(sitting)
        text = self.tr(
            "This game comes from a Euchre Game Notation file, so it does not count in your "
            "results. You can step through it from any seat, or choose Coach > Review This Game."
        )
        if has_guesses(sitting.game):
            text += "\n\n" + self.tr(
                "The file does not say where every card lay. Those with a question mark are "
                "guesses, and the coach judges no move that rests on one."
            )
        provenance = provenance_of(sitting.game)
        if caption := provenance and WORDS.caption(provenance.title, provenance.date):
            text = f"{caption}\n\n{text}"
        inform(self._window, text)

    def _offer_to_switch(self, owner: str, path: Path) -> None:
        def go() -> None:
            self._host.switch_to(owner)
            self.restore(path)

        text = self.tr("This game belongs to {name}. Switch to {name}, and restore it?")
        name = shortened(self._host.name_of(owner))
        guests = self._host.guests_warning()
        text = paragraphs(guests, text.format(name=name))
        ask(self._window, text, self.tr("&Switch"), go, risky=bool(guests))

    def _resume(self, sitting: Sitting, then: Callable[[], None] | None = None) -> None:
        go = partial(self.take_up, sitting, then)
        warning = self._assist.vet(sitting)
        risky = bool(warning and sitting.stake)
        self._ask_first(sitting, [warning], self.tr("&Restore"), go, risky=risky)

    def _watch(self, sitting: Sitting, path: Path, note: str = "") -> None:
        def go() -> None:
            self._host.keeper.note_seen(sitting)
            self._remember(path)
            self.watch_wanted.emit(sitting)
            if note:
                inform(self._window, note)

        if mine := self._host.keeper.given_away_by(sitting):
            text = self.tr("This game has the same cards as the one that you have yet to finish.")
            self._assist(mine, text, self.tr("&Watch"), go)
        else:
            go()

    def save(self, sitting: Sitting) -> None:
        if not (path := sitting.file):
            self.save_as(sitting)
        elif holds_something_else(path, sitting):
            text = self.tr(
                "“{file}” no longer holds this game. Replace what is in it?\n\n"
                "To keep both, cancel and use Save As."
            )
            self._ask_to_replace(text, path, partial(self._write, sitting))
        else:
            self._write(sitting, path)

    def save_as(self, sitting: Sitting) -> None:
        offered = sitting.file
        if not offered or holds_something_else(offered, sitting):
            folder = offered.parent if offered else self._usual_folder()
            offered = self._free_name(sitting, folder, SUFFIX)
        self._ask_where(self.tr("Save the Game"), offered, SUFFIX, partial(self._write, sitting))

    def _ask_where(
        self, title: str, offered: Path, suffix: str, write: Callable[[Path], None]
    ) -> None:
        from cardtable.ui.widgets.file_chooser import choose_to_save

        use = partial(self._write_new, suffix, write)
        choose_to_save(self._window, title, offered, self._filters(suffix), use)

    def export(self, sitting: Sitting, occupants: Sequence[Occupant]) -> None:
        """In Euchre Game Notation. Someone with no name goes by their seat."""
        from cardtable.storage.egn.writing import encode_notation

        names = [
            name if occupant.name else WORDS.unnamed_person(seat + 1)
            for seat, (name, occupant) in enumerate(
                zip(WORDS.names(occupants), occupants, strict=True)
            )
        ]
        try:
            data = encode_notation(sitting.game, names, self._when_played(sitting))
        except Refusal as cause:
            self._not_exported(cause)
            return

        def write(path: Path) -> None:
            try:
                write_safely(path, data)
            except OSError as error:
                self._not_exported(error)
                return
            is_whole = sitting.game.is_over
            text = self.tr("Exported") if is_whole else self.tr("The finished hands are exported")
            if not sitting.is_shared and not occupants[seat := sitting.people[0]].name:
                advice = self.tr("You are “{name}” in it. Set your name in File > People.")
                text = sentences(text, advice.format(name=names[seat]))
            self.exported.emit(text)

        offered = self._free_name(sitting, self._usual_folder(), NOTATION_SUFFIX)
        self._ask_where(self.tr("Export the Game"), offered, NOTATION_SUFFIX, write)

    def _when_played(self, sitting: Sitting) -> str:
        """In ISO form. It is empty for a game that was finished somewhere else."""
        if not sitting.game.is_over:
            return datetime.now().astimezone().isoformat(timespec="seconds")
        with suppress(OSError):
            finished = self._host.keeper.results.finished()
            return next((each.when for each in finished if each.identity == sitting.identity), "")
        return ""

    def _not_exported(self, cause: Exception) -> None:
        text = self.tr("The game could not be exported.\n\n{cause}")
        tell(self._window, text.format(cause=WORDS.explain(cause)))

    def _write_new(self, suffix: str, write: Callable[[Path], None], path: Path) -> None:
        # The dialog adds no suffix to a name with a dot in it, such as "Friday 1.5".
        full = path if path.suffix.lower() == suffix else path.with_name(path.name + suffix)
        if full != path and os.path.lexists(full):
            self._ask_to_replace(self.tr("“{file}” already exists. Replace it?"), full, write)
        else:
            write(full)

    def _ask_to_replace(self, text: str, path: Path, write: Callable[[Path], None]) -> None:
        question, go = text.format(file=path.name), partial(write, path)
        ask(self._window, question, self.tr("&Replace"), go, risky=True)

    def _write(self, sitting: Sitting, path: Path) -> None:
        try:
            save_sitting(sitting, path)
        except OSError as error:
            text = self.tr(
                "The game could not be saved as “{file}”. {cause}\n\n"
                "Any earlier file of that name is unharmed. Try Save As, and another place."
            )
            tell(self._window, text.format(file=path.name, cause=WORDS.explain(error)))
            return
        sitting.file = path
        self._host.keeper.store(sitting)
        self._remember(path)
        self.saved.emit()

    def _ask_first(
        self,
        sitting: Sitting,
        warnings: list[str],
        yes: str,
        go: Callable[[], None],
        *,
        risky: bool,
    ) -> None:
        if old := self._host.keeper.displaced_by(sitting):
            text = self.tr(
                "Your game of {game} is not finished. Put it aside? "
                "You can come back to it under File > Recent."
            )
            if old.match:
                text = self.tr(
                    "Your match is not finished. Put it aside? "
                    "You can come back to it under File > Recent."
                )
            warnings = [text.format(game=GAMES[sitting.game.kind].title(WORDS)), *warnings]
        if guests := self._host.guests_warning():
            warnings, risky = [guests, *warnings], True
        if any(warnings):
            ask(self._window, paragraphs(*warnings), yes, go, risky=risky)
        else:
            go()

    def _remember(self, path: Path) -> None:
        name, settings = str(path.absolute()), self._host.settings
        others = [other for other in settings.recent_files if other != name]
        settings.recent_files = [name, *others][:RECENT_FILES]
        self._host.keeper.store_settings(quietly=True)

    def _filters(self, *suffixes: str) -> list[str]:
        name = self.tr("Card Table games") if SUFFIX in suffixes else "Euchre Game Notation"
        patterns = " ".join(f"*{suffix}" for suffix in suffixes)
        return [f"{name} ({patterns})", self.tr("All files") + " (*)"]

    def _usual_folder(self) -> Path:
        from cardtable.ui.widgets.file_chooser import documents_folder

        folders = [Path(name).parent for name in self._host.settings.recent_files]
        return next(filter(os.path.isdir, [*folders, documents_folder()]), Path.home())

    def _free_name(self, sitting: Sitting, folder: Path, suffix: str) -> Path:
        title, number = GAMES[sitting.game.kind].title(WORDS), 1
        while os.path.lexists(path := folder / f"{title} {number}{suffix}"):
            number += 1
        return path
