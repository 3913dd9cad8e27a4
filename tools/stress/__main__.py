import argparse
import os
from importlib import import_module

USUAL = {
    "monkey": 100_000,
    "memory": 200,
    "kills": 500,
    "evenings": 10_000,
    "fuzz": 100_000,
    "backups": 2_000,
    "messages": 100_000,
}

parser = argparse.ArgumentParser(prog="python -m tools.stress", description="Exits 1 on any fault.")
parser.add_argument("trial", choices=USUAL)
parser.add_argument(
    "times", type=int, nargs="?", help="inputs, games, kills, evenings, files or messages"
)
parser.add_argument(
    "--seed", type=int, default=0, help="runs with different seeds share nothing, and so add up"
)
asked = parser.parse_args()
os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
os.environ["SDL_AUDIODRIVER"] = "dummy"
print(
    import_module(f"tools.stress.{asked.trial}").run(asked.times or USUAL[asked.trial], asked.seed)
)
