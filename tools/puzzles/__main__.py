"""Mine the puzzles, choose the library and the lessons' examples from them, or check a sample."""

import argparse
from collections.abc import Iterable
from pathlib import Path

from tqdm import tqdm

from cardtable.coach.practice.lessons import examples_name
from cardtable.coach.practice.library import path_of, puzzles
from cardtable.coach.practice.making import DRILLS
from cardtable.coach.practice.puzzle import Puzzle, read_puzzle, write_puzzle
from tools.puzzles.checking import recheck, report, sample_of
from tools.puzzles.mining import mine
from tools.puzzles.recipes import RECIPES
from tools.puzzles.selection import as_coached, examples, select, summary

FINDS = Path(__file__).parents[2] / "build" / "puzzles"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.puzzles", description=__doc__)
    parser.add_argument("step", choices=("mine", "select", "check"))
    parser.add_argument("--game", choices=DRILLS, action="append", help="all, unless given")
    parser.add_argument("--finds", type=Path, default=FINDS, help="where mining keeps its finds")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--sample", type=int, default=200, help="how many puzzles to check")
    arguments = parser.parse_args()
    for kind in arguments.game or DRILLS:
        print(kind)
        if arguments.step == "mine":
            _mine(kind, arguments.finds, arguments.seed)
        elif arguments.step == "select":
            _select(kind, arguments.finds)
        else:
            sample = sample_of(puzzles(kind), arguments.sample, arguments.seed)
            print(report(map(recheck, tqdm(sample, disable=None))))


def _mine(kind: str, folder: Path, seed: int) -> None:
    """A recipe whose finds are there already is passed over, so mining can stop and go on."""
    folder.mkdir(parents=True, exist_ok=True)
    for recipe in RECIPES[kind]:
        path = folder / f"{kind}-{recipe.name.replace(' ', '-')}-{seed}.jsonl"
        if not path.exists():
            numbers = tqdm(range(recipe.deals), recipe.name, disable=None)
            _write(path, [find for each in numbers for find in mine(kind, recipe, seed, each)])
        print(f"{recipe.name}: {len(_read(path))} finds in {recipe.deals} deals", flush=True)


def _select(kind: str, folder: Path) -> None:
    """Where nothing has been mined, the puzzles of today are the finds."""
    library, lessons = path_of(kind), path_of(examples_name(kind))
    paths = sorted(folder.glob(f"{kind}-*.jsonl")) or [library, lessons]
    finds = {each.identity: each for path in paths for each in _read(path)}
    agreed = [*filter(None, map(as_coached, tqdm(finds.values(), disable=None)))]
    candidates = [each for each in agreed if each.puzzle.idea]
    print(f"{len(finds)} finds; a hint agrees with {len(agreed)}, {len(candidates)} with an idea")
    shown = examples(candidates)
    used = {each.setting.deal for each in shown}
    chosen = select(each for each in candidates if each.puzzle.setting.deal not in used)
    _write(lessons, shown)
    _write(library, chosen)
    print(summary(chosen, shown))


def _read(path: Path) -> list[Puzzle]:
    return [read_puzzle(line) for line in path.read_text(encoding="utf-8").splitlines()]


def _write(path: Path, chosen: Iterable[Puzzle]) -> None:
    lines = "".join(write_puzzle(each) + "\n" for each in chosen)
    path.write_text(lines, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
