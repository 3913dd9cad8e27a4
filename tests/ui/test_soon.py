import gc
import weakref

import shiboken6
from PySide6.QtCore import QObject

from cardtable.ui.widgets.soon import soon


class Owner(QObject):
    def note(self, heard):
        heard.append("called")


def test_a_call_that_is_put_off_is_made_once(program):
    owner, heard = Owner(), []
    soon(owner, owner.note, heard)
    assert heard == []
    program.processEvents()
    assert heard == ["called"]


def test_an_owner_that_goes_first_is_not_kept(program):
    owner, heard = Owner(), []
    soon(owner, owner.note, heard)
    shiboken6.delete(owner)
    remains = weakref.ref(owner)
    del owner
    program.processEvents()
    gc.collect()
    assert (remains(), heard) == (None, [])
