"""The table's colours for buttons, lists and the other controls."""

from PySide6.QtWidgets import QWidget

from cardtable.bundle import bundled

# A window's own frame can be too thin to part a dialog's felt from the table's.
DIALOG_EDGE = "#ffe6a0"
# Windows 11's style ignores the selection's colours, so a chosen item has a rule of its own.
_STYLE = """
QFileDialog {{ background: #12432a }}
QMessageBox {{ background: #10201a; border: 3px solid {edge} }}
QLabel, QCheckBox {{ color: #fbf5e2; background: transparent }}
QLabel:disabled, QCheckBox:disabled {{ color: #a9bdb0 }}
QLabel[isHeading="true"] {{ color: #ffdb7d; font-weight: bold }}
QLabel[isTitle="true"] {{ font-size: {title}px }}
QScrollArea, QScrollArea > QWidget > QWidget {{ background: transparent; border: none }}
QComboBox, QLineEdit, QPushButton {{
    color: #23190c; background: #fbf5e2; border: 2px solid #b9ad8a; border-radius: {corner}px;
    padding: {pad}px {side}px }}
QPushButton {{ font-weight: bold; min-width: {button}px }}
QMessageBox QPushButton {{ min-width: {answer}px }}
QPushButton:default, QPushButton[isWanted="true"] {{ background: #f5c75a; border-color: #9a6f1c }}
QPushButton:hover {{ background: #fff1c2 }}
QComboBox:disabled, QPushButton:disabled, QPushButton[isWanted="true"]:disabled {{
    color: #d8e8d9; background: rgba(255, 255, 255, 26); border-color: rgba(255, 255, 255, 70) }}
QComboBox:focus, QLineEdit:focus, QPushButton:focus {{ border: 2px solid #1f8fff }}
QComboBox {{ padding-right: {line}px; combobox-popup: 0 }}
QComboBox::drop-down {{ border: none; width: {line}px }}
QComboBox::down-arrow {{ image: url("{icons}/open-list.svg"); width: {mark}px; height: {mark}px }}
QAbstractItemView {{
    color: #23190c; background: #fffdf6; alternate-background-color: #f3ecd6;
    selection-background-color: #14532d; selection-color: #ffffff }}
QAbstractItemView::item:selected {{ background: #14532d; color: #ffffff }}
QHeaderView {{ background: #e6dcbc }}
QHeaderView::section, QTableCornerButton::section {{
    color: #23190c; background: #e6dcbc; border: none; padding: {pad}px }}
QScrollBar {{ background: #0e3320; width: {line}px; height: {line}px }}
QScrollBar::handle {{
    background: #b9ad8a; border-radius: {corner}px; min-width: {line}px; min-height: {line}px }}
QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; border: none }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: none }}
QCheckBox {{ border: 2px solid transparent; border-radius: {corner}px; spacing: {side}px }}
QCheckBox:focus {{ border-color: #8fd8ff }}
QCheckBox::indicator {{
    width: {line}px; height: {line}px; background: #fbf5e2; border-radius: 4px }}
QCheckBox::indicator:checked {{ image: url("{icons}/tick.svg") }}
QCheckBox::indicator:disabled {{ background: #8fa597 }}
QTabWidget::pane {{ border: none }}
QTabBar::tab {{
    color: #fbf5e2; background: rgba(0, 0, 0, 70); border: 2px solid rgba(255, 255, 255, 70);
    border-radius: {corner}px; padding: {pad}px {side}px; margin-right: {pad}px }}
QTabBar::tab:hover {{ background: rgba(255, 255, 255, 40) }}
QTabBar::tab:selected {{ color: #23190c; background: #f5c75a }}
QTabBar::tab:selected:focus {{ border-color: #8fd8ff }}
QTabBar QToolButton {{ color: #23190c; background: #fbf5e2 }}
QTabWidget > QTabBar::tab {{ margin-bottom: {side}px }}
QSlider {{ min-height: {line}px; border: 2px solid transparent; border-radius: {corner}px }}
QSlider:focus {{ border-color: #8fd8ff }}
QSlider::groove {{
    height: {line}px; background: rgba(255, 255, 255, 70); border-radius: {corner}px }}
QSlider::sub-page {{ background: #f5c75a; border-radius: {corner}px }}
QSlider::handle {{ width: {line}px; background: #fbf5e2; border-radius: {corner}px }}
QSlider::sub-page:disabled, QSlider::handle:disabled {{ background: #8fa597 }}
"""


def dress_in_felt(widget: QWidget) -> None:
    """Give its controls the table's colours. Unless it is a message, it paints the felt."""
    widget.ensurePolished()  # so that everything is measured in its own font
    font, line = widget.font(), widget.fontMetrics().height()
    sizes = {"line": 1, "corner": 0.35, "pad": 0.22, "side": 0.5, "mark": 0.7, "button": 4}
    pixels = {
        name: round(line * share) for name, share in (sizes | {"title": 1.1, "answer": 2}).items()
    }
    # A widget under a style sheet inherits no font.
    size = f"QWidget {{ font-size: {font.pointSizeF()}pt }}" * (font.pointSizeF() > 0)
    icons = bundled("resources/icons").as_posix()
    widget.setStyleSheet(size + _STYLE.format(icons=icons, edge=DIALOG_EDGE, **pixels))
