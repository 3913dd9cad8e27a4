"""All that one guest's device is sent: their seat's scene, and who else is there."""

from pkgutil import resolve_name
from typing import Literal

from msgspec import Struct

from cardtable.play.party import Guest, Party
from cardtable.play.update import Change, Update
from cardtable.present.games import GAMES
from cardtable.present.guest_words import GuestWords
from cardtable.present.presenter import Preferences, Presenter, presenter_of
from cardtable.present.scene import Button, Recap, Remark, Scene
from cardtable.present.words import Words, spaced

# See the Hands is not among them, since it shows cards that the seat never saw.
RECAPS = ("last-show", "last-trick", "score-sheet", "match-card")
_HOSTS_OWN = ("review", "leave", "new_game", "hide", "ready")


class GuestPage(Struct, kw_only=True):
    stage: Literal["door", "seated", "playing"]
    heading: str = ""  # until there is a scene
    text: str = ""
    has_rules: bool = False
    auto_count: bool | None = None  # None where a guest cannot choose it
    scene: Scene | None = None
    # A move says which moment it was meant for, by these two and the scene's revision.
    table: str = ""
    lingers: bool = False
    moves: dict[str, str] = {}  # each that the seat may make, in words
    absences: list[str] = []  # by place
    partners: list[int] = []  # their places
    notice: str = ""
    # Only then does the notice take room from the cards. A stand-in is shown on its plate.
    is_held_up: bool = False
    sayings: list[Remark] = []
    news: list[tuple[int, str]] = []  # the latest, numbered so that each is read out once
    serial: int = 0


def page_for(party: Party, guest: Guest, change: Change, words: Words) -> GuestPage:
    page = _page_for(party, guest, change, words)
    page.has_rules = bool(GAMES[party.sitting.game.kind].briefing)
    page.auto_count = party.auto_count_of(guest)
    return page


def _page_for(party: Party, guest: Guest, change: Change, words: Words) -> GuestPage:
    talk = GuestWords(words)
    if guest.seat is None:
        heading, text = talk.at_the_door(guest.name, is_full=not party.seats_for(guest))
        return GuestPage(stage="door", heading=heading, text=text)
    if party.live is None:
        names = words.names(party.occupants)
        partners = [names[seat] for seat in party.partners_of(guest.seat) if party.is_taken(seat)]
        heading, text = talk.seated(GAMES[party.sitting.game.kind].title(words), partners)
        return GuestPage(stage="seated", heading=heading, text=text)
    update = party.live.update_for(guest.seat, change)
    if party.is_paused:
        update = update._replace(legal=())
    presenter = _presenter(party, update, words)
    scene, phrases = presenter.scene(), talk.phrases()
    scene.buttons = [each for each in scene.buttons if _is_offered(each, party.is_paused)]
    for each in scene.buttons:
        each.label = each.label.replace("&", "") if each.role == "command" else each.label
    notice = spaced(talk.absences(party), talk.wishes(party))
    # The page shows the text above the hand, and has room for only a line below it.
    scene.message.prompt = scene.message.prompt.removeprefix(scene.message.text).lstrip()
    if party.is_paused:
        scene.message.prompt = ""  # which would wait for a move that nobody can make
    elif guest.seat in party.keen and party.undecided:
        names = words.names(party.occupants)
        scene.buttons = [each for each in scene.buttons if each.role != "next"]
        scene.message.prompt = talk.waiting_for([names[seat] for seat in party.undecided])
    seats = presenter.by_place
    return GuestPage(
        stage="playing",
        scene=scene,
        table=party.table,
        lingers=update.beat.lingers,
        moves={str(move): words.move_in_words(move, update.view) for move in update.legal},
        absences=[talk.attendance(party.attendance(seat)) for seat in seats],
        partners=[*map(presenter.place_of, party.partners_of(guest.seat))],
        notice=talk.paused() if party.is_paused else notice,
        is_held_up=bool(party.is_paused or party.keen or party.missing),
        sayings=[
            Remark(presenter.place_of(each.seat), phrases[each.phrase])
            for each in party.sayings.values()
        ],
    )


def recap_for(party: Party, guest: Guest, dialog: str, words: Words) -> Recap | None:
    game, recap = party.sitting.game, None
    if dialog == "rules" and (briefing := GAMES[game.kind].briefing):
        recap = Recap(resolve_name(briefing)(words.translator, game.options).rows())
    elif party.live and guest.seat is not None and dialog in RECAPS:
        update = party.live.update_for(guest.seat, Change.NONE)
        recap = _presenter(party, update, words).recap(dialog)
    if recap:
        recap.spoken = [words.cards_in_words(row.cards) if row.cards else "" for row in recap.rows]
    return recap


def _presenter(party: Party, update: Update, words: Words) -> Presenter:
    assert party.live
    own = Preferences.of(party.live.settings)._replace(
        auto_count=party.live.counts_for(update.seat)
    )
    return presenter_of(update, words, own)


def _is_offered(button: Button, is_paused: bool) -> bool:
    kind, value = button.action.kind, button.action.value
    if kind == "dialog" and value in RECAPS:
        return True
    is_a_look_back = kind == "dialog" and button.role != "next"
    return not (is_paused or button.role == "command" or kind in _HOSTS_OWN or is_a_look_back)
