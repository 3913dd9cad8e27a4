"""Reading the command's arguments."""

import argparse
from collections.abc import Sequence
from contextlib import suppress
from ipaddress import IPv4Address
from pathlib import Path

from cardtable.rules.chance import MAX_SEED
from cardtable.rules.game import has_company
from cardtable.rules.ruleset import KINDS
from cardtable.version import __version__


def _deal_number(text: str) -> int:
    if not (text.isdecimal() and len(text) < 20 and int(text) <= MAX_SEED):
        raise argparse.ArgumentTypeError(f"must be a whole number from 0 to {MAX_SEED}")
    return int(text)


def _place_to_listen(text: str) -> tuple[str, int | None]:
    address, _, port = text.strip().rpartition(":")
    with suppress(ValueError):
        if port.isascii() and port.isdecimal() and int(port) < 1 << 16:
            return str(IPv4Address(address.replace("localhost", "127.0.0.1"))), int(port)
    raise argparse.ArgumentTypeError("must be an IPv4 address and a port, such as 192.168.1.5:8121")


def parse(arguments: Sequence[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="cardtable", description="Play cribbage and Euchre.")
    add = parser.add_argument
    add("file", nargs="?", type=Path, metavar="FILE", help="a saved game, or an .egn file")
    add("--game", choices=KINDS, help="go straight to this game, resuming it if unfinished")
    add(
        "--seed",
        type=_deal_number,
        metavar="N",
        help="with --game, start deal number N; a chosen deal enters no hall of fame",
    )
    add(
        "--invite",
        nargs="?",
        const=("", None),
        type=_place_to_listen,
        metavar="ADDRESS:PORT",
        help="with --game, invite other devices and print their address; port 0 takes a free one",
    )
    add("--language", metavar="CODE", help="the language to use, such as en")
    add("--self-test", action="store_true", help="play every game in a temporary folder, and exit")
    add("--version", action="version", version=f"Card Table {__version__}")
    given = parser.parse_args(arguments)
    if given.file and given.game:
        parser.error("give either FILE or --game, not both")
    if given.seed is not None and not given.game:
        parser.error("--seed needs --game, to say which game to deal")
    if given.invite and not (given.game and has_company(given.game)):
        parser.error("--invite needs --game, to say which game for two or more to host")
    return given
