"""What the screen readers of a Linux desktop listen for. Debian 12's Orca has no announcements."""

import time
from contextlib import suppress
from functools import lru_cache

from jeepney import DBusAddress, DBusErrorResponse, new_method_call
from jeepney.io.blocking import open_dbus_connection
from jeepney.wrappers import unwrap_msg

_LAUNCHER = DBusAddress("/org/a11y/bus", "org.a11y.Bus", "org.a11y.Bus")
_REGISTRY = DBusAddress("/org/a11y/atspi/registry", *["org.a11y.atspi.Registry"] * 2)
_TRUSTED_FOR = 20  # seconds, since a reader may be started at any time


def misses_announcements() -> bool:
    """True if nothing listens for them, and if the desktop will not say."""
    return not _is_listened_for(int(time.monotonic() / _TRUSTED_FOR))


@lru_cache(1)
def _is_listened_for(period: int) -> bool:
    with suppress(OSError, KeyError, ValueError, RuntimeError, DBusErrorResponse):
        with open_dbus_connection("SESSION") as session:
            call = new_method_call(_LAUNCHER, "GetAddress")
            (address,) = unwrap_msg(session.send_and_get_reply(call, timeout=0.5))
        with open_dbus_connection(address) as bus:
            call = new_method_call(_REGISTRY, "GetRegisteredEvents")
            (listeners,) = unwrap_msg(bus.send_and_get_reply(call, timeout=0.5))
        return any("announcement" in event.lower() for _, event in listeners)
    return False
