"""Help > Devices."""

import platform
import sys
from html import escape
from pathlib import Path

import PySide6
from PySide6.QtCore import QCoreApplication, QSysInfo, QTimer, qVersion
from PySide6.QtGui import QGuiApplication, QInputDevice, QKeyEvent, QScreen
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QGridLayout, QLabel, QWidget

import cardtable
from cardtable.players import kernels
from cardtable.ui.dialogs.paper import Paper, PaperDialog
from cardtable.ui.platform import hardware, sdl
from cardtable.ui.platform.crash import LOG_NAME
from cardtable.ui.widgets.buttons import CLOSE, closing_buttons
from cardtable.version import __version__

Section = dict[str, list[str]]  # by label, its lines
Report = dict[str, Section]  # by heading


class DevicesDialog(PaperDialog):
    def __init__(self, parent: QWidget, data_folder: Path) -> None:
        super().__init__(parent, QCoreApplication.translate("DevicesDialog", "Devices"), Paper())
        self._data_folder = data_folder
        self.page.setAccessibleName(self.tr("Devices"))
        self.page.document().setDocumentMargin(10)
        self.note = QLabel(wordWrap=True)
        buttons = closing_buttons(self, CLOSE)
        buttons.button(CLOSE).setDefault(True)
        self.copy = buttons.addButton(self.tr("&Copy"), QDialogButtonBox.ButtonRole.ActionRole)
        self.copy.setAutoDefault(False)
        self.copy.clicked.connect(self._copy)
        grid = QGridLayout(self)
        grid.addWidget(self.page, 0, 0, 1, 2)
        grid.addWidget(self.note, 1, 0)
        grid.addWidget(buttons, 1, 1)
        grid.setColumnStretch(0, 1)
        room = self.screen().availableSize()
        self.resize(min(740, room.width() - 40), min(520, room.height() - 40))

        # Polled, because the answer may come after the dialog is gone.
        self._search = sdl.submit(hardware.ask_sdl)
        self.looking = True
        self._found: hardware.SdlFindings | None = None
        self._poll = QTimer(self, interval=30)
        self._poll.timeout.connect(self._check_search)
        self._poll.start()
        self.page.scheme_changed.connect(self._show_report)
        self._show_report()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter always closes it, and so never overwrites the clipboard by a slip."""
        QDialog.keyPressEvent(self, event)

    def _check_search(self) -> None:
        if self._search.done():
            self._poll.stop()
            self.looking = False
            self._found = None if self._search.exception() else self._search.result()
            self._show_report()

    def _show_report(self) -> None:
        self._report: Report = {
            self.tr("Devices"): self._devices(),
            self.tr("Versions"): self._versions(),
            self.tr("Files"): self._files(),
        }
        self.page.setHtml(_as_html(self._report, *self.page.colours))
        self.note.clear()  # any copy is now out of date

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(_as_text(self._report))
        self.note.setText(self.tr("Copied. You can paste it into a message."))

    def _without_sdl(self) -> list[str]:
        return [self.tr("Looking…") if self.looking else self.tr("Unknown: SDL did not load")]

    def _devices(self) -> Section:
        none = [self.tr("None detected")]
        controllers = outputs = self._without_sdl()
        if self._found:
            controllers = [name or self.tr("Unnamed") for name in self._found.controllers] or none
            outputs = self._found.audio_outputs or none
        return {
            self.tr("Pointing devices"): [self._pointer(p) for p in hardware.pointers()] or none,
            self.tr("Game controllers"): controllers,
            self.tr("Audio output"): outputs,
            self.tr("Screens"): [self._screen(s) for s in hardware.screens()] or none,
        }

    def _pointer(self, pointer: hardware.Pointer) -> str:
        kind = {
            QInputDevice.DeviceType.Mouse: self.tr("Mouse"),
            QInputDevice.DeviceType.TouchPad: self.tr("Touchpad"),
            QInputDevice.DeviceType.TouchScreen: self.tr("Touch screen"),
            QInputDevice.DeviceType.Stylus: self.tr("Pen"),
        }.get(pointer.kind)
        if kind and pointer.name:
            return self.tr("{kind}: {name}").format(kind=kind, name=pointer.name)
        return kind or pointer.name or self.tr("Unnamed")

    def _screen(self, screen: QScreen) -> str:
        scale = screen.devicePixelRatio()
        size = screen.size() * scale
        return self.tr("{name}: {width} × {height} pixels, {hertz} Hz, scale {percent}%").format(
            name=screen.model() or screen.name() or self.tr("Unnamed"),
            width=size.width(),
            height=size.height(),
            hertz=round(screen.refreshRate()),
            percent=round(100 * scale),
        )

    def _versions(self) -> Section:
        library = self._without_sdl()
        if found := self._found:
            driver = self.tr("{version}, audio driver “{driver}”")
            template = driver if found.audio_driver else self.tr("{version}, no audio driver")
            library = [template.format(version=found.version, driver=found.audio_driver)]
        qt = self.tr("{version}, window system “{name}”").format(
            version=qVersion(), name=QGuiApplication.platformName()
        )
        system = self.tr("{name}, kernel {kernel}, {processor}").format(
            name=QSysInfo.prettyProductName(),
            kernel=QSysInfo.kernelVersion(),
            processor=QSysInfo.currentCpuArchitecture(),
        )
        compiled = self.tr("Compiled, and at full strength")
        interpreted = self.tr(
            "Interpreted, because no C compiler was found. They search less, and play less well."
        )
        return {
            self.tr("Card Table"): [__version__],
            self.tr("Python"): [platform.python_version()],
            self.tr("Expert players"): [compiled if kernels.are_compiled() else interpreted],
            self.tr("Qt"): [qt],
            self.tr("PySide6"): [PySide6.__version__],
            self.tr("SDL"): library,
            self.tr("System"): [system],
        }

    def _files(self) -> Section:
        frozen = getattr(sys, "frozen", False)
        program = Path(sys.executable) if frozen else Path(cardtable.__file__).parent
        return {
            self.tr("Program"): [str(program)],
            self.tr("Data folder"): [str(self._data_folder)],
            self.tr("Error log"): [str(self._data_folder / LOG_NAME)],
            self.tr("SDL library"): [self._found.file] if self._found else self._without_sdl(),
        }


def _as_html(report: Report, ink: str, band: str) -> str:
    rows = []
    for heading, section in report.items():
        rows.append(
            f'<tr><td colspan="2" bgcolor="{band}" style="color: {ink}; padding: 3px 8px">'
            f"<b>{escape(heading)}</b></td></tr>"
        )
        rows += (
            f'<tr><td style="white-space: pre; padding: 0 12px 0 8px">{escape(label)}</td>'
            f'<td width="100%" style="white-space: pre-wrap">'
            f"{'<br>'.join(map(escape, lines))}</td></tr>"
            for label, lines in section.items()
        )
        rows.append('<tr><td colspan="2" style="font-size: 5px"></td></tr>')
    return f'<table width="100%" cellspacing="0">{"".join(rows[:-1])}</table>'


def _as_text(report: Report) -> str:
    return "\n".join(
        f"{heading}\n"
        + "".join(f"  {label}: {line}\n" for label, lines in section.items() for line in lines)
        for heading, section in report.items()
    )
