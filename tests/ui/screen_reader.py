"""Plays a game knowing only what AT-SPI tells it. Run by the system's Python, which has pyatspi.

With the argument "old" it has no ear for announcements, like Orca 43.
Prints all that it was told and found, as JSON.
"""

import json
import re
import sys
import time

import pyatspi
from gi.repository import GLib

TIME_LIMIT = 180  # seconds
heard, ticked, found, known, focused = [], [], set(), set(), set()
roles, labels_read = {}, set()
LEAVES = ("label", "push button", "check box", "radio button")
ONWARD = "Deal|Continue|Next Hand|Cut|Put in My Crib|Give to .*|Peg the \\w+|Pass|No"


def listen(seconds, until=lambda: False):
    end = time.monotonic() + seconds
    while time.monotonic() < end and not until():
        if not GLib.MainContext.default().iteration(False):
            time.sleep(0.003)


def showing(parent):
    """Each question is a round trip, so what never changes is asked once, and a label not again."""
    for child in filter(None, map(parent.getChildAtIndex, range(parent.childCount))):
        if child not in roles:
            roles[child] = child.getRoleName()
        if roles[child] in ("menu bar", "tool bar", "status bar") or child in labels_read:
            continue
        state = child.getState()
        if state.contains(pyatspi.STATE_SHOWING) and roles[child] in LEAVES:
            yield child.name, roles[child], child, state
        elif state.contains(pyatspi.STATE_SHOWING):
            yield from showing(child)


def press(thing):
    """And wait to hear what it did, as a person would.

    Qt holds a pressed button down for 100 ms, and starts that again at each press, so one that is
    pressed without pause never clicks. A card chosen twice is put back.
    """
    listen(0.01)
    before = len(heard), len(ticked)
    thing.queryAction().doAction(0)
    listen(2, until=lambda: (len(heard), len(ticked)) != before)


def take_a_turn(program):
    """True once the game is over."""
    things = list(showing(program))
    for name, role, thing, _ in things:
        if role == "label":
            labels_read.add(thing)
        if re.search(r"\d of \d|Board|: \d", name) and name not in known:
            actions = thing.queryAction().nActions
            thing.clearCache()
            if thing.getState().contains(pyatspi.STATE_SHOWING):  # still, with play going on
                found.add((name, role, actions))
                known.add(name)
    if any(name == "Play Again" for name, *_ in things):
        return True
    totals = [thing for _, role, thing, _ in things if role == "radio button"]
    if totals:
        peg = [thing for name, _, thing, _ in things if name == "Peg 0"]
        press(peg[0] if peg else totals[0])  # outside solitaire, no total is chosen at first
        return False
    live = [
        (name, thing)
        for name, role, thing, state in things
        if role in ("push button", "check box") and state.contains(pyatspi.STATE_ENABLED)
    ]
    cards = [(name, thing) for name, thing in live if re.search(r"\d of \d$", name)]
    checked = [thing for _, _, thing, state in things if state.contains(pyatspi.STATE_CHECKED)]
    spare = [thing for _, thing in cards if thing not in checked]
    discarding = "Choose a card to discard" in "".join(heard[-1:])
    wanted = (
        (spare if len(cards) == 6 and len(spare) > 4 else [])
        or [thing for name, thing in cards if ", playable" in name or discarding]
        or [thing for name, thing in live if re.fullmatch(ONWARD, name)]
    )
    if wanted:
        wanted[0].queryComponent().grabFocus()
        press(wanted[0])
    else:
        so_far = len(heard)
        listen(0.3, until=lambda: len(heard) > so_far)
    return False


def main():
    pyatspi.setTimeout(2000, 0)  # or a call that gets no answer holds up the game for 15 seconds
    on = pyatspi.Registry.registerEventListener
    news = "property-change:accessible-description" if "old" in sys.argv else "announcement"
    on(lambda event: event.any_data.strip() and heard.append(event.any_data), f"object:{news}")
    on(ticked.append, "object:state-changed:checked")
    on(
        lambda event: event.detail1 and focused.add(event.source.name),
        "object:state-changed:focused",
    )
    over, end = False, time.monotonic() + TIME_LIMIT
    while not over and time.monotonic() < end:
        listen(0.01)
        try:
            over = any(take_a_turn(each) for each in pyatspi.Registry.getDesktop(0) if each)
        except (GLib.GError, NotImplementedError) as error:
            print(error, file=sys.stderr)  # most likely it went while it was being read
    listen(0.5)
    json.dump({"over": over, "heard": heard, "found": [*found], "focused": [*focused]}, sys.stdout)


main()
