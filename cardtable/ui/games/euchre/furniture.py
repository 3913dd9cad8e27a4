"""The Euchre table: the pieces round the cards, and the places of the cards and buttons."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSizeF

from cardtable.present.euchre.details import EuchreDetails
from cardtable.present.scene import Button, Remark, Scene, Zone
from cardtable.rules.cards import Suit
from cardtable.ui.games.euchre.layout import BOTTOM, TOP, EuchreLayout
from cardtable.ui.games.euchre.panels import (
    Arrow,
    Caption,
    Led,
    Plate,
    ProgressPanel,
    Question,
    ReminderPanel,
    Ring,
    TeamScores,
    TrumpPanel,
)
from cardtable.ui.games.euchre.score_cards import ScoreCards
from cardtable.ui.table.card import Place, row_of
from cardtable.ui.table.company import Bubble
from cardtable.ui.table.furniture import Furniture, Showing, in_a_row
from cardtable.ui.table.hint import room_for
from cardtable.ui.table.notice import FiguresPanel, Notice
from cardtable.ui.table.paint import CENTRE, RIGHT, band, grown
from cardtable.ui.table.piles import Deck
from cardtable.ui.table.stage import Stage

_MOST_SEATS = 4
# A team's name with more letters than this takes two lines in the summary.
_SHORT_NAME = 14


def _widths(answers: Sequence[Button]) -> list[float]:
    """In heights. Where the row is crowded, the longer labels get more of it."""
    if sum(0.5 if each.suit else 1 for each in answers) > 3:
        return [1.7 if each.suit else 0.9 + 0.21 * len(each.label) for each in answers]
    return [1.7 if each.suit else 2.9 for each in answers]


class EuchreFurniture(Furniture):
    def __init__(self, stage: Stage) -> None:
        self.ring, self.kitty = stage.add(Ring()), stage.add(Deck())
        self.buried, self.under = stage.add(Caption(16, RIGHT)), stage.add(Caption(16, CENTRE))
        self.plates = [stage.add(Plate()) for _ in range(_MOST_SEATS)]
        self.scores, self.led = stage.add(TeamScores()), stage.add(Led())
        self.arrow, self.question = stage.add(Arrow()), stage.add(Question())
        self.notice, self.summary = stage.add(Notice()), stage.add(FiguresPanel())
        self.turned, self.gone_under = stage.add(ReminderPanel()), stage.add(ReminderPanel())
        self.trump, self.score_cards = stage.add(TrumpPanel()), stage.add(ScoreCards())
        self.progress, self.bubble = stage.add(ProgressPanel()), stage.add(Bubble())

    def arrange(self, showing: Showing, size: QSizeF) -> None:
        self._scene = scene = showing.scene
        details: EuchreDetails = scene.details
        zones = {zone.role: zone for zone in scene.zones}
        buried = len(zones["kitty"].cards)
        self._layout = layout = EuchreLayout(
            size,
            len(details.players),
            buried=buried,
            reminders=2 if details.gone_under else int(bool(details.turned)),
            is_over=scene.summary is not None,
            has_two_rows=any(each.is_below for each in scene.buttons),
        )
        if buried and not (scene.hint or scene.handover or details.shows_score_cards):
            layout.spread_the_kitty(buried, has_progress=bool(details.progress))
        if scene.hint:
            layout.make_way_for(room_for(scene.hint, self.hint_rooms(), layout.unit))
        is_asking, message = not showing.is_dealing, showing.message
        # While cards are being selected, their message takes the place of the bid's.
        self._is_selecting = message is not scene.message
        self._show_players(showing, details)
        self._show_scores(scene, details)
        self.turned.present(details.turned, layout.turned, layout.unit)
        # An open kitty holds those cards itself.
        self.gone_under.present(
            None if buried else details.gone_under, layout.gone_under, layout.unit
        )
        self.under.text = zones["under"].label if "under" in zones else ""
        self._draws_from_the_kitty = "under" in zones
        titles = scene.summary.titles if scene.summary else ()
        self.summary.title_lines = 1 + any(len(each) > _SHORT_NAME for each in titles)
        self.summary.present(scene.summary, layout.summary, layout.unit)
        # A bubble that moved up with its speaker would cover the partner's cards.
        remark = scene.remark if scene.remark and not scene.hint else Remark(BOTTOM, "")
        room, way = layout.bubble(remark.place, has_cards=not details.is_between_hands)
        self.bubble.say(remark.text * (remark.place != BOTTOM), room, layout.unit, way)
        self.led.suit = Suit(details.led) if details.led else None
        self.led.label, self.led.name = details.labels["led"], details.led_name
        self.kitty.size, self.kitty.words = details.kitty_size * is_asking, details.kitty_spoken
        self.buried.text = details.labels["kitty"]
        self.buried.setVisible(bool(buried))
        self.ring.setVisible(details.shows_ring)
        self.question.text, self.question.why_not = details.question, details.why_not
        if self._is_selecting:
            self.question.text, self.question.why_not = message.heading, ""
        self.question.setVisible(is_asking)
        self.notice.present(
            message if details.is_between_hands else None, layout.notice, layout.unit
        )
        for piece, rect in (
            (self.ring, layout.ring),
            (self.kitty, layout.kitty.rect),
            (self.buried, layout.buried_caption),
            (self.under, layout.under_caption),
            (self.scores, layout.scores),
            (self.trump, layout.trump),
            (self.led, layout.led),
            (self.score_cards, layout.corner),
            (self.progress, layout.progress),
            (self.question, layout.question),
        ):
            piece.put(rect, layout.unit)

    def _show_scores(self, scene: Scene, details: EuchreDetails) -> None:
        scores = self.scores
        scores.teams, scores.points = scene.scores, details.points_spoken
        scores.goal, scores.tricks = details.goal, details.side_tricks
        scores.labels = details.labels
        for panel in (scores, self.trump):
            panel.trump = Suit(details.trump) if details.trump else None
            panel.heading, panel.detail = details.trump_heading, details.trump_detail
        self.trump.setVisible(not scores.has_room_for_trump)
        self.score_cards.teams = scene.scores
        self.score_cards.setVisible(
            details.shows_score_cards and not (scene.hint or scene.handover)
        )
        self.progress.progress = details.progress or self.progress.progress
        # The hint's note and Show My Cards are in the same corner.
        self.progress.setVisible(bool(details.progress) and not (scene.hint or scene.handover))
        if details.progress and not self.progress.isVisible():
            scores.goal = details.progress.text

    def _show_players(self, showing: Showing, details: EuchreDetails) -> None:
        layout = self._layout
        self.arrow.hide()
        for place, plate in enumerate(self.plates):
            plate.setVisible(place < len(details.players))
        for place, (plate, player) in enumerate(zip(self.plates, details.players, strict=False)):
            plate.player, plate.labels, plate.face = (
                player,
                details.labels,
                showing.scene.faces[place],
            )
            plate.warns = place == BOTTOM and bool(showing.refusal)
            said = (
                showing.message.text if place == BOTTOM and self._is_selecting else player.message
            )
            plate.message = showing.refusal if plate.warns else said
            plate.to_move = player.is_awaited and not showing.is_dealing
            if showing.is_dealing:
                plate.message = ""
            plate.put(layout.plates[place], layout.unit)
            if plate.to_move:
                self.arrow.point_at(layout.edges[place], layout.plates[place], layout.unit)
                self.arrow.show()

    def places(self, zone: Zone) -> list[Place]:
        layout, number = self._layout, len(zone.cards)
        match zone.role:
            case "hand" if zone.place == BOTTOM:
                return row_of(number, layout.hands[BOTTOM], 0.03)
            case "hand" if any(each.card for each in zone.cards):
                more = 23 * layout.unit
                is_beside = layout.edges[zone.place] != TOP
                room = layout.hands[zone.place].adjusted(-more * is_beside, 0, more, 0)
                return row_of(number, room, -0.35)
            case "hand":
                return row_of(number, layout.hands[zone.place], -0.55)
            case "kitty":
                return layout.buried(number)
            case "under":
                return row_of(number, layout.under)
            case "trick":
                spots = (layout.played(each.place) for each in zone.cards)
                return [spot._replace(layer=20 + n) for n, spot in enumerate(spots)]
            case "away":
                return [layout.with_player(zone.place)._replace(layer=30)] * number
        return [layout.kitty] * number

    def offstage(self, pile: str) -> Place:
        if pile == "deck" and not self._draws_from_the_kitty:
            return self._layout.with_player(self._scene.dealer_place)
        return self._layout.kitty._replace(shown=False)

    def button_rects(self, buttons: Sequence[Button]) -> list[QRectF]:
        layout, role = self._layout, buttons[0].role if buttons else ""
        if self._is_selecting:
            room = layout.buttons.adjusted(50 * layout.unit, 0, -50 * layout.unit, 0)
            return [in_a_row(room, (1, 1), 14 * layout.unit)[role != "next"]] * len(buttons)
        if role == "next":
            # A slow double click on Show My Cards must not land on a card.
            return [band(layout.corner, 0.32, 0.68) if self._scene.handover else layout.next_step]
        if role == "tool":
            inset = max(0.0, layout.tools.width() - 192 * layout.unit * len(buttons)) / 2
            weights = [len(each.label) + 5 for each in buttons]
            return in_a_row(layout.tools.adjusted(inset, 0, -inset, 0), weights, 10 * layout.unit)
        height, rects = layout.buttons.height(), list[QRectF]()
        weights_above = _widths([each for each in buttons if not each.is_below])
        inset = (
            max(
                0.0,
                layout.buttons.width() - height * (sum(weights_above) + 0.3 * len(weights_above)),
            )
            / 2
        )
        above = iter(
            in_a_row(layout.buttons.adjusted(inset, 0, -inset, 0), weights_above, height * 0.3)
        )
        for each in buttons:
            below = rects[-1].adjusted(0, height * 1.21, 0, height * 0.83) if rects else QRectF()
            rects.append(below if each.is_below else next(above))
        return rects

    def hint_rect(self) -> QRectF:
        return self._layout.hint

    def hint_rooms(self) -> list[QRectF]:
        return [self._layout.hint, *self._layout.taller_hints]

    def curtain_rect(self) -> QRectF:
        return grown(self._layout.hands[BOTTOM], 4 * self._layout.unit)

    def face_widths(self) -> set[float]:
        return {self._layout.hand_card, self._layout.trick_card, self._layout.played_card}
