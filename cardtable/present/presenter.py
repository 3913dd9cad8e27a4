"""What every game's presenter does: make one scene from one update."""

from collections.abc import Iterable
from functools import cached_property
from importlib import import_module
from typing import NamedTuple, Self, TypeVar

from cardtable.play.timing import FLIGHT, LEAP, MOTION
from cardtable.play.update import Change, Update
from cardtable.present.characters import Occasion, remark
from cardtable.present.games import GAMES
from cardtable.present.match_words import MatchWords
from cardtable.present.reading import TableWords
from cardtable.present.scene import (
    Action,
    ActionKind,
    Button,
    Flight,
    Leap,
    Message,
    Recap,
    Remark,
    Scene,
    SceneCard,
    Transition,
)
from cardtable.present.words import Wording, Words, sentences, spaced
from cardtable.rules.cards import Card
from cardtable.rules.events import (
    CardMoved,
    Event,
    Events,
    GameOver,
    Pile,
    PointsScored,
    Shuffled,
    since_shuffle,
)
from cardtable.rules.match import Match
from cardtable.rules.moves import Move, Play, cards_of
from cardtable.storage.settings import Settings

Found = TypeVar("Found", bound=Event)


class Preferences(NamedTuple):
    """The choices of whoever is looking."""

    show_count: bool = True
    auto_count: bool = False
    remarks: bool = True
    score_cards: bool = False

    @classmethod
    def of(cls, settings: Settings) -> Self:
        return cls(*(getattr(settings, name) for name in cls._fields))


def presenter_of(update: Update, words: Words, preferences: Preferences) -> "Presenter":
    presenter: type[Presenter] = import_module(GAMES[update.view.kind].presenter).PRESENTER
    return presenter(update, words, preferences)


def present(update: Update, words: Words, preferences: Preferences) -> Scene:
    return presenter_of(update, words, preferences).scene()


def pile_name(pile: Pile, seat: int = 0) -> str:
    return f"hand {seat}" if pile is Pile.HAND else pile.name.lower()


