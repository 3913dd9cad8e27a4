"""Telling and asking. Dialogs never block the event loop, and wait for each other."""

from collections.abc import Callable, Mapping
from typing import Concatenate, ParamSpec

from PySide6 import QtWidgets
from PySide6.QtCore import QCoreApplication, Qt, QTimer
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog, QWidget

from cardtable.ui.widgets.mnemonics import mark_controls
from cardtable.ui.widgets.shortcuts import close_on_command_w, is_mac

Rest = ParamSpec("Rest")


def when_free(parent: QWidget, action: Callable[[], object]) -> None:
    """Act now, or once no dialog is open."""
    if QApplication.activeModalWidget() is None:
        action()
    else:
        QTimer.singleShot(150, parent, lambda: when_free(parent, action))


def dialog_on_the_table(window: QWidget) -> QDialog | None:
    """One that is a part of the window, and blocks nothing."""
    dialogs = window.findChildren(QDialog, options=Qt.FindChildOption.FindDirectChildrenOnly)
    return next((each for each in dialogs if each.isVisible() and not each.isWindow()), None)


def present(dialog: QDialog) -> None:
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    # Blocking only the window leaves Help usable, and macOS shows a file dialog no other way.
    dialog.setWindowModality(Qt.WindowModality.WindowModal)
    # A file dialog has its own keys, and may be the system's.
    if not isinstance(dialog, QtWidgets.QFileDialog):
        if is_mac():
            # Or it would be a sheet, which covers the cards and cannot be moved.
            dialog.setWindowModality(Qt.WindowModality.ApplicationModal)
        if isinstance(dialog, QtWidgets.QMessageBox):
            _ready_buttons(dialog)
        mark_controls(dialog)
        close_on_command_w(dialog)
    dialog.show()


def _ready_buttons(box: "QtWidgets.QMessageBox") -> None:
    if not box.buttons():
        box.addButton(QtWidgets.QMessageBox.StandardButton.Ok)
    box.ensurePolished()
    for button in box.buttons():
        button.setIcon(QIcon())
        # A message is as narrow as it can be, and the sheet's least width would cut the words.
        button.setMinimumWidth(button.sizeHint().width())


def message_box(
    parent: QWidget | None, text: str, icon: "QtWidgets.QMessageBox.Icon"
) -> "QtWidgets.QMessageBox":
    from cardtable.ui.widgets.felt_style import dress_in_felt

    box = QtWidgets.QMessageBox(parent)
    # A Mac's own alert would get past the guard, and know nothing of controllers or large text.
    box.setOption(QtWidgets.QMessageBox.Option.DontUseNativeDialog)
    box.setIcon(icon)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    dress_in_felt(box)
    return box


def inform(parent: QWidget, text: str) -> None:
    when_free(
        parent, lambda: present(message_box(parent, text, QtWidgets.QMessageBox.Icon.Information))
    )


def tell(parent: QWidget, text: str) -> None:
    when_free(parent, lambda: tell_at_once(parent, text))


def tell_at_once(parent: QWidget, text: str) -> None:
    """Over a dialog that is open."""
    present(message_box(parent, text, QtWidgets.QMessageBox.Icon.Warning))


def ask_at_once(
    parent: QWidget,
    text: str,
    yes: str,
    on_yes: Callable[[], None],
    no: str = "",
    on_no: Callable[[], None] | None = None,
    *,
    other: tuple[str, Callable[[], None]] | None = None,
    risky: bool = False,
) -> None:
    """Esc answers no. Enter answers yes, unless that is `risky`."""
    icon = QtWidgets.QMessageBox.Icon.Warning if risky else QtWidgets.QMessageBox.Icon.Question
    box = message_box(parent, text, icon)
    agree = box.addButton(yes, QtWidgets.QMessageBox.ButtonRole.AcceptRole)
    cancel = no or QCoreApplication.translate("Messages", "Cancel")
    refuse = box.addButton(cancel, QtWidgets.QMessageBox.ButtonRole.RejectRole)
    third = other and box.addButton(other[0], QtWidgets.QMessageBox.ButtonRole.ActionRole)
    box.setDefaultButton(refuse if risky else agree)
    box.setEscapeButton(refuse)

    def answered() -> None:
        if other and box.clickedButton() is third:
            other[1]()
        elif action := on_yes if box.clickedButton() is agree else on_no:
            action()

    box.finished.connect(answered)
    present(box)


def choose(parent: QWidget, text: str, answers: Mapping[str, Callable[[], None]]) -> None:
    """Enter gives the first answer, and Esc none."""
    box = message_box(parent, text, QtWidgets.QMessageBox.Icon.Question)
    role = QtWidgets.QMessageBox.ButtonRole
    buttons = [box.addButton(each, role.ActionRole) for each in answers]
    acts = dict[QAbstractButton, Callable[[], None]](zip(buttons, answers.values(), strict=True))
    cancel = QCoreApplication.translate("Messages", "Cancel")
    box.setEscapeButton(box.addButton(cancel, role.RejectRole))
    box.setDefaultButton(buttons[0])
    box.finished.connect(lambda: acts.get(box.clickedButton(), lambda: None)())
    present(box)


def _in_its_turn(
    show: Callable[Concatenate[QWidget, Rest], None],
) -> Callable[Concatenate[QWidget, Rest], None]:
    return lambda parent, /, *rest, **named: when_free(parent, lambda: show(parent, *rest, **named))


ask = _in_its_turn(ask_at_once)
