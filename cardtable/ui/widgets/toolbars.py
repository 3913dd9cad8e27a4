"""Keeping a toolbar within a narrow window."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QToolBar, QToolButton

# An action's property: the name that it will take later, for which its button keeps room.
BECOMES = "becomes"


def _button_for(action: QAction, bar: QToolBar) -> QToolButton | None:
    """The newest: one that has been cleared from the bar lingers until it is deleted."""
    # Not widgetForAction, which makes PySide load every widget class and slows the start; nor
    # findChildren, after which PySide keeps a record of each button for as long as the bar lasts.
    for each in reversed(action.associatedObjects()):
        if isinstance(each, QToolButton) and bar.isAncestorOf(each):
            return each
    return None


def _keep_room(button: QToolButton) -> int:
    """Returns its width. A longer name must not push its neighbours from under the pointer."""
    later, width = button.defaultAction().property(BECOMES), button.sizeHint().width()
    if later:
        size, keyed = button.fontMetrics().size, Qt.TextFlag.TextShowMnemonic
        width += max(0, size(keyed, later).width() - size(keyed, button.text()).width())
    button.setMinimumWidth(width if later else 0)
    return width


def fit_toolbar(bar: QToolBar, width: int, first: Sequence[QAction] = ()) -> None:
    """Buttons with icons lose their words, `first` and then from the right, until all fit."""
    order = [*first, *(each for each in bar.actions()[::-1] if each not in first)]
    buttons = [
        button
        for each in order
        if each.priority() != QAction.Priority.LowPriority and not each.icon().isNull()
        if each.isVisible() and (button := _button_for(each, bar))
    ]
    worded = Qt.ToolButtonStyle.ToolButtonTextBesideIcon
    wordless = [button for button in buttons if button.toolButtonStyle() != worded]
    for button in wordless:
        button.setToolButtonStyle(worded)
    widths = [_keep_room(button) for button in buttons]
    # Asking for the layout makes PySide load every kind of layout, so a launch does not.
    if wordless and (layout := bar.layout()):
        layout.invalidate()
    excess = bar.sizeHint().width() - width
    for button, width_with_words in zip(buttons, widths, strict=True):
        if excess > 0:
            excess -= width_with_words
            button.setMinimumWidth(0)
            button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonIconOnly)
            excess += button.sizeHint().width()
