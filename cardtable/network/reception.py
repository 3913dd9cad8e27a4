"""The server's other half, on the game's thread: it answers messages, and makes each page."""

import time
from collections import deque
from collections.abc import Callable, Mapping
from itertools import count

import msgspec

from cardtable.network.messages import Deed, Knock, Reply
from cardtable.play.party import Guest, Party
from cardtable.play.running import TOO_LATE
from cardtable.play.update import Change
from cardtable.present.guest_page import page_for, recap_for
from cardtable.present.guest_words import GuestWords
from cardtable.present.words import Words
from cardtable.rules.reasons import IllegalMove, Refusal

USUAL_LANGUAGE = "en"
_NEWS_KEPT = 12

# It is given a device's key, a page's serial and the page. With no page, the key is now void.
Post = Callable[[str, int, bytes | None], None]


class Reception:
    """`go_on_playing` is called once everyone has asked for another game."""

    def __init__(
        self, party: Party, languages: Mapping[str, Words], go_on_playing: Callable[[], None]
    ) -> None:
        self.party, self.languages, self._go_on_playing = party, languages, go_on_playing
        self.post: Post = lambda key, serial, page: None
        # From the clock, so that a page of an earlier run is never taken for one of this.
        self._serials = count(time.time_ns() // 1_000_000)
        self._news: dict[str, deque[tuple[int, str]]] = {}  # for each device that has had a page
        self._last_saying = 0
        party.watchers.append(self._publish)

    def knows(self, key: str) -> bool:
        """This alone may be called from any thread."""
        return key in self.party.guests

    def knock(self, key: str, knock: Knock) -> Reply:
        try:
            self.party.knock(key, knock.name, knock.picture)
        except Refusal as refusal:
            return Reply(self._words(knock.language).explain(refusal))
        return Reply()

    def arrive(self, key: str, language: str) -> None:
        if guest := self.party.guests.get(key):
            self.party.arrive(guest, language)

    def lose(self, key: str) -> None:
        if guest := self.party.guests.get(key):
            self.party.lose(guest)

    def act(self, key: str, deed: Deed) -> Reply:
        if not (guest := self.party.guests.get(key)):
            return Reply(is_late=True)
        words = self._words(guest.language)
        if deed.kind == "dialog":
            return Reply(recap=recap_for(self.party, guest, deed.value, words))
        try:
            if deed.kind == "auto_count":
                self.party.choose_counting(guest, is_automatic=deed.value == "on")
            elif deed.kind == "leave":
                self.party.leave(guest)
                self._go_on_if_all_are_keen()
            else:
                self._do(guest, deed, words)
        except IllegalMove as refusal:
            is_late = refusal.template == TOO_LATE
            return Reply(is_late=True) if is_late else Reply(words.explain(refusal))
        return Reply()

    def _do(self, guest: Guest, deed: Deed, words: Words) -> None:
        live, seat = self.party.game_for(guest, deed.table)
        match deed.kind:
            case "move":
                self.party.submit(guest, deed.table, deed.revision, deed.value)
            case "say" if deed.value in GuestWords(words).phrases():
                self.party.say(seat, deed.value)
            # A pause that ends by itself is not for one guest to cut short.
            case "go_on" if not live.update_for(seat, Change.NONE).is_automatic:
                live.go_on(deed.revision, lingers=deed.lingers)
            case "again" | "next_game" if live.sitting.game.is_over:
                # The result stays up until everyone has done with it.
                self.party.ask_for_another(seat)
                self._go_on_if_all_are_keen()

    def _go_on_if_all_are_keen(self) -> None:
        if self.party.keen and not self.party.undecided:
            self._go_on_playing()

    def _words(self, language: str) -> Words:
        return self.languages.get(language) or self.languages[USUAL_LANGUAGE]

    def _publish(self, change: Change | None) -> None:
        party = self.party
        for key in self._news.keys() - party.guests.keys():
            del self._news[key]
            self.post(key, 0, None)
        fresh = [each for each in party.sayings.values() if each.number > self._last_saying]
        self._last_saying = max([self._last_saying, *(each.number for each in fresh)])
        for guest in (each for each in party.guests.values() if each.is_present):
            words = self._words(guest.language)
            page = page_for(party, guest, change or Change.NONE, words)
            news = self._news.setdefault(guest.key, deque(maxlen=_NEWS_KEPT))
            if page.scene:
                names, phrases = words.names(party.occupants), GuestWords(words).phrases()
                said = [words.said_by(names[each.seat], phrases[each.phrase]) for each in fresh]
                news.extend((next(self._serials), text) for text in (*page.scene.news, *said))
            if not party.is_half_way:
                page.news, page.serial = list(news) if page.scene else [], next(self._serials)
                self.post(guest.key, page.serial, msgspec.json.encode(page))
