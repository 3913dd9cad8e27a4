"""Keeps the games in play, so that no game, result or chip is lost or counted twice."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from cardtable.coach.lessons import LESSONS
from cardtable.rules.cards import Cards
from cardtable.rules.game import position_of
from cardtable.rules.ruleset import KINDS
from cardtable.storage.autosaves import Autosaves, may_be_unsettled
from cardtable.storage.backlog import Backlog
from cardtable.storage.home import Home
from cardtable.storage.household import Household
from cardtable.storage.saves import BadSave, load
from cardtable.storage.settings import save_settings
from cardtable.storage.sitting import Assist, Sitting

if TYPE_CHECKING:
    from cardtable.storage.chips import Bet
    from cardtable.storage.practice import Attempt, PracticeLog
    from cardtable.storage.results import Results


class Keeper:
    """Holds one person's settings and one game of each kind, and stores them in a safe order.

    `on_stored` is called after each try, whether or not it worked. `on_failed` hears of trouble
    once, until storing works again.
    """

    def __init__(
        self,
        home: Home,
        on_stored: Callable[[], None] = lambda: None,
        on_failed: Callable[[OSError], None] = lambda error: None,
        household: Household | None = None,
        person: str | None = None,
    ) -> None:
        self.household = household or Household(home)
        self.person = self.household.playing if person is None else person
        self.home = home = self.household.home_of(self.person)
        self.autosaves = Autosaves(home, lambda sitting: self.results.note(sitting))
        self.settings = self.household.settings_of(self.person)
        self.unstored: set[str] = set()  # the kinds whose autosave is behind
        self.trouble: OSError | None = None
        self._on_stored, self._on_failed = on_stored, on_failed
        self._backlog = Backlog(home, lambda sitting, when: self.results.note(sitting, when))
        self._sittings: dict[str, Sitting | None] = {}
        self._bets: dict[str, Bet | None] = {}  # as last read, by identity
        self._has_unstored_settings = self.has_unstored_practice = False

    @cached_property
    def results(self) -> "Results":
        # SQLite is not needed for the first paint.
        from cardtable.storage.results import Results

        return Results(self.home, self.person, self.household)

    @cached_property
    def practice(self) -> "PracticeLog":
        from cardtable.storage.practice import PracticeLog

        return PracticeLog(self.household.database, self.person)

    # The games in play

    def sitting(self, kind: str) -> Sitting | None:
        if kind not in self._sittings:
            self._sittings[kind] = found = self.autosaves.load(kind)
            if found and may_be_unsettled(found):
                self._backlog.add(found)
        return self._sittings[kind]

    def unfinished(self, kind: str) -> Sitting | None:
        sitting = self.sitting(kind)
        return sitting if sitting and sitting.is_unfinished else None

    def waiting_games(self) -> list[Sitting]:
        """The unfinished game of each kind, and those that were displaced."""
        in_play = filter(None, map(self.unfinished, KINDS))
        return [*in_play, *self.autosaves.displaced_games().values()]

    def last_unfinished(self) -> Sitting | None:
        played = (kind for kind in self.settings.last_played if kind in KINDS)
        kinds = (*played, *self.autosaves.kinds(), *KINDS)
        return next(filter(None, map(self.unfinished, kinds)), None)

    def note_played(self, kind: str) -> None:
        """This kind's game is at the table, and so is the one to come back to."""
        played = self.settings.last_played
        if played[:1] != [kind]:
            self.settings.last_played = [kind, *(other for other in played if other != kind)]
            self.store_settings(quietly=True)

    def has_a_lesson_to_offer(self, kind: str) -> bool:
        return kind in LESSONS and kind not in self.settings.lessons_offered

    def note_lesson_answered(self, kind: str) -> None:
        if self.has_a_lesson_to_offer(kind):
            self.settings.lessons_offered.append(kind)
            self.store_settings(quietly=True)

    def displaced_by(self, new: Sitting) -> Sitting | None:
        old = self.unfinished(new.game.kind)
        return None if old and (old.identity, old.game) == (new.identity, new.game) else old

    def take_up(self, sitting: Sitting, *, keep_displaced: bool = True) -> None:
        """Make this the game of its kind. Raises OSError if the one before cannot be kept."""
        kind = sitting.game.kind
        if (old := self.displaced_by(sitting)) and keep_displaced:
            self.autosaves.put_by(old)
        self._sittings[kind] = sitting
        self.store(sitting)
        if kind not in self.unstored:
            self.autosaves.drop_superseded(sitting)

    def begin(self, sitting: Sitting, *, keep_displaced: bool = True) -> bool:
        """Take up a new game, for which any other of its kind forfeits its stake.

        False if it must be played without its own stake. Raises OSError as `take_up` does.
        """
        old = self.displaced_by(sitting)
        self.take_up(sitting, keep_displaced=keep_displaced)
        if old:
            self.forfeit(old)
        return self.place_stake(sitting)

    def put_on_the_table(self, sitting: Sitting) -> None:
        """Make a game from a backup the one of its kind, leaving the results as they are."""
        self.autosaves.save(sitting)
        self._sittings[sitting.game.kind] = sitting
        self.unstored.discard(sitting.game.kind)

    def drop_finished_elsewhere(self) -> None:
        """Remove each waiting game that a backup has played on to its end. Raises OSError."""
        for ours in self.waiting_games():
            last = ours.next_in_match() if ours.game.is_over else ours
            if ours.redo or not self.results.is_finished(last.identity):
                continue
            with suppress(BadSave):
                ended = self.results.finished_game(last.identity)
                if ended.game.moves[: len(last.game.moves)] == last.game.moves:
                    self.autosaves.drop_superseded(ended)
                    if ours is self.sitting(ours.game.kind):
                        self.autosaves.remove(ours.game.kind)
                        self._sittings[ours.game.kind] = None
        self.results.settle_finished()

    def other_owner(self, sitting: Sitting) -> str | None:
        """The key of someone else in the household whose game this is."""
        with suppress(OSError):
            owner = self.results.owner_of(sitting.identity)
            if owner not in (None, self.person) and owner in self.household.everyone():
                return None if self.household.person(owner or "").is_removed else owner
        return None

    def is_held(self, hand: Cards, *, by_rank: bool = False) -> bool:
        """Whether advice on these cards would help a waiting game that has had no help."""
        unassisted = (each for each in self.waiting_games() if not each.assisted)
        held = (each.game.view(seat).hand for each in unassisted for seat in each.people)
        return any(_is_much_the_same(each, hand, by_rank=by_rank) for each in held)

    def hides_deal_number(self, sitting: Sitting) -> bool:
        """It gives every card away, so it is kept from people who are still playing each other."""
        if sitting.made_up or sitting.is_imported:
            return True  # No number deals these cards.
        if not sitting.is_shared or not sitting.game.is_over:
            return sitting.is_shared
        waiting = (self.unfinished(sitting.game.kind), *self._displaced_in(sitting))
        return any(each and each.is_same_game_or_match(sitting) for each in waiting)

    def _displaced_in(self, sitting: Sitting) -> list[Sitting]:
        return [*self.autosaves.displaced_games(sitting.series).values()] if sitting.match else []

    # The assisted mark

    def mark_assisted(self, sitting: Sitting) -> None:
        sitting.assisted = True
        self.store(sitting)

    def vet(self, sitting: Sitting) -> Assist | None:
        """Mark a game that is about to be taken up, if that makes it assisted, and say why."""
        why = None if sitting.assisted else self.why_assisted(sitting)
        sitting.assisted |= why is not None
        return why

    def why_assisted(self, sitting: Sitting) -> Assist | None:
        """Why taking up a game that is not freshly shuffled would make it assisted."""
        with suppress(OSError):
            self._backlog.record()
        unrecorded = (each for each in self._backlog.sittings() if each.has_cards_of(sitting))
        if any((each.game, each.assisted) != (sitting.game, False) for each in unrecorded):
            return Assist.UNCHECKED
        try:
            return self.results.assist(sitting)
        except OSError:
            return None if sitting == self._in_play_from(sitting) else Assist.UNCHECKED

    def _in_play_from(self, saved: Sitting) -> Sitting | None:
        """The game of this kind, as it would be if it had been read from the same file."""
        current = self.sitting(saved.game.kind)
        return current and replace(current, file=saved.file)

    def mark_tampered(self) -> dict[str, Assist]:
        """Mark each autosave that was edited or put back between runs. Returns why, by kind."""
        found: dict[str, Assist] = {}
        for sitting in filter(None, map(self.unfinished, KINDS)):
            why = None if sitting.assisted else self.why_assisted(sitting)
            if why in (Assist.BEHIND, Assist.ARRANGED, Assist.EDITED):
                found[sitting.game.kind] = why
                self.mark_assisted(sitting)
        return found

    def was_finished_elsewhere(self, sitting: Sitting) -> bool:
        """Such a game is only to be watched. So is one that cannot be checked."""
        if not sitting.game.is_over:
            return False
        mine = (*self._backlog.sittings(), self.sitting(sitting.game.kind))
        if any(
            each and (each.identity, each.game) == (sitting.identity, sitting.game) for each in mine
        ):
            return False
        with suppress(OSError):
            return not self.results.was_played_here(sitting)
        return True

    def given_away_by(self, watched: Sitting) -> Sitting | None:
        """The game in play whose cards would be seen in another."""
        mine = self.unfinished(watched.game.kind)
        in_play = mine and not mine.assisted and not mine.game.is_over
        return mine if mine and in_play and mine.has_cards_of(watched) else None

    def note_seen(self, watched: Sitting) -> None:
        if mine := self.given_away_by(watched):
            self.mark_assisted(mine)
        with self._reporting():
            self.results.note_seen(watched.game)

    # Chips

    def forfeit(self, sitting: Sitting) -> None:
        if self.forfeit_of(sitting):
            with self._reporting():
                self.results.chips.forfeit(sitting)

    def place_stake(self, sitting: Sitting) -> bool:
        """Set aside the chips for a new game. False if it must be played without its stake."""
        if not sitting.stake or sitting.assisted or sitting.is_shared:
            return True
        self._bets[sitting.identity] = None
        with self._reporting():
            self.results.chips.place(sitting)
        return self.bet_on(sitting) is not None

    def bet_on(self, sitting: Sitting) -> "Bet | None":
        """While the results cannot be read or are behind, it is what they will say."""
        if not sitting.stake:
            return None
        from cardtable.storage.chips import Bet, to_set_aside

        with suppress(OSError):
            self._bets[sitting.identity] = self.results.chips.bet_on(sitting)
        likely = Bet(sitting.stake, to_set_aside(sitting.game, sitting.stake), None)
        bet = self._bets.get(sitting.identity, likely)
        if bet and bet.net is None and sitting in self._backlog.sittings():
            position = position_of(sitting.game)
            if sitting.assisted or sitting.game.is_over:
                side = sitting.own_side
                payout = -position.forfeit(side) if sitting.assisted else position.payout(side)
                return bet._replace(net=round(bet.stake * payout))
        return bet

    def at_stake(self, sitting: Sitting) -> int:
        bet = self.bet_on(sitting)
        return bet.stake if bet and bet.net is None else 0

    def forfeit_of(self, sitting: Sitting) -> int:
        """The chips that giving up or taking help would cost now."""
        if sitting.game.is_over:
            return 0
        return self.at_stake(sitting) * position_of(sitting.game).forfeit(sitting.own_side)

    # Storing

    @property
    def is_behind(self) -> bool:
        """Whether anything is waiting for `catch_up` to try again."""
        has_others = self._has_unstored_settings or self.has_unstored_practice
        return bool(self.unstored or self._backlog.sittings() or has_others)

    def store_attempt(self, attempt: "Attempt") -> None:
        self.practice.unstored.append(attempt)
        self._store_practice()
        self._on_stored()

    def _store_practice(self) -> None:
        with self._reporting():
            self.practice.catch_up()
        self.has_unstored_practice = bool(self.practice.unstored)

    def store(self, sitting: Sitting) -> None:
        self._store(sitting)
        self._on_stored()

    def _store(self, sitting: Sitting) -> None:
        """In this order, a kill at any point loses neither the game nor its result."""
        self.unstored.add(sitting.game.kind)
        with self._reporting():
            self._autosave(sitting)
        self._backlog.add(sitting)
        # A record that ran ahead of the autosave would make the game assisted when it resumed.
        if sitting.game.is_over or sitting.game.kind not in self.unstored:
            self._record()

    def _autosave(self, sitting: Sitting) -> None:
        # The autosave that this replaces may be the only copy of a finished game.
        if any(each.game is not sitting.game for each in self._backlog.unsafe()):
            self._backlog.secure()
        # A shared game names its players by identities that only the household's file explains.
        self.household.catch_up()
        self.autosaves.save(sitting)
        self.unstored.discard(sitting.game.kind)

    def _record(self) -> None:
        finished = [each for each in self._backlog.sittings() if each.game.is_over]
        with self._reporting():
            self._backlog.record()
            for sitting in finished:
                self._clear_away(sitting)
            self.home.rewrite_missing()
            if not self.is_behind:
                self.trouble = None

    def _clear_away(self, finished: Sitting) -> None:
        kind = finished.game.kind
        current = self.sitting(kind)
        if current and current.game.is_over and not current.is_unfinished:
            self.autosaves.remove(kind)
            self.unstored.discard(kind)
        if not finished.is_unfinished or kind not in self.unstored:
            self.autosaves.drop_superseded(finished)

    def settle_in(self) -> None:
        """At the start of a run, finish whatever the last one was cut short in."""
        self.autosaves.keep_copies()
        for kind in KINDS:
            self.sitting(kind)
        self.catch_up()
        with suppress(OSError):
            self.results.settle_finished()

    def catch_up(self) -> None:
        """Store what a lock or a full disk left unstored, and what has been deleted since."""
        self.household.catch_up()
        for sitting in filter(None, map(self.sitting, list(self.unstored))):
            with self._reporting():
                self._autosave(sitting)
        if self._has_unstored_settings:
            self.store_settings(quietly=True)
        if self.has_unstored_practice:
            self._store_practice()
        if not self.unstored or self._backlog.unsafe():
            self._record()
        self._on_stored()

    def would_be_lost(self) -> list[Sitting]:
        """The games that are neither in the data folder nor in a file of the user's."""
        behind = filter(None, map(self.unfinished, self.unstored))
        finished = (each for each in self._backlog.unsafe() if not self._is_autosaved(each))
        return [each for each in (*finished, *behind) if not _is_in_its_file(each)]

    def _is_autosaved(self, sitting: Sitting) -> bool:
        current = self.sitting(sitting.game.kind)
        return (
            bool(current and current.game is sitting.game)
            and sitting.game.kind not in self.unstored
        )

    def store_settings(self, *, quietly: bool = False) -> None:
        """`quietly` is for what the user did not choose, such as the window's place."""
        try:
            save_settings(self.home, self.settings)
            self._has_unstored_settings = False
        except OSError as error:
            self._has_unstored_settings = True
            if not quietly:
                self.report(error)

    def report(self, error: OSError) -> None:
        is_news, self.trouble = self.trouble is None, error
        if is_news:
            self._on_failed(error)

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            self.report(error)


def _is_in_its_file(sitting: Sitting) -> bool:
    with suppress(BadSave, OSError):
        return sitting.file is not None and load(sitting.file) == sitting.game
    return False


def _is_much_the_same(held: Cards, asked: Cards, *, by_rank: bool) -> bool:
    """Suits hardly matter in cribbage, so there changing one makes no new question."""
    if by_rank:
        return sorted(card.rank for card in held) == sorted(card.rank for card in asked)
    return set(held) == set(asked)
