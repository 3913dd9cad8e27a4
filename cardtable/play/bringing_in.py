"""Adding a backup to this computer. Every step can be done again, so a kill costs nothing."""

from collections.abc import Callable, Sequence
from itertools import count
from typing import NamedTuple

from cardtable.play.keeper import Keeper
from cardtable.storage.backup import Backup, Belongings
from cardtable.storage.household import FIRST_PERSON, VISITOR, Household, same_name, tidy_name
from cardtable.storage.settings import fill_in, save_settings
from cardtable.storage.sitting import Sitting


class Gains(NamedTuple):
    people: int
    finished: int
    unfinished: int
    answers: int = 0  # in practice


def known_as(household: Household, person: Belongings) -> str | None:
    """The key of someone whose data has been here before."""
    if person.key == VISITOR:
        return VISITOR
    keys = (household.key_of(identity) for identity in person.identities)
    return next((key for key in keys if key is not None), None)


def likely_matches(household: Household, backup: Backup) -> list[str | None]:
    """For each person in the backup, who they seem to be here. None is someone new."""
    matches = [known_as(household, each) for each in backup.people]
    here = household.people(with_removed=True)
    for place, theirs in enumerate(backup.people):
        name = theirs.settings.names[0]
        namesakes = [each.key for each in here if same_name(each.name, name)]
        if matches[place] is None and namesakes and namesakes[0] not in matches:
            matches[place] = namesakes[0]
    # Whoever is here without a name is most likely the person who is moving in.
    strangers = [
        at for at, key in enumerate(matches) if key is None and not backup.people[at].is_removed
    ]
    if strangers and FIRST_PERSON not in matches:
        is_nameless = not tidy_name(backup.people[strangers[0]].settings.names[0])
        if not here[0].name or (is_nameless and len(here) == 1):
            matches[strangers[0]] = FIRST_PERSON
    return matches


def bring_in(
    backup: Backup, matches: Sequence[str | None], keeper_of: Callable[[str], Keeper]
) -> Gains:
    """Raises OSError, having lost nothing."""
    household = keeper_of(FIRST_PERSON).household
    database, people_before = household.database, len(household.people())
    counting = "SELECT (SELECT count(*) FROM results), (SELECT count(*) FROM attempts)"
    ((finished_before, answers_before),) = database.run(counting)
    keys = [_seat(household, *pair) for pair in zip(backup.people, matches, strict=True)]
    in_play: list[str] = []
    unfinished = 0
    # The games go first, since one that was behind its record would be assisted.
    for person, key in zip(backup.people, keys, strict=True):
        games = _Games(keeper_of(key))
        unfinished += sum(games.add(each, is_waiting=True) for each in person.waiting)
        unfinished += sum(games.add(each, is_waiting=False) for each in person.put_aside)
        in_play += games.diverged
    theirs = [each.key for each in backup.people]
    database.merge(backup.results, dict(zip(theirs, keys, strict=True)), in_play)
    for key in keys:
        keeper_of(key).drop_finished_elsewhere()
    ((finished, answers),) = database.run(counting)
    people = len(household.people()) - people_before
    return Gains(people, finished - finished_before, unfinished, answers - answers_before)


def _seat(household: Household, person: Belongings, key: str | None) -> str:
    """Their settings are taken only the first time, so that none changed since is undone."""
    if key == VISITOR:
        household.expect_a_visitor()
    elif key is None:
        name = _free_name(household, person.settings.names[0])
        key = household.add(name, person.settings, person.identities[0])
        if person.is_removed:
            household.remove(key)
    elif known_as(household, person) is None:
        settings = household.settings_of(key)
        name = settings.names[0] or _free_name(household, person.settings.names[0])
        fill_in(settings, person.settings)
        settings.names = (name, *settings.names[1:])
        save_settings(household.home_of(key), settings)
    household.know_as(key, person.identities)
    return key


def _free_name(household: Household, name: str) -> str:
    names = (f"{name} {number}" if number > 1 else name for number in count(1))
    return next(each for each in names if not household.is_taken(each))


class _Games:
    """One person's unfinished games here, as a backup's are added to them."""

    def __init__(self, keeper: Keeper) -> None:
        self._keeper = keeper
        keeper.catch_up()
        self._here = keeper.waiting_games()
        self.diverged: list[str] = []  # those played on both computers, in different ways

    def add(self, theirs: Sitting, *, is_waiting: bool) -> bool:
        """Whether it is an unfinished game that is new here, or further on."""
        keeper, results = self._keeper, self._keeper.results
        if theirs.game.is_over and not theirs.is_unfinished:
            results.note(theirs)
        for each in self._here:
            is_one_line = theirs.supersedes(each) or each.supersedes(theirs)
            if each.identity == theirs.identity and not is_one_line:
                self.diverged.append(each.identity)
        if not theirs.is_unfinished or any(each.supersedes(theirs) for each in self._here):
            return False
        next_to_end = theirs.next_in_match() if theirs.game.is_over else theirs
        if results.is_finished(next_to_end.identity):
            return False
        ours = keeper.unfinished(theirs.game.kind)
        if theirs.supersedes(ours) if ours else is_waiting:
            keeper.put_on_the_table(theirs)
        else:
            keeper.autosaves.put_by(theirs)
        keeper.autosaves.drop_superseded(theirs, but_for_itself=True)
        self._here.append(theirs)
        return True
