"""The facts that every package states."""

import os
from pathlib import Path

from cardtable import version

ROOT = Path(__file__).parent.parent.parent
NAME = "Card Table"
VERSION, APP_ID = version.__version__, version.APP_ID
MAKERS = "The Card Table developers"
COPYRIGHT = f"Copyright (c) 2026 {MAKERS}"
MIME_TYPE = "application/x-cardtable"
NOTATION_MIME_TYPE = "application/x-euchre-game-notation"
OLDEST_MACOS = "12.0"

# Debian and AppStream insist on these. The defaults are reserved names that lead nowhere.
HOMEPAGE = os.environ.get("CARDTABLE_HOMEPAGE") or "https://cardtable.example"
CONTACT = os.environ.get("CARDTABLE_CONTACT") or "developers@cardtable.example"
