"""Draws one scene after another, and turns keys and clicks into what the scene offers."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QAction, QContextMenuEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QMenu

from cardtable.play.timing import LEAP
from cardtable.present.reading import TableWords
from cardtable.present.scene import GO_ON, Action, Button, Scene, Selection, Transition
from cardtable.present.words import capitalised, sentences, spaced
from cardtable.rules.cards import Card, write_cards
from cardtable.rules.reasons import IllegalMove
from cardtable.ui.table.button import TableButton
from cardtable.ui.table.card import CardItem
from cardtable.ui.table.card_layer import CardLayer, LyingCard, Placed
from cardtable.ui.table.controls import Controls
from cardtable.ui.table.drag import Drag
from cardtable.ui.table.flourish import FLOURISH, Confetti
from cardtable.ui.table.furniture import Furniture, Showing
from cardtable.ui.table.hint import HintNote
from cardtable.ui.table.motion import Motion
from cardtable.ui.table.notice import Curtain
from cardtable.ui.table.overlay import Spot
from cardtable.ui.table.paint import unit_for
from cardtable.ui.table.prerender import Prerenderer
from cardtable.ui.table.stage import Stage, Target
from cardtable.ui.widgets.guard import new_question
from cardtable.ui.widgets.language import WORDS
from cardtable.ui.widgets.mnemonics import mark_menu
from cardtable.ui.widgets.soon import soon

_PLACE_KEYS = {
    first.value + place: place for first in (Qt.Key.Key_F1, Qt.Key.Key_1) for place in range(6)
}
# For this long nothing shows the next person's hand, since a press is still the last person's.
HANDOVER_MS = 1500
_GO_ON_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)


class TableView(Stage):
    """`submit` hands on a move, or raises IllegalMove. Any other action is `acted`."""

    acted = Signal(object)
    drawn = Signal()  # another scene
    left = Signal()  # for another screen
    sounded = Signal(str)
    asked = Signal(str, str)  # to open that dialog, and the key typed as its first answer

    def __init__(
        self, furniture: type[Furniture], first: Scene, submit: Callable[[str], None]
    ) -> None:
        super().__init__()
        self.shown, self.submit = first, submit
        self.setAccessibleName(first.name)
        self.is_watched = not first.is_playable
        self.selected: list[Card] = []
        self._asked_to_select = False
        self.refusal = ""  # why the last try at a move failed
        self.motion = Motion(self)
        self.furniture = furniture(self)
        self.cards = CardLayer(self.add, self.motion)
        self.controls = Controls(self, self._use)
        self.hint, self.curtain = self.add(HintNote()), self.add(Curtain())
        self.confetti = self.add(Confetti())
        self._meanwhile = ""
        self._lately: list[str] = []  # the news since whoever is looking last moved
        self._drag: Drag | None = None
        self._handing_over = QTimer(self, singleShot=True)
        self._handing_over.timeout.connect(self._describe)
        self._prerenderer = Prerenderer(self, self.motion)
        self.motion.settled.connect(self._settled)
        self.first_painted.connect(self._draw_ahead, Qt.ConnectionType.QueuedConnection)
        self.surface.setMouseTracking(True)

    @property
    def selection(self) -> Selection | None:
        """The scene's, unless it is an optional one that has not been asked for."""
        selection = self.shown.selection
        return None if selection and selection.buttons and not self._asked_to_select else selection

    # The picture

    def draw(self, scene: Scene) -> None:
        """Move the picture on. The scene is the one that input answers from this instant."""
        self.motion.finish()
        before, self.shown = self.shown, scene
        transition = scene.transition
        if (scene.revision, scene.handover) != (before.revision, before.handover):
            self.refusal, self._drag, self._asked_to_select = "", None, False
        choices = [each.card for zone in scene.zones for each in zone.cards if each.can_be_chosen]
        self.selected = [card for card in self.selected if self.selection and card in choices]
        # A screen reader must lose a hidden hand as soon as the eye does.
        self.overlay_waits = bool(transition.flights) and scene.handover is None
        self._meanwhile = transition.meanwhile if transition.pace else ""
        if scene.handover and not before.handover and self.isVisible():
            self._handing_over.start(HANDOVER_MS)
        self._tell_the_news(before)
        self._refresh(transition)
        self.drawn.emit()
        if scene.hint and scene.hint != before.hint:
            self.tell(self.hint.spoken())
        if transition.opens:
            soon(self, self._open, scene)
        if transition.is_new_question:
            new_question()

    def enter(self) -> None:
        self.tell("" if self.is_watched else self.shown.standing)

    def _tell_the_news(self, before: Scene) -> None:
        scene = self.shown
        has_moved = scene.revision != before.revision and (before.awaits_move or self.is_watched)
        # The news may name a hand, which the next person must not hear.
        if has_moved or scene.transition.is_a_jump or (scene.handover and not before.handover):
            self._lately = []
        self._lately += scene.news
        for news in scene.news:
            self.tell(news)
        if scene.transition.is_a_jump:
            self.enter()

    def readings(self) -> list[str]:
        """The scene's, and then what has just been said, since any key cuts a reader short."""
        return [*self.shown.readings, spaced(*dict.fromkeys([*self._lately, self.prompt]))]

    def _open(self, scene: Scene) -> None:
        is_free = not (QApplication.activeModalWidget() or QApplication.activePopupWidget())
        if is_free and scene is self.shown:
            self.asked.emit(scene.transition.opens, "")

    def arrange(self) -> None:
        self.motion.finish()
        self._drag = None
        self._refresh(Transition(0))

    def commands(self) -> list[list[QAction]]:
        return self.controls.command_groups()

    def leave(self) -> None:
        """The table is about to go. It makes no sound and asks for nothing after this."""
        self.left.emit()
        self.blockSignals(True)
        self.motion.blockSignals(True)
        self.motion.finish()

    def _refresh(self, transition: Transition | None = None) -> None:
        """Without a transition, only what this screen itself knows has changed."""
        self.motion.finish()
        transition = transition or Transition(self.shown.transition.pace)
        focus = self.focus.card if isinstance(self.focus, CardItem) else None
        self._describe()
        self.cards.move(self._placed(), transition, self.furniture.offstage)
        self._move_pegs(transition)
        for sound, at in transition.sounds.items():
            self.motion.add(at, 0, partial(self._sound, sound))
        if flourish := transition.flourish:
            self.motion.add(flourish.at, FLOURISH, partial(self.confetti.fly, flourish.is_happy))
        is_same = not isinstance(self.focus, CardItem) or self.focus.card == focus
        self.set_focus(self.focus if is_same and self.focus in self.targets() else None)
        self.motion.run(transition.pace if self.isVisible() else 0)

    def _describe(self) -> None:
        """Bring everything but the cards and the pegs up to date."""
        scene, size, furniture = self.shown, self.sceneRect().size(), self.furniture
        selection, chosen = self.selection, len(self.selected)
        message = selection.messages[chosen] if selection else scene.message
        furniture.arrange(Showing(scene, message, self.refusal, bool(self._meanwhile)), size)
        self.hint.show_in(scene.hint, furniture.hint_rooms(), unit_for(size))
        self.curtain.present(scene.handover, furniture.curtain_rect(), unit_for(size))
        buttons = [each for each in scene.buttons if each.role != "answer" or not self._meanwhile]
        if selection and selection.buttons:
            buttons = [*selection.buttons, *(each for each in buttons if each.role != "answer")]
        is_chosen = selection is not None and chosen == selection.number
        waiting = {"choose": not is_chosen, "ready": self._handing_over.isActive()}
        self.controls.show(buttons, furniture, not_yet={kind for kind in waiting if waiting[kind]})
        self.confetti.put(self.sceneRect(), unit_for(size))
        self.say(
            self.refusal or self._meanwhile or message.spoken or message.prompt,
            self._meanwhile or message.status or message.prompt,
        )

    def _placed(self) -> Placed:
        lift, placed = self.furniture.LIFT * unit_for(self.sceneRect().size()), []
        barred = self.selection.barred if self.selection else ()
        for zone in self.shown.zones:
            for each, place in zip(zone.cards, self.furniture.places(zone), strict=True):
                is_selected = each.card in self.selected
                place = place._replace(
                    y=place.y - lift * (is_selected or each.is_raised),
                    face_up=each.card is not None,
                    outlined=is_selected or each.is_outlined,
                    dimmed=each.is_dimmed or each.card in barred,
                )
                is_held = self._drag and each.card == self._drag.item.card
                placed.append((each, self._drag.item.place if self._drag and is_held else place))
        return placed

    def _move_pegs(self, transition: Transition) -> None:
        board, track = self.furniture.board, self.shown.track
        if not board or not track:
            return
        board.words = track.spoken
        if not transition.leaps:
            board.stand(track)
        for leap in transition.leaps:
            self.motion.add(leap.at, LEAP, partial(board.leap, leap.lane, leap.hole))

    def _sound(self, name: str, done: float) -> None:
        self.sounded.emit(name)

    def _settled(self) -> None:
        if self._meanwhile:
            self._meanwhile = ""
            self._describe()
            self.expose()
            new_question()
        # A dialog that opens in mid-flight can make Qt lose track of where a card last was.
        self.surface.update()
        self.release_overlay()
        self._draw_ahead()

    def _draw_ahead(self) -> None:
        if self.isVisible():
            self._prerenderer.prepare(self.furniture.face_widths(), self.devicePixelRatioF())

    def spots(self) -> list[Spot]:
        spots, lying = [], iter(self.cards.lying)
        for zone in self.shown.zones if self.cards.lying else ():
            cards, whole = [next(lying) for _ in zone.cards], QRectF()
            for each in cards:
                whole |= each.place.rect
            if zone.label and cards:
                spots.append(Spot((zone.role, zone.place), whole, zone.spoken))
                keys = ((zone.role, zone.place, number) for number in range(len(cards)))
                spots += map(self._spot, cards, keys)
        return [*spots, *super().spots()]

    def _spot(self, lying: LyingCard, key: tuple[str, int, int]) -> Spot:
        card, rect, spoken = lying.about.card, lying.place.rect, lying.about.spoken
        if not card or not lying.about.can_be_chosen:
            return Spot(key, rect, spoken)
        is_selected = card in self.selected if self.selection else None
        return Spot(card, rect, spoken, partial(self._pick, card), is_selected)

    # What the person does

    def _catch_up(self) -> bool:
        """Finish the motion. False if its end brought a question, which must come first."""
        dialog = QApplication.activeModalWidget()
        self.motion.finish()
        return QApplication.activeModalWidget() is dialog

    def _use(self, button: Button) -> None:
        if self._catch_up():
            self.act(button.action)

    def act(self, action: Action) -> None:
        selection = self.selection
        if action.kind == "ready" and self._handing_over.isActive():
            return
        if action.kind == "move":
            self._attempt(action.value)
        elif action.kind == "dialog":
            self.asked.emit(action.value, "")
        elif action.kind == "select":
            self._asked_to_select, self.selected, self.refusal = not selection, [], ""
            self._refresh()
            new_question()
        elif action.kind != "choose":
            self.acted.emit(action)
            new_question()
        elif selection and len(self.selected) == selection.number:
            cards = (each.about.card for each in self.cards.choices)
            chosen = write_cards(tuple(card for card in cards if card and card in self.selected))
            self._attempt(selection.moves[chosen], may_be_doubled=True)
        else:
            self.tell(self.prompt)  # the eye can see that the button is not ready

    def _attempt(self, move: str, *, may_be_doubled: bool = False) -> None:
        before, self._drag = self.shown, None
        try:
            self.submit(move)
            if not may_be_doubled:
                new_question()
        except IllegalMove as refusal:
            self._refuse(WORDS.explain(refusal))
        if self.shown is before:
            self._refresh()  # a card that was dragged goes back

    def _refuse(self, why: str) -> None:
        self.refusal = why
        self.tell(why)  # even if it is the same as for the last card tried

    def _pick(self, card: Card) -> None:
        self.motion.finish()
        for each in self.cards.choices:
            if each.about.card == card:
                self._choose_card(each)
                return

    def _choose_card(self, lying: LyingCard) -> None:
        card, selection = lying.about.card, self.selection
        if not selection or not card:
            if card and self.focus is not lying.item:  # a reader has named the outlined card
                self.tell(sentences(capitalised(WORDS.card_name(card))))
            self._attempt(lying.about.move)
            return
        if card in selection.barred:
            self._refuse(selection.why_barred)
            self._refresh()
            return
        others = [each for each in self.selected if each != card]
        self.selected = others if card in self.selected else [*others, card][-selection.number :]
        self.refusal = ""
        if self.focus is not lying.item:  # a reader itself says that the outlined card is ticked
            chosen = [each.about for each in self.cards.choices if each.about.card in self.selected]
            self.tell(TableWords(WORDS).read(self.tr("Your choice"), chosen))
        self._refresh()

    def _goes_on(self) -> bool:
        """End a pause that has no button of its own."""
        if is_paused := self.shown.is_paused and not self.controls.with_role("next"):
            self.act(GO_ON)
        return is_paused

    def targets(self) -> list[Target]:
        answers = [widget for each, widget in self.controls.with_role("answer") if each.is_enabled]
        cards = [each.item for each in self.cards.choices]
        others = (*self.controls.with_role("next"), *self.controls.with_role("tool"))
        return [*answers] or [*cards, *(widget for _, widget in others)]

    def default_target(self) -> Target | None:
        if isinstance(self.focus, TableButton):
            return self.focus
        return next((widget for _, widget in self.controls.with_role("next")), self.focus)

    def first_target(self) -> Target | None:
        answers = self.controls.with_role("answer")
        found: list[Target] = [w for each, w in answers if each.is_cautious and each.is_enabled]
        if not answers:
            found = [each.item for each in self.cards.choices if not each.about.is_dimmed]
        can_act = self.shown.awaits_move or self.controls.with_role("next")
        return next(iter([*found, *self.targets()]), None) if can_act else None

    def choose(self, target: Target) -> None:
        if isinstance(target, CardItem) and target.card:
            self._pick(target.card)
        else:
            super().choose(target)

    def press(self, key: int) -> bool:
        if not self._catch_up():
            return True
        if self.is_watched:
            return key == Qt.Key.Key_Tab and self.tab_out()
        if Qt.Key.Key_0 <= key <= Qt.Key.Key_9 and self.shown.takes_a_number:
            self.asked.emit(self.shown.takes_a_number, chr(key))
            return True
        if key == Qt.Key.Key_Escape and self._asked_to_select:
            self.act(Action("select"))
            return True
        if key in _PLACE_KEYS:
            for each in self.cards.choices[_PLACE_KEYS[key] :][:1]:
                self._choose_card(each)
            return True
        letter = chr(key) if Qt.Key.Key_A <= key <= Qt.Key.Key_Z else "none"
        shifted = self.controls.with_key(f"Shift+{letter}") if self.is_shifted else None
        if button := shifted or self.controls.with_key(letter):
            self.act(button.action)
            return True
        return (key in _GO_ON_KEYS and not self.focus and self._goes_on()) or super().press(key)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self._catch_up() or event.button() != Qt.MouseButton.LeftButton or self.is_watched:
            return
        self.set_focus(None)
        lying = self.cards.choice_at(event.position())
        if lying and lying.about.move and self.shown.awaits_move:
            self._drag = Drag(lying.item, event.position())
        elif lying:
            self._choose_card(lying)
        else:
            self._goes_on()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Many people double-click everything. Its first click has already acted."""
        self.motion.finish()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._drag and event.buttons() & Qt.MouseButton.LeftButton:
            self.motion.finish()
            self._drag.move_to(event.position())
        else:
            self._point_at(event.position())

    def _point_at(self, point: QPointF) -> None:
        is_over = self.cards.choice_at(point) is not None
        shape = Qt.CursorShape.PointingHandCursor if is_over else Qt.CursorShape.ArrowCursor
        self.surface.setCursor(shape)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        drag, self._drag = self._drag, None
        is_left = event.button() == Qt.MouseButton.LeftButton
        if drag and drag.item.card and is_left and drag.plays_at(event.position()):
            self._pick(drag.item.card)
        elif drag:
            self._refresh()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addAction(self.tr("&Leave This Game (It Is Kept)"), lambda: self.title_wanted.emit(""))
        menu.addAction(self.tr("&Keep Playing"))
        mark_menu(menu)
        menu.popup(event.globalPos())