class Presenter(Wording):
    """Each game lays out its own table in `lay_out`, and this adds what all tables have."""

    def __init__(self, update: Update, words: Words, preferences: Preferences) -> None:
        super().__init__(words.translator)
        self.update, self.words, self.preferences = update, words, preferences
        self.table_words, self.match_words = TableWords(words), MatchWords(words.translator)
        self.seat, self.legal = update.seat, update.legal
        self.is_live = update.replay is None
        self.is_over = update.to_move is None
        self.names = words.names(update.occupants)
        # On a screen that several people look at, everyone goes by name.
        self.you = update.you

    def lay_out(self) -> Scene:
        raise NotImplementedError

    def readings(self, scene: Scene) -> tuple[str, str, str, str]:
        raise NotImplementedError

    def standing(self, scene: Scene) -> list[str]:
        """The readings of the first three zones, without those that have no card to name."""
        pairs = zip(scene.readings[:3], scene.zones, strict=False)
        return [reading for reading, zone in pairs if any(each.card for each in zone.cards)]

    def news_of(self, event: Event, scene: Scene) -> str:
        """For a screen reader: what the others see happen."""
        return ""

    def after_a_pause(self, scene: Scene, transition: Transition) -> None:
        """Add the news and the sounds of a pause that has just ended."""

    def notes_on(self, card: Card) -> list[str]:
        """What the look of a face-up card says in this game, besides which card it is."""
        return []

    def hint(self) -> Message:
        move, reason = self.update.marked[0], self.update.hint[0]
        return Message(self.words.move_in_words(move, self.update.view), self.words.explain(reason))

    def stage(self) -> str:
        """How far a replay has come. `{number}` in it stands for the deal."""
        raise NotImplementedError

    def outcome(self) -> str:
        """For a replay: who won, and anything scored that the table has yet to show."""
        raise NotImplementedError

    def remark(self) -> Remark | None:
        """What a computer has to say about this moment of a game that is not over."""
        return None

    def just_now(self) -> str:
        """For those who were looking away: what they have missed."""
        return ""

    def side_names(self) -> list[str]:
        return self.names

    def recap(self, dialog: str) -> Recap | None:
        """What the dialog of that name looks back at, if it needs only what the seat has seen."""
        match = self.update.match
        if dialog == "match-card" and match:
            return Recap(figures=self.match_words.card(match, self.sides, self.side_names()))
        return None

    # For the games' presenters

    def place_of(self, seat: int) -> int:
        return (seat - self.seat) % len(self.names)

    @property
    def by_place(self) -> list[int]:
        """The seats, from the bottom and on clockwise."""
        return sorted(range(len(self.names)), key=self.place_of)

    def is_computer(self, seat: int) -> bool:
        return not self.update.occupants[seat].is_person

    def is_looking(self, seat: int) -> bool:
        """Whether a person in this seat may be the one at this screen."""
        return not self.is_computer(seat) and self.you in (None, seat)

    @property
    def own_side(self) -> int | None:
        return None if self.you is None else self.update.sides[self.you]

    @cached_property
    def sides(self) -> list[int]:
        """In the order that the scores are given."""
        return sorted(set(self.update.sides))

    def is_ours(self, side: int | None) -> bool:
        """Whether anyone who may be looking plays for it."""
        if self.you is not None:
            return side == self.own_side
        return any(
            each == side and not self.is_computer(seat)
            for seat, each in enumerate(self.update.sides)
        )

    @cached_property
    def has_just_met(self) -> bool:
        """Nobody has scored yet in the first deal of a game, or of a match's first game."""
        update = self.update
        is_first_game = update.match is None or not update.match.results
        is_first_deal = len(update.view.events) <= len(self.this_deal) + 1
        has_scored = any(isinstance(event, PointsScored) for event in self.this_deal)
        return is_first_game and is_first_deal and not has_scored

    def said_by_any(self, occasion: Occasion, seats: Iterable[int] | None = None) -> Remark | None:
        """The computers in these seats, or in any, take turns to speak."""
        speakers = [*filter(self.is_computer, range(len(self.names)) if seats is None else seats)]
        if not speakers:
            return None
        turn = sum(self.update.scores)
        seat = speakers[turn % len(speakers)]
        return Remark(
            self.place_of(seat),
            remark(self.update.occupants[seat].character, occasion, self.words, turn // 2),
        )

    def match_result(self) -> str:
        match = self.update.match
        return self.match_words.result(match, self.own_side, self.side_names()) if match else ""

    def ending_buttons(self, result: str = "") -> list[Button]:
        """`result` is for the title screen to repeat."""
        match, labels = self.update.match, self.table_words.endings()
        first: ActionKind = "next_game" if match and not match.is_over else "again"
        return [
            Button("next", labels[first], Action(first)),
            Button("review", labels["review"], Action("review"), "tool"),
            Button("leave", labels["leave"], Action("leave", result), "tool"),
        ]

    def ending(self, heading: str, text: str) -> Message:
        step = self.table_words.choose(self.ending_buttons()[0].label)
        is_lost = self.update.winner is not None and not self.is_ours(self.update.winner)
        return Message(heading, text, sentences(heading, step), is_lost, is_grand=True, status=step)

    @cached_property
    def this_deal(self) -> Events:
        return since_shuffle(self.update.view.events)

    def latest(self, kind: type[Found]) -> Found | None:
        """From the last move."""
        return next((each for each in self.update.latest if isinstance(each, kind)), None)

    @cached_property
    def narration(self) -> Message | None:
        """In a replay, the move just made."""
        step = self.update.replay
        return step and self.table_words.replayed(step, self.stage(), self.names, self.update.view)

    def cards(self, cards: Iterable[Card | None], pile: Pile, seat: int = 0) -> list[SceneCard]:
        return [SceneCard(card, pile_name(pile, seat)) for card in cards]

    def offer(self, hand: list[SceneCard], move_of: type[Play] | None = None) -> None:
        """Let the cards of the hand be chosen, dimming any that the rules bar from play."""
        view = self.update.view
        legal = view.legal_moves()
        must_play = any(isinstance(move, Play) for move in legal)
        for each in hand if view.seat == self.seat else ():
            if each.card:
                each.can_be_chosen, each.move = (
                    self.is_live,
                    str(Play(each.card)) if move_of else "",
                )
                each.is_dimmed = must_play and Play(each.card) not in legal

    def addressed(self, words: str) -> str:
        """An instruction for the seat at the bottom, which needs a name among several people."""
        is_clear = self.you is not None or not words
        return words if is_clear else self.words.said_by(self.names[self.seat], words)

    # What all tables have

    def scene(self) -> Scene:
        update, scene = self.update, self.lay_out()
        scene.is_over, scene.is_playable = self.is_over, self.is_live
        scene.awaits_move = bool(self.legal)
        scene.is_paused = update.can_go_on and (update.beat.lingers or update.is_automatic)
        if self.narration:
            scene.message.prompt, scene.message.status = (
                self._with_outcome(self.narration.prompt),
                self._not_shown(scene.message),
            )
            scene.buttons = [each for each in scene.buttons if each.role == "command"]
        elif self.preferences.remarks and not (update.lesson or update.puzzle):
            scene.remark = self._last_word() if scene.summary else self.remark()
        scene.faces = [
            self.table_words.face(self.names[seat], update.occupants[seat])
            for seat in self.by_place
        ]
        if update.match:
            self._add_match_card(scene, update.match)
        if update.is_passed_round:
            hide = Button(
                "hide", self.table_words.hide(), Action("hide"), "command", update.can_hide
            )
            scene.buttons.append(hide)
        if update.handover is not None:
            self._hand_over(scene, update.handover)
        if update.lesson:
            self._teach(scene)
        if update.deals_again:
            self._offer_again(scene)
        if update.puzzle:
            from cardtable.present.practice import PuzzleWords

            PuzzleWords(self.words).set_on(scene, update.puzzle)
        if update.marked:
            self._mark(scene, *update.marked)
        for zone in scene.zones:
            for each in zone.cards:
                each.is_guessed = each.card in update.guessed and each.pile != pile_name(Pile.TRICK)
            if zone.label:
                self.table_words.name_the_cards(zone, self._all_notes_on)
        scene.readings = self.readings(scene)
        score = scene.readings[3] * any(update.scores)
        scene.standing = spaced(score, *dict.fromkeys(self.standing(scene)))
        self._add_transition(scene)
        return scene

    def _not_shown(self, message: Message) -> str:
        """What the table does not already say of a replay's move."""
        assert self.narration
        parts = self.narration.heading, self.narration.text
        move = " — ".join(each for each in parts if each not in (message.heading, message.text))
        return self._with_outcome(move) or " "

    def _with_outcome(self, move: str) -> str:
        return sentences(move, outcome) if (outcome := self.outcome()) else move

    def _last_word(self) -> Remark | None:
        sides, winner = self.update.sides, self.update.winner
        theirs = {side for seat, side in enumerate(sides) if not self.is_computer(seat)}
        others = [seat for seat, side in enumerate(sides) if side not in theirs]
        winners = [seat for seat, side in enumerate(sides) if side == winner]
        if self._is_a_tie:
            return self.said_by_any(Occasion.PRAISE, others)
        if others and not set(others) & set(winners):
            return self.said_by_any(Occasion.LOST, others)
        return self.said_by_any(Occasion.WON, winners)

    @property
    def _is_a_tie(self) -> bool:
        return self.is_over and self.update.winner is None and len(self.update.scores) > 1

    def _add_match_card(self, scene: Scene, match: Match) -> None:
        scene.match_card = self.match_words.card(match, self.sides, self.side_names())
        label, action = self.table_words.match_card(), Action("dialog", "match-card")
        scene.buttons.append(Button("match-card", label, action, "command", bool(match.results)))
        if scene.summary and self.is_live:
            scene.buttons.append(Button("match-card", label.replace("&", ""), action, "tool"))

    def _hand_over(self, scene: Scene, seat: int) -> None:
        scene.handover = self.table_words.handover(self.names[seat])
        scene.handover.text = spaced(self.just_now(), scene.handover.text)
        scene.message.prompt = scene.handover.prompt
        scene.message.status = scene.message.spoken = ""
        ready = Button("ready", self.table_words.ready(), Action("ready"))
        scene.buttons = [ready, *(each for each in scene.buttons if each.role != "next")]

    def _offer_again(self, scene: Scene) -> None:
        label, message = self.table_words.deal_again(), scene.message
        for button in (each for each in scene.buttons if each.name == "next"):
            button.label = label
        message.status, message.spoken = self.table_words.choose(label), ""
        message.prompt = sentences(message.heading, message.status)

    def _teach(self, scene: Scene) -> None:
        assert self.update.lesson
        scene.banner = self.table_words.taught(self.update.lesson, self.update.view)
        if scene.selection and scene.selection.number == 2 and self.update.marked:
            starred = self.table_words.choose_the_starred()
            for message in (scene.message, scene.selection.messages[0]):
                message.prompt, message.status = sentences(message.heading, starred), starred
        if not self.update.lesson.is_done or self.update.is_automatic:
            return
        for button in scene.buttons:
            if button.action.kind in ("move", "go_on"):
                button.action = Action("new_game")
                if button.role == "next":
                    button.label = self.table_words.real_game()
                    scene.message.prompt = self.table_words.choose(button.label)
                    scene.message.status = scene.message.spoken = ""

    def _mark(self, scene: Scene, move: Move, *more: Move) -> None:
        action = Action("move", ", ".join(map(str, (move, *more))))
        for each in (each for zone in scene.zones for each in zone.cards):
            each.is_starred = each.card in cards_of(move)
        for button in () if cards_of(move) else scene.buttons:
            button.is_starred = button.role == "next" or button.action == action
        if self.update.hint:
            scene.hint = self.hint()

    def _all_notes_on(self, each: SceneCard) -> list[str]:
        assert each.card
        notes = [*self.notes_on(each.card), *[self.table_words.hinted()] * each.is_starred]
        if each.can_be_chosen and any(isinstance(move, Play) for move in self.legal):
            notes.append(self.table_words.playable(not each.is_dimmed))
        return notes

    def _add_transition(self, scene: Scene) -> None:
        update, change = self.update, self.update.change
        transition = scene.transition
        transition.pace = 0 if update.is_hurried else MOTION[update.speed]
        transition.is_far = change is not Change.NONE
        transition.is_a_jump = change is Change.JUMPED
        transition.is_new_question = change is not Change.NONE and (
            self.is_over or change is Change.HANDED_OVER or update.handover is not None
        )
        if change is Change.MOVED:
            for event, at in zip(update.latest, update.starts, strict=True):
                self._act_out(event, at, scene, transition)
                scene.news.append(self.news_of(event, scene))
        elif change is Change.WENT_ON:
            self.after_a_pause(scene, transition)
        elif change is Change.HANDED_OVER:
            scene.news.append(scene.readings[0])
            transition.sounds["card"] = FLIGHT / 2
        if scene.remark and change in (Change.MOVED, Change.WENT_ON) and not self.has_just_met:
            scene.news.append(
                self.words.said_by(scene.faces[scene.remark.place].name, scene.remark.text)
            )
        if transition.flourish and transition.flourish.is_happy:
            transition.sounds.setdefault("win", transition.flourish.at)
        scene.news = [each for each in scene.news if each]
        if update.is_hurried:
            transition.sounds = {}

    def _act_out(self, event: Event, at: float, scene: Scene, transition: Transition) -> None:
        """Each sound plays once, however many events ask for it."""
        cue = transition.sounds.setdefault
        match event:
            case Shuffled():
                transition.is_shuffled = True
                cue("shuffle", at)
            case CardMoved(card, source, target, seat, receiver=receiver):
                to_seat = seat if receiver is None else receiver
                piles = pile_name(source, seat), pile_name(target, to_seat)
                transition.flights.append(Flight(at, card, *piles))
                if source is Pile.DECK and target in (Pile.HAND, Pile.CRIB):
                    cue("deal", at)
                elif source in (Pile.HAND, Pile.CRIB) and target is Pile.OUT:
                    cue("trick", at)
                else:
                    cue("card", at + FLIGHT / 2)
            case PointsScored(side, _, total) if scene.track:
                transition.leaps.append(Leap(at, side, min(total, scene.track.target)))
                cue("peg", at + LEAP)
            case GameOver(winner) if self.is_live and not self._is_a_tie:
                cue("win" if self.is_ours(winner) else "loss", at + FLIGHT)
