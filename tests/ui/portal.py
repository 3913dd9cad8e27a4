"""A desktop that prefers dark, and changes its mind at each SIGUSR1. Run by the system's Python."""

import signal

from gi.repository import Gio, GLib

PATH, NAME = "/org/freedesktop/portal/desktop", "org.freedesktop.portal.Settings"
SETTING = "org.freedesktop.appearance", "color-scheme"
INTERFACE = f"""<node><interface name="{NAME}"><method name="ReadAll">
<arg type="as" direction="in"/><arg type="a{{sa{{sv}}}}" direction="out"/></method>
<method name="Read"><arg type="s" direction="in"/><arg type="s" direction="in"/>
<arg type="v" direction="out"/></method></interface></node>"""
schemes = [GLib.Variant("u", 1), GLib.Variant("u", 2)]  # dark and light
bus = Gio.bus_get_sync(Gio.BusType.SESSION)


def answer(connection, sender, path, interface, method, arguments, call):
    if method == "Read":
        call.return_value(GLib.Variant("(v)", (GLib.Variant("v", schemes[0]),)))
    else:
        call.return_value(GLib.Variant("(a{sa{sv}})", ({SETTING[0]: {SETTING[1]: schemes[0]}},)))


def change():
    schemes.reverse()
    news = GLib.Variant("(ssv)", (*SETTING, schemes[0]))
    return bus.emit_signal(None, PATH, NAME, "SettingChanged", news)


bus.register_object(PATH, Gio.DBusNodeInfo.new_for_xml(INTERFACE).interfaces[0], answer, None, None)
GLib.unix_signal_add(0, signal.SIGUSR1, change)
Gio.bus_own_name_on_connection(
    bus, "org.freedesktop.portal.Desktop", 0, lambda *_: print("ready", flush=True), None
)
GLib.MainLoop().run()
