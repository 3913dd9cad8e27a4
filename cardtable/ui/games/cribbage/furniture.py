"""The pieces round the cards of a cribbage table."""

from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import QRectF, QSizeF

from cardtable.present.cribbage.details import CribbageDetails
from cardtable.present.scene import Button, Scene, Zone
from cardtable.ui.games.cribbage.layout import CribbageLayout, LayoutForMore, LayoutForTwo
from cardtable.ui.games.cribbage.panels import PegScores, RunningCount, TalkPanel
from cardtable.ui.games.cribbage.seats import NameTag, NameTags, SeatPlate, SpeakerFace
from cardtable.ui.table.board import Board
from cardtable.ui.table.card import Place
from cardtable.ui.table.company import Bubble, Portrait
from cardtable.ui.table.furniture import Furniture, Showing, in_a_row
from cardtable.ui.table.notice import FiguresPanel
from cardtable.ui.table.paint import GOLD, WARNING, grown
from cardtable.ui.table.piles import Deck, Slot
from cardtable.ui.table.stage import Stage

_MOST_SEATS = 4


class CribbageFurniture(Furniture):
    def __init__(self, stage: Stage) -> None:
        self.board: Board = stage.add(Board())
        self.scores, self.talk = stage.add(PegScores()), stage.add(TalkPanel())
        self.count, self.deck = stage.add(RunningCount()), stage.add(Deck())
        self.crib_slot, self.deck_slot = stage.add(Slot()), stage.add(Slot(above=True))
        self.counting, self.under_deck = stage.add(Slot(above=True)), stage.add(Slot())
        self.faces = [stage.add(Portrait()) for _ in range(2)]
        self.plates = [stage.add(SeatPlate()) for _ in range(_MOST_SEATS)]
        self.tags, self.speaker = stage.add(NameTags()), stage.add(SpeakerFace())
        self.pegged = stage.add(NameTags())
        for piece in (*self.faces, *self.plates):
            piece.hide()
        self.bubble, self.summary = stage.add(Bubble()), stage.add(FiguresPanel())
        self.counting.empty, self.counting.active = False, True

    def arrange(self, showing: Showing, size: QSizeF) -> None:
        scene, message = showing.scene, showing.message
        details: CribbageDetails = scene.details
        is_counting = bool(details.counting_caption)
        seat = self._seat_more if details.seats else self._seat_two
        self._layout = layout = seat(scene, size)
        scores, talk, count, crib = self.scores, self.talk, self.count, self.crib_slot
        scores.players, scores.words = scene.scores, details.scores_spoken
        scores.goal, scores.match = details.goal, details.match
        scores.has_teams = layout.has_teams
        talk.heading, talk.text = message.heading, showing.refusal or message.text
        talk.grand, talk.colour = message.is_grand, WARNING if message.is_warning else GOLD
        talk.lines, talk.room_for, talk.earlier = details.lines, details.room_for, details.earlier
        count.count, count.label = details.count or 0, details.count_label
        count.words = details.count_spoken
        count.setVisible(details.count is not None)
        self.deck.size, self.deck.words = details.deck_size, details.deck_spoken
        is_crowded = scene.is_over and not details.seats
        self.deck_slot.caption = details.starter_caption * is_counting
        self.under_deck.caption = details.starter_caption * (not is_counting and not is_crowded)
        self.counting.caption = details.counting_caption
        crib.caption, crib.active = details.crib_caption, not is_counting
        crib.empty = not any(zone.cards for zone in scene.zones if zone.role == "crib")
        crib.setVisible(bool(crib.caption) and not (crib.empty and is_counting))
        remark = scene.remark.text if scene.remark and scene.remark.place else ""
        # A guest can speak during the play, when a bubble would cover the cards of the count.
        is_pegging = bool(details.count) and not scene.is_over
        self.bubble.say(remark * (not is_pegging), layout.bubble, layout.unit, layout.bubble_way)
        self.summary.title_lines = 1 + layout.has_teams
        self.summary.present(scene.summary, layout.summary, layout.unit)
        has_a_button = any(each.role == "next" for each in scene.buttons)
        for piece, rect in (
            (self.board, layout.board),
            (scores, layout.score),
            (talk, layout.words if has_a_button or scene.is_over else layout.column),
            (count, layout.count),
            (self.deck, layout.deck),
            (self.under_deck, layout.deck),
            (
                self.deck_slot,
                layout.deck.translated(0, 8 * layout.unit).adjusted(0, 0, 0, -8 * layout.unit),
            ),
            (self.counting, layout.play.translated(0, 8 * layout.unit)),
            (crib, layout.crib),
        ):
            piece.put(rect, layout.unit)
        self.pegged.tags = [
            NameTag(layout.label_on(place), text, lane)
            for place, (text, lane) in enumerate(details.pegged)
            if text
        ]
        self.pegged.put(layout.rows, layout.unit)

    def _seat_two(self, scene: Scene, size: QSizeF) -> CribbageLayout:
        layout = LayoutForTwo(size, scene)
        for portrait, face, rect in zip(self.faces, scene.faces, layout.faces, strict=True):
            portrait.face = face
            portrait.put(rect, layout.unit)
        self.faces[0].setVisible(layout.shows_both_faces)
        self.faces[1].show()
        return layout

    def _seat_more(self, scene: Scene, size: QSizeF) -> CribbageLayout:
        layout = LayoutForMore(size, scene)
        unit, labels = layout.unit, layout.details.seats
        for place, plate in enumerate(self.plates[: len(labels)]):
            plate.face, plate.label = scene.faces[place], labels[place]
            plate.portrait = layout.faces[place]
            plate.put(layout.plates[place], unit)
            plate.show()
        if scene.remark:
            face = scene.faces[scene.remark.place]
            self.speaker.character, self.speaker.picture = face.character, face.picture
        self.speaker.setVisible(bool(scene.remark and scene.remark.place))
        self.speaker.put(layout.speaker, unit)
        line = QRectF(
            layout.play.x(), layout.play.bottom() + 5 * unit, layout.play.width(), 19 * unit
        )
        self.tags.tags = []
        for zone in (each for each in scene.zones if each.role == "play" and each.cards):
            rects = [each.rect for each in layout.places(zone)]
            ends = [min(one.right(), over.x() - 2 * unit) for one, over in pairwise(rects)]
            for each, rect, end in zip(zone.cards, rects, [*ends, rects[-1].right()], strict=True):
                room = QRectF(rect.x(), line.y(), end - rect.x(), line.height())
                name, lane = scene.faces[each.place].name, labels[each.place].lane
                self.tags.tags.append(NameTag(room, name, lane))
        self.tags.put(line, unit)
        return layout

    def places(self, zone: Zone) -> list[Place]:
        return self._layout.places(zone)

    def offstage(self, pile: str) -> Place:
        return self._layout.on_deck

    def button_rects(self, buttons: Sequence[Button]) -> list[QRectF]:
        if buttons and buttons[0].role == "tool":
            return in_a_row(
                self._layout.tools, [len(each.label) + 5 for each in buttons], 9 * self._layout.unit
            )
        return [self._layout.button]

    def hint_rect(self) -> QRectF:
        return self.talk.rect

    def dialog_rect(self) -> QRectF:
        return grown(self._layout.column, 6 * self._layout.unit)

    def curtain_rect(self) -> QRectF:
        return grown(self._layout.hands[0], 4 * self._layout.unit)

    def face_widths(self) -> set[float]:
        return set(self._layout.sizes)
