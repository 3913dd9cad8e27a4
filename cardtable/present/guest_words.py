"""What a guest's page says that no scene does, and what the host is told of the guests."""

from collections.abc import Sequence

from cardtable.play.party import Attendance, Party
from cardtable.present.pictures import picture_name
from cardtable.present.words import Wording, Words, spaced
from cardtable.storage.household import PERSON_PICTURES


class GuestWords(Wording):
    def __init__(self, words: Words) -> None:
        super().__init__(words.translator)
        self._words = words

    def phrases(self) -> dict[str, str]:
        """All that one player can say to the rest. Each reads them in their own language."""
        return {
            "luck": self.tr("Good luck!"),
            "played": self.tr("Well played!"),
            "thanks": self.tr("Thank you!"),
            "oops": self.tr("Oops!"),
            "moment": self.tr("One moment, please."),
            "turn": self.tr("Whose turn is it?"),
            "game": self.tr("Good game!"),
            "again": self.tr("Another game?"),
        }

    def attendance(self, attendance: Attendance) -> str:
        """Beside a name."""
        return {
            "present": "",
            "missing": self.tr("Not connected"),
            "empty": self.tr("Not connected"),
            "stand_in": self.tr("Computer playing"),
        }[attendance]

    def absences(self, party: Party) -> str:
        """Who is missing. Empty if nobody is."""
        said = []
        for seat, name in enumerate(self._words.names(party.occupants)):
            if (attendance := party.attendance(seat)) == "stand_in":
                said.append(self.tr("The computer is playing for {name}.").format(name=name))
            elif attendance != "present":
                said.append(self.tr("{name} is not connected.").format(name=name))
        return spaced(*said)

    def wishes(self, party: Party) -> str:
        """Who has asked for another game. Empty if nobody has."""
        names = self._words.names(party.occupants)
        text = self.tr("Ready for another game: {names}.")
        keen = [names[seat] for seat in sorted(party.keen)]
        return text.format(names=self._words.listed(keen)) if keen else ""

    def waiting_for(self, names: Sequence[str]) -> str:
        return self.tr("Waiting for {names}…").format(names=self._words.listed(names))

    def seat(self, number: int, partners: Sequence[str]) -> str:
        if not partners:
            return self.tr("Seat {number}").format(number=number)
        text = self.tr("Seat {number}, partner of {name}")
        return text.format(number=number, name=self._words.listed(partners))

    def at_the_door(self, name: str, *, is_full: bool) -> tuple[str, str]:
        heading = self.tr("Hello, {name}!").format(name=name)
        if is_full:
            return heading, self.tr("Every seat is taken just now. The host knows you are here.")
        return heading, self.tr("Please wait while the host lets you in.")

    def seated(self, game: str, partners: Sequence[str]) -> tuple[str, str]:
        partner = [self.tr("Your partner is {name}.").format(name=each) for each in partners]
        heading = self.tr("You have a seat at {game}").format(game=game)
        return heading, spaced(*partner, self.tr("The host will start the game soon."))

    def paused(self) -> str:
        return self.tr("The host has stepped away from the table for a moment.")

    def for_the_page(self) -> dict[str, object]:
        return {
            "phrases": self.phrases(),
            "pictures": {each: picture_name(each, self._words) for each in PERSON_PICTURES},
            "join": self.tr("Join the Game"),
            "name": self.tr("Your name"),
            "picture": self.tr("Your picture"),
            "changeName": self.tr("Change My Name"),
            "unseated": self.tr("You are not at this table now. You can ask to join it."),
            "connecting": self.tr("Looking for the table…"),
            "offline": self.tr("Trying to reach the table… Is your Wi-Fi on? Your seat is kept."),
            "closed": self.tr("The host has left the table. Keep this page, and it will rejoin."),
            "unreached": self.tr("The table cannot be reached. Is your Wi-Fi on?"),
            "busy": self.tr("The table is busy. Please try again in a minute."),
            "outdated": self.tr(
                "This browser is too old to show the table. Update this device, or use another."
            ),
            "yourTurn": self.tr("Your turn"),
            "tapACard": self.tr("Choose a card"),
            "tapAnAnswer": self.tr("Choose an answer"),
            "tapATotal": self.tr("Choose the total"),
            "confirm": self.tr("Confirm: {answer}"),
            "peg": self.tr("Peg {points}"),
            "say": self.tr("Say Something"),
            "menu": self.tr("Menu"),
            "settings": self.tr("Language and Large Print"),
            "close": self.tr("Close"),
            "large": self.tr("Large print"),
            "four": self.tr("Four-colour cards"),
            "careful": self.tr("Ask me to confirm each move"),
            "chime": self.tr("Chime when it is my turn"),
            "autoCount": self.tr("Count my cards for me"),
            "rules": self.tr("Rules"),
            "leave": self.tr("Leave the Table"),
            "leaving": self.tr("The others can play on. To come back, ask to join again."),
            "stay": self.tr("Stay"),
            "language": self.tr("Language"),
            "score": self.tr("Score"),
            "partner": self.tr("Partner"),
            "players": self.tr("Players"),
            "table": self.tr("Table"),
        }
