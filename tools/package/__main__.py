"""Build the packages into dist/. Each build ends by running the packaged program's self-test."""

import argparse
import sys
from importlib import import_module

from tools.package.steps import DIST

parser = argparse.ArgumentParser(prog="tools/run.py package", description=__doc__)
parser.add_argument("system", nargs="?", choices=["windows"], help="on Linux, build with Wine")
parser.add_argument("--no-trials", action="store_true", help="with Wine, only build")
given = parser.parse_args()
here = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")
DIST.mkdir(exist_ok=True)
if given.system and here != "windows":
    import_module("tools.package.wine").build(with_trials=not given.no_trials)
else:
    import_module(f"tools.package.{here}").build()
