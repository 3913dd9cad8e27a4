"""The solitaire table: where things lie for any size of window, and the pieces round the cards."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSizeF

from cardtable.present.scene import Button, Scene, Zone
from cardtable.present.solitaire.presenter import SolitaireDetails
from cardtable.ui.games.solitaire.panels import CountNotice, ScorePanel, Verdict
from cardtable.ui.table.art import TALL
from cardtable.ui.table.board import Board
from cardtable.ui.table.card import Place, row_of
from cardtable.ui.table.furniture import Furniture, Showing
from cardtable.ui.table.notice import Notice
from cardtable.ui.table.paint import band, grown, unit_for
from cardtable.ui.table.piles import Deck, Slot
from cardtable.ui.table.stage import Stage

_FULL_CRIB = 4


class SolitaireLayout:
    """Designed at 1000 by 520 units. Spare height makes the cards larger, then the gaps."""

    def __init__(self, size: QSizeF, scene: Scene) -> None:
        details: SolitaireDetails = scene.details
        cards = {zone.role: zone.cards for zone in scene.zones}
        counts_crib = "crib" in details.captions and details.captions["crib"].is_active
        self.unit = unit = unit_for(size)
        width = min(size.width() - 40 * unit, 1180 * unit)
        left = (size.width() - width) / 2
        spare = max(0, size.height() - 520 * unit)
        taller = min(spare * 0.45, 34 * unit)
        deeper = min(spare * 0.12, 18 * unit)
        air = (spare - taller - 2 * deeper) / 4
        side, gap = 196 * unit, 18 * unit

        self.board = QRectF(left, 14 * unit + air, width - side - gap, 122 * unit + deeper)
        self.score = QRectF(self.board.right() + gap, self.board.y(), side, 0)
        self.score.setHeight(self.board.height() + 3 * unit)
        self.row = QRectF(left, self.board.bottom() + 36 * unit + air, width, 154 * unit + taller)
        self.words = QRectF(left, self.row.bottom() + 37 * unit + air, self.board.width(), 0)
        self.words.setHeight(145 * unit + deeper)
        self.button = QRectF(self.score.x(), self.words.center().y() - 30 * unit, side, 60 * unit)

        self.card = card = self.row.height() / TALL
        between = 34 * unit
        self.deck = self._part(self.row.right() - card * 1.05, card)
        room = self.deck.x() - between - left
        crib = min(4.2 * card, room * 0.58) if counts_crib else card * 1.12
        crib = max(crib, card * 1.8) if details.is_crib_open else crib
        self.crib = self._part(left + room - crib, crib)
        self.hand = self._part(left, room - crib - between)
        self.verdict = self._part(left + width * 0.56, width * 0.44)
        self.par = self.words.adjusted(self.words.width() * 0.52 + gap, 0, 0, 0)
        if scene.is_over:
            self.words.setRight(self.par.left() - gap)
            self.hand = self._part(left, width * 0.56 - 2 * between - card)
            self.deck = self._part(self.hand.right() + between, card)
            if not cards["starter"]:
                self.hand.setRight(self.deck.right())
        elif details.is_last_hand:
            self.hand = self._part(left, width)
        middle = self.row.center().y()
        self.in_deck = Place(self.deck.center().x(), middle, card, shown=False)
        self.gone = Place(-card * 1.2, middle, card, angle=-25, shown=False)

    def _part(self, x: float, width: float) -> QRectF:
        return QRectF(x, self.row.y(), width, self.row.height())


class SolitaireFurniture(Furniture):
    LIFT = 20

    def __init__(self, stage: Stage) -> None:
        self.board: Board = stage.add(Board())
        self.score, self.notice = stage.add(ScorePanel()), stage.add(CountNotice())
        self.verdict, self.par = stage.add(Verdict()), stage.add(Notice())
        self.deck = stage.add(Deck())
        self.slots = {name: stage.add(Slot()) for name in ("hand", "crib", "deck")}

    def arrange(self, showing: Showing, size: QSizeF) -> None:
        scene = showing.scene
        details: SolitaireDetails = scene.details
        self._layout = layout = SolitaireLayout(size, scene)
        score, notice = self.score, self.notice
        score.score, score.words = str(scene.scores[0].points), details.score_spoken
        score.goal, score.round, score.cards_left = details.goal, details.round, details.cards_left
        notice.present(details.count or showing.message, layout.words, layout.unit)
        notice.lines = details.lines if details.count else None
        self.verdict.present(details.verdict, layout.verdict, layout.unit)
        self.verdict.medal = details.medal
        self.par.present(details.par, layout.par, layout.unit)
        self.deck.size, self.deck.words = details.deck_size, details.deck_spoken
        empty = {zone.role for zone in scene.zones if not zone.cards}
        for name, slot in self.slots.items():
            slot.setVisible(name in details.captions)
            if caption := details.captions.get(name):
                slot.caption, slot.active, slot.empty = (
                    caption.text,
                    caption.is_active,
                    name in empty,
                )
        for piece, rect in (
            (self.board, layout.board),
            (score, layout.score),
            (self.deck, layout.deck),
            *zip(self.slots.values(), (layout.hand, layout.crib, layout.deck), strict=True),
        ):
            piece.put(rect, layout.unit)
        self._is_over = scene.is_over

    def places(self, zone: Zone) -> list[Place]:
        layout, number = self._layout, len(zone.cards)
        match zone.role:
            case "hand":
                return row_of(number, layout.hand)
            case "crib":
                # Two cards face down lie where they will when there are four.
                room = number if any(each.card for each in zone.cards) else _FULL_CRIB
                return row_of(room, layout.hand if self._is_over else layout.crib, layer=10)[
                    :number
                ]
            case "starter":
                return [layout.in_deck._replace(shown=True, layer=20)] * number
        return [layout.gone] * number

    def offstage(self, pile: str) -> Place:
        return self._layout.gone if pile == "out" else self._layout.in_deck

    def button_rects(self, buttons: Sequence[Button]) -> list[QRectF]:
        layout = self._layout
        column = QRectF(
            layout.button.x(), layout.words.y(), layout.button.width(), layout.words.height()
        )
        if buttons and buttons[0].role == "tool":
            return [band(column, 0.45, 0.69), band(column, 0.76, 1)]
        return [band(column, 0, 0.37) if self._is_over else layout.button]

    def dialog_rect(self) -> QRectF:
        return grown(self._layout.words | self._layout.button, 5 * self._layout.unit)

    def hint_rect(self) -> QRectF:
        return self._layout.words

    def hint_rooms(self) -> list[QRectF]:
        words, unit = self._layout.words, self._layout.unit
        return [words, words.adjusted(0, -30 * unit, 0, 10 * unit)]

    def face_widths(self) -> set[float]:
        return {self._layout.card}
