"""The game's sounds. Whatever is wrong with the audio, the game goes on in silence."""

import contextlib
import math
import time
from collections.abc import Callable
from types import ModuleType
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer

from cardtable.bundle import bundled
from cardtable.storage.settings import Settings

if TYPE_CHECKING:
    from concurrent.futures import Future

NAMES = ("shuffle", "deal", "card", "peg", "trick", "win", "loss")
RATE = 44100  # the files are 16-bit mono at this rate

# An open device costs CPU even when silent. This outlasts the longest sound.
RELEASE_MS = 4000
# In seconds. A sound this far behind its picture is dropped; a missing device is sought this often.
TOO_LATE, RETRY_AFTER = 0.6, 5.0

_BUFFER_FRAMES = 1024


class Sounds(QObject):
    """No method waits for the device, except that `close` gives it a second to shut."""

    def __init__(self, settings: Settings, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.settings = settings
        self._speaker = _Speaker()
        self._used = self._closed = False

    def warm_up(self) -> None:
        """Load SDL in the background, so that the first sound is on time."""
        if self._wanted():
            _submit(self._speaker.load)

    def play(self, name: str) -> None:
        if name not in NAMES:
            raise ValueError(f"no sound is called {name!r}")
        if not self._wanted():
            return
        # Loudness is heard roughly as the square root of amplitude.
        speaker, gain, asked = self._speaker, (self.settings.volume / 100) ** 2, time.monotonic()
        self._used = True
        _submit(lambda: speaker.play(name, gain, asked))
        # Not our own timer, so the device is released even if this object goes first.
        QTimer.singleShot(RELEASE_MS, lambda: _submit(lambda: speaker.release_if_idle(asked)))

    def close(self) -> None:
        """Fall silent for good."""
        if self._used and not self._closed:
            with contextlib.suppress(TimeoutError):
                _submit(self._speaker.release).result(timeout=1)
        self._closed = True

    def _wanted(self) -> bool:
        return self.settings.sound and self.settings.volume > 0 and not self._closed


def _submit(job: Callable[[], None]) -> "Future[None]":
    # Here, to keep ctypes and the thread machinery out of start-up.
    from cardtable.ui.platform import sdl

    return sdl.submit(job)


class _Speaker:
    """The default audio device. Used only on SDL's thread."""

    def __init__(self) -> None:
        self._sdl: ModuleType | None = None
        self._samples: dict[str, bytes] = {}
        self._device = 0
        self._queued = b""
        self._failed_at = self._last_asked = -math.inf

    def load(self) -> None:
        from cardtable.ui.platform.sdl import library

        self._sdl = library()
        if self._sdl and not self._samples:
            self._samples = {name: _read(name) for name in NAMES}

    def play(self, name: str, gain: float, asked: float) -> None:
        self._last_asked = asked
        self.load()
        if not self._sdl or not self._samples[name]:
            return
        if self._open(self._sdl) and time.monotonic() - asked < TOO_LATE:
            self._mix_in(self._sdl, self._samples[name], gain)

    def release_if_idle(self, since: float) -> None:
        if self._last_asked <= since:
            self.release()

    def release(self) -> None:
        if self._sdl and self._device:
            self._sdl.SDL_CloseAudioDevice(self._device)
            # This ends SDL's polling for devices too, and the next start finds them afresh.
            self._sdl.SDL_QuitSubSystem(self._sdl.SDL_INIT_AUDIO)
            self._device, self._queued = 0, b""

    def _open(self, sdl: ModuleType) -> bool:
        if self._device and sdl.SDL_GetAudioDeviceStatus(self._device) != sdl.SDL_AUDIO_STOPPED:
            return True
        self.release()  # if it was unplugged
        if time.monotonic() - self._failed_at < RETRY_AFTER:
            return False
        if sdl.SDL_InitSubSystem(sdl.SDL_INIT_AUDIO) == 0:
            wanted = sdl.SDL_AudioSpec(RATE, sdl.AUDIO_S16LSB, 1, _BUFFER_FRAMES)
            self._device = sdl.SDL_OpenAudioDevice(None, 0, wanted, None, 0)
            if self._device:
                sdl.SDL_PauseAudioDevice(self._device, 0)
                return True
            sdl.SDL_QuitSubSystem(sdl.SDL_INIT_AUDIO)
        self._failed_at = time.monotonic()
        return False

    def _mix_in(self, sdl: ModuleType, samples: bytes, gain: float) -> None:
        """Replace what has yet to be heard with the same, plus the new sound.

        All of it is queued at once, so a busy interpreter cannot starve the device.
        """
        from ctypes import c_uint8

        source = (c_uint8 * len(samples)).from_buffer_copy(samples)
        volume = math.ceil(gain * sdl.SDL_MIX_MAXVOLUME)
        sdl.SDL_LockAudioDevice(self._device)
        try:
            heard = len(self._queued) - sdl.SDL_GetQueuedAudioSize(self._device)
            rest = self._queued[heard:].ljust(len(samples), b"\0")
            mixed = (c_uint8 * len(rest)).from_buffer_copy(rest)
            sdl.SDL_MixAudioFormat(mixed, source, sdl.AUDIO_S16LSB, len(samples), volume)
            sdl.SDL_ClearQueuedAudio(self._device)
            sdl.SDL_QueueAudio(self._device, mixed, len(mixed))
            self._queued = bytes(mixed)
        finally:
            sdl.SDL_UnlockAudioDevice(self._device)


def _read(name: str) -> bytes:
    """Empty if the file is missing or damaged."""
    import wave

    try:
        with wave.open(str(bundled(f"resources/sounds/{name}.wav"))) as file:
            if (file.getnchannels(), file.getsampwidth(), file.getframerate()) != (1, 2, RATE):
                return b""
            samples: bytes = file.readframes(file.getnframes())
    except (OSError, EOFError, wave.Error):
        return b""
    # Half a sample at the end would turn every later sound into noise.
    return samples[: len(samples) // 2 * 2]
