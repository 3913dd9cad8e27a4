"""Linux lets a new package replace a running program, which can then load no more of itself."""

from pathlib import Path


def is_replaced(process: int) -> bool:
    """Whether that process is a packaged Card Table whose own file has gone."""
    try:
        name = Path(f"/proc/{process}/exe").readlink().name
    except OSError:
        return False
    return name.startswith("cardtable") and name.endswith(" (deleted)")
