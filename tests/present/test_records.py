import csv
from dataclasses import replace

import pytest
from msgspec import structs

from cardtable import new_game
from cardtable.play.head_to_head import head_to_head
from cardtable.play.line_up import LineUp
from cardtable.present.records.book import RecordBook, RecordWords
from cardtable.present.records.export import ExportWords
from cardtable.present.records.measures import Measure
from cardtable.rules.euchre.house import PRESETS
from cardtable.rules.match import match_before
from cardtable.rules.ruleset import KINDS, rules_of
from cardtable.storage.record_set import RecordSet
from cardtable.storage.spreadsheet import write_spreadsheet
from tests.games import finished, played_out, sitting_of, won
from tests.play.evening import seated, short_game
from tests.play.household import Computer
from tools.headless import WORDS


@pytest.fixture
def family(data_folder):
    return Computer(data_folder, "Ann", "Bob")


def records_of(family, name="Ann"):
    return family[name].results.statistics.records()


def book_of(family, kind, *, rules=0, level="", is_assisted=False):
    wording, records = RecordWords(kind, WORDS), records_of(family)
    choice = wording.rules_choices(records)[rules]
    pages = wording.pages(choice.sides)
    book = RecordBook(records, choice, level, pages[0], is_assisted=is_assisted)
    figures = {each.name: each.figure for each in wording.headlines(book)}
    return figures, {row.name: row.figures for row in wording.rows(pages[0], book.games)}


def test_games_played_comes_first_and_mine_stand_beside_my_opponents(family):
    game = played_out(short_game("cribbage"))
    family["Ann"].results.note(seated(game))
    headlines, rows = book_of(family, "cribbage")
    assert next(iter(headlines.items())) == ("Games played", "1")
    assert rows["Average score"] == (*(f"{min(each, 61)}.0" for each in game.scores), "")
    assert rows["Games won"][game.winner] == "100%"
    assert rows["Games won"][1 - game.winner] == "0%"


def test_rules_levels_and_assisted_games_are_kept_apart(family):
    note = family["Ann"].results.note
    for seed in range(3):
        note(replace(seated(played_out(short_game("euchre", seed))), assisted=seed == 2))
    note(seated(played_out(new_game("euchre", seed=9, options=PRESETS["british"]))))
    choices = RecordWords("euchre", WORDS).rules_choices(records_of(family))
    assert [each.name for each in choices] == ["To 5", "British", "All rules"]
    looks = {}, {"rules": 1}, {"rules": 2}, {"is_assisted": True}, {"level": "expert"}
    played = [book_of(family, "euchre", **each)[0]["Games played"] for each in looks]
    assert played == ["2", "1", "3", "1", "0"]


@pytest.mark.parametrize("kind", KINDS)
def test_every_house_rule_has_a_name(kind):
    named = RecordWords(kind, WORDS).game.rule
    for option, (_, *values) in rules_of(kind).options.items():
        names = {named(option, value) for value in values}
        assert option == "first_dealer" or (all(names) and len(names) == len(values))


def test_head_to_head_counts_people_characters_partners_and_matches(family):
    people = family.household.people()
    members = tuple(family.household.identities_of(each.key)[0] for each in people)
    line_up = LineUp((None, None, None, "club"), ("steady",) * 4, ("", "", "Gran", ""), False)
    sitting = line_up._replace(members=(*members, "", "")).sit_down(short_game("euchre"))
    sitting.match, wins = match_before(sitting.game, 3), [0, 0]
    while True:
        sitting.game = played_out(sitting.game)
        wins[sitting.game.winner] += 1
        family["Ann"].results.note(sitting)
        if not sitting.is_unfinished:
            break
        sitting = sitting.next_in_match()
    wording, games = RecordWords("euchre", WORDS), str(sum(wins))

    def lines(name):
        found = head_to_head(RecordSet(records_of(family, name)), family.household)
        return [wording.head_to_head(each) for each in found]

    match = "1–0" if wins[0] == 2 else "0–1"
    bob, gran, computer = lines("Ann")
    assert bob == ["Bob", games, *map(str, wins), match, ""]
    assert gran == ["Gran", "", "", "", "", f"Played {games}, won {wins[0]}"]
    assert computer[1:] == bob[1:]
    assert lines("Bob")[0] == ["Ann", games, *map(str, wins[::-1]), match[::-1], ""]


def test_best_hands_are_the_highest_first(family):
    for game in (finished(7), won(), finished(8)):
        family["Ann"].results.note(sitting_of(game))
    best = RecordWords("solitaire", WORDS).game.best_hands(RecordSet(records_of(family)))
    points = [int(each.title.split()[-1]) for each in best]
    assert (best[0].title, len(best)) == ("A hand of 29", 6)
    assert points == sorted(points, reverse=True)


@pytest.mark.parametrize("games", [1, 7, 23, 130])
def test_a_trend_takes_in_every_game_once(family, games):
    family["Ann"].results.note(sitting_of(won()))
    (win,), wording = records_of(family), RecordWords("solitaire", WORDS)
    records = [win, *[structs.replace(win, tally_json=b'{"games": 1}')] * (games - 1)]
    games_won = wording.pages((0,))[0].sections[0].measures[0]
    (first, share), *later = sorted(wording.trend(games_won, RecordSet(records)).own.items())
    assert share == 1 / first
    assert [value for _, value in later] == [0] * len(later)
    assert max([first, *dict(later)]) == games


@pytest.mark.parametrize(
    ("name", "cell"),
    [("=1+1", "'=1+1"), ("@A1", "'@A1"), ("-2", "'-2"), ('Zoë, "李"', 'Zoë, "李"')],
)
def test_a_name_is_exported_as_text(family, tmp_path, name, cell):
    game = played_out(short_game("cribbage"))
    family["Ann"].results.note(sitting_of(finished(7)))
    family["Ann"].results.note(replace(seated(game, (0, 1)), names=("", name)))
    members = family.household.identities_of("")[0], ""
    family["Ann"].results.note(replace(seated(game, (0, 1)), names=("", name), members=members))
    rows = ExportWords(WORDS.translator).rows(records_of(family), name, family.household)
    write_spreadsheet(rows, tmp_path / "out.csv")
    with (tmp_path / "out.csv").open(encoding="utf-8-sig", newline="") as file:
        alone, shared = csv.DictReader(file)
    assert (alone["Player"], alone["Game"], alone["Score"]) == (cell, "Solitaire Cribbage", "66")
    assert (shared["Opponents"], shared["Opponents: Score"]) == (cell, str(game.scores[1]))
    assert (alone["Opponents: Score"], len(alone["Finished"])) == ("", len("2026-03-01 20:15:00"))


def test_a_head_start_is_kept_out_of_all_rules_and_a_named_mix_goes_by_its_name(family):
    results = family["Ann"].results
    for given in ({}, {"options": {"muggins": True, "target": 61}}, {"scores": (100, 90)}):
        results.note(sitting_of(played_out(new_game("cribbage", seed=1, **given), "beginner")))
    named = {"cribbage": {"Nan's": {"muggins": True, "target": 61}}}
    choices = RecordWords("cribbage", WORDS, named).rules_choices(results.statistics.records())
    assert [(each.name, len(each.rules)) for each in choices[1:]] == [
        ("Nan's", 1),
        ("With a head start", 1),
        ("All rules", 2),
    ]


@pytest.mark.parametrize(("value", "written"), [(0.5, "0.5"), (3, "3"), (412.5, "412")])
def test_a_small_average_of_counts_keeps_its_tenths(value, written):
    assert Measure("Loners tried", "loners").write(value, WORDS) == written
