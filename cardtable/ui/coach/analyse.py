"""Coach > Analyse a Hand."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property, partial
from random import Random

from PySide6.QtCore import QSize, QTimer
from PySide6.QtWidgets import (
    QApplication,
    QMainWindow,
    QWidget,
)

from cardtable.coach import hands
from cardtable.coach.hands import QUESTIONS, Fact, HandQuestion
from cardtable.coach.set_up_euchre import PICKED_UP, WHICH_TRUMP
from cardtable.coach.situation import ASKER, NEXT_TO_PLAY, Incomplete, Situation
from cardtable.coach.typed import LABEL_WORDS, TypedHand, labels_of
from cardtable.play.line_up import last_options
from cardtable.play.play_out import HELD, PlayedOutHand
from cardtable.present.pasted import HandReader, PastedHand
from cardtable.present.records.book import RecordWords
from cardtable.present.words import sentences
from cardtable.rules.cards import NO_SUIT, NOT_CARDS, Card, Cards
from cardtable.rules.cribbage.house import CRIB_SIZE
from cardtable.rules.game import NOT_IN_DECK, deck_for, new_game
from cardtable.rules.moves import cards_of
from cardtable.rules.reasons import Refusal
from cardtable.rules.ruleset import Options, rules_of
from cardtable.rules.spelling import vocabulary
from cardtable.storage.statistics import rules_to_record
from cardtable.ui.coach.analyse_controls import AnalyseControls
from cardtable.ui.coach.analyse_form import AnalyseRulesDialog, HandEntry
from cardtable.ui.coach.card_choosers import PlaceGroup
from cardtable.ui.coach.play_out import PlayOutBar, show_play_out
from cardtable.ui.dialogs.help import HelpDialog
from cardtable.ui.platform.background import worker
from cardtable.ui.platform.host import Host
from cardtable.ui.screens.navigator import Navigator
from cardtable.ui.widgets.catalogues import every_language
from cardtable.ui.widgets.language import WORDS
from cardtable.ui.widgets.messages import present
from cardtable.ui.widgets.mnemonics import mark_controls, menu_keys


def open_analyse(
    window: QMainWindow, host: Host, screens: Navigator, entry: HandEntry | None = None
) -> None:
    """While a hand is being played out, it opens on that hand."""
    if entry is None and isinstance(screens.bar, PlayOutBar):
        entry = screens.bar.entry
    if entry is None:
        likely, shown = (screens.kind, *host.settings.last_played, *QUESTIONS), screens.on_show
        kind = next(each for each in likely if each in QUESTIONS)
        options = last_options(host.settings, kind)
        if shown and shown.game.kind == kind:
            options = shown.game.options
        entry = HandEntry(kind, "", "", Situation(options, ()))
    dialog = AnalyseDialog(window, host, entry)

    def play_it_out() -> None:
        hand = dialog.hand_to_play_out()
        make_bar = partial(PlayOutBar, host, dialog.entry, hand, screens.vet, menu_keys(window))
        show_play_out(screens, make_bar, partial(open_analyse, window, host, screens))

    dialog.accepted.connect(play_it_out)
    present(dialog)


class AnalyseDialog(AnalyseControls):
    """The typed text is the one record of the cards: a click on a card only edits it."""

    def __init__(self, parent: QWidget, host: Host, entry: HandEntry) -> None:
        super().__init__(parent)
        self._host, self._kind, self._rules = host, entry.kind, entry.facts.options
        self._words = vocabulary(WORDS.card_language())
        self._labels = labels_of({k: WORDS.template("Typed", v) for k, v in LABEL_WORDS.items()})
        self._asking, self._company = entry.question, entry.company
        self._aimed_at: int | None = None  # an empty place that has been clicked
        self._picked_up: Card | None = None  # by the dealer, who has yet to name the discard
        self._is_setting = False
        self._found: list[PastedHand] = []
        # What another game or question had, so that looking away from it loses nothing.
        self._of_games: dict[str, HandEntry] = {}
        self._of_questions: dict[str, str] = {}
        self._connect()
        self.take_up(entry)
        self.cards.setFocus()
        # Showing the dialog selects the cards, and the first key would then wipe them.
        QTimer.singleShot(0, self.cards, lambda: self.cards.end(False))
        self.fit(QSize(62, 38) * self.line)

    def _connect(self) -> None:
        self.game.currentIndexChanged.connect(self._change_game)
        self.target.currentIndexChanged.connect(self._change_target)
        self.questions.currentChanged.connect(self._change_question)
        self.change_rules.clicked.connect(self._ask_for_rules)
        self.pasted.activated.connect(lambda row: self._take_up_pasted(self._found[row]))
        self.cards.textEdited.connect(self._take_in)
        self.cards.textChanged.connect(self._cards_changed)
        self.deck.chosen.connect(lambda number: self._pick(self.deck.deck[number]))
        self.places.chosen.connect(self._choose_place)
        self.facts.changed.connect(self._analyse)
        self.facts.crib.clicked.connect(self._switch_crib)
        self.hand_number.currentIndexChanged.connect(self._analyse)
        self.help.clicked.connect(lambda: self._help_page.turn_to("analyse"))
        self.clear.clicked.connect(self._clear)
        self.paste.clicked.connect(self._paste)
        self.play_out.clicked.connect(self.accept)
        self._close.clicked.connect(self.reject)

    @cached_property
    def _help_page(self) -> HelpDialog:
        """The window's own Help menu is out of reach while this dialog is open."""
        return HelpDialog(self.window())

    # What has been entered

    @property
    def entry(self) -> HandEntry:
        facts = self.facts.told(self._rules)
        facts = facts._replace(hand_number=max(1, self.hand_number.currentIndex() + 1))
        text, is_crib = self.cards.text(), self.facts.crib.isChecked()
        return HandEntry(self._kind, self._asking, text, facts, is_crib, self._company)

    def take_up(self, entry: HandEntry) -> None:
        kind, rules = entry.kind, entry.facts.options
        offered, hands_in_round = rules_of(kind).options, int(rules.get("hands") or 0)
        with self._setting():
            self._kind, self._rules, self._company = kind, rules, entry.company
            self.game.setCurrentIndex(self.game.findData(kind))
            self.target.clear()
            for points in sorted(int(each or 0) for each in offered.get("target", ())):
                self.target.addItem(str(points), points)
            self.target.setCurrentIndex(self.target.findData(rules.get("target")))
            self.hand_number.clear()
            self.hand_number.addItems([str(number + 1) for number in range(hands_in_round)])
            self.hand_number.setCurrentIndex(min(entry.facts.hand_number, hands_in_round) - 1)
            self._name_the_rules()
            self.facts.fill_in(kind, entry.facts)
            self.facts.crib.setChecked(entry.is_crib)
            names = [each.name for each in self._questions]
            self._asking = entry.question if entry.question in names else names[0]
            while self.questions.count():
                self.questions.removeTab(0)
            for question in self._questions:
                self.questions.addTab(WORDS.template("Questions", question.title))
            self.questions.setCurrentIndex(names.index(self._asking))
            self.cards.setText(entry.text)
            mark_controls(self)

    def hand_to_play_out(self) -> PlayedOutHand:
        deal = partial(hands.likely_game, self._kind, self._question, self._situation(), Random())
        settings, clock = self._host.settings, self._host.clock
        return PlayedOutHand(deal, self._is_held, settings, clock, worker(), self._company)

    @property
    def _is_held(self) -> Callable[[Cards], bool]:
        """Stepping out to the title screen must not buy a hint that leaves no mark."""
        return partial(self._host.keeper.is_held, by_rank=bool(self._question.without_suits))

    @contextmanager
    def _setting(self) -> Iterator[None]:
        """Nothing is thought about until all is set."""
        self._is_setting, self._aimed_at = True, None
        yield
        self._is_setting = False
        self._analyse()

    @property
    def _questions(self) -> list[HandQuestion]:
        return hands.questions_of(self._kind, self._rules, is_crib=self.facts.crib.isChecked())

    @property
    def _question(self) -> HandQuestion:
        return next(each for each in self._questions if each.name == self._asking)

    def _typed(self, question: HandQuestion | None = None) -> TypedHand:
        return TypedHand(self.cards.text(), question or self._question, self._words, self._labels)

    def _situation(self, question: HandQuestion | None = None) -> Situation:
        """What is not asked for plays no part. Raises Refusal."""
        typed, told = self._typed(question), self.entry.facts
        whole = tuple(each for each in typed.shown if isinstance(each, Card))
        hands.check_the_deck(self._kind, self._rules, whole)
        (hand, turned, played), facts = typed.read(), typed.question.facts
        uses_scores = Fact.SCORES in facts and not (typed.is_suitless and typed.question.by_ranks)
        return told._replace(
            hand=hand,
            turned=turned,
            played=played,
            scores=told.scores if uses_scores else (0,) * len(told.scores),
            maker=told.maker if Fact.MAKER in facts else ASKER,
            has_suits=not typed.is_suitless,
        )

    def _name_the_rules(self) -> None:
        changed = rules_to_record(new_game(self._kind, options=self._rules))
        name = RecordWords(self._kind, WORDS).rules_name(changed) if self._rules else ""
        self.rules.setText(name)
        self.change_rules.setAccessibleDescription(name)
        self.change_rules.setVisible(bool(self._rules))
        is_a_round = self.hand_number.count() > 0
        for part in (self._target_title, self.target):
            part.setVisible(self.target.count() > 0 and not is_a_round)
        for part in (self._number_title, self.hand_number):
            part.setVisible(is_a_round)

    # Changing it

    def _change_game(self) -> None:
        """Each game keeps its own cards. One that has none takes those of a game with its deck."""
        if self._is_setting:
            return
        left, kind = self.entry, self.game.currentData()
        self._of_games[left.kind], self._of_questions = left, {}
        own = self._of_games.get(kind) or HandEntry(kind, "", "", self._facts_of(kind))
        is_alike = deck_for(kind, own.facts.options) == deck_for(left.kind, self._rules)
        if is_alike and not own.text.strip():
            self._carry(self._typed(), own._replace(question=left.question, is_crib=left.is_crib))
        else:
            self.take_up(own)

    def _facts_of(self, kind: str) -> Situation:
        own = self._of_games.get(kind)
        return own.facts if own else Situation(last_options(self._host.settings, kind), ())

    def _carry(self, typed: TypedHand, entry: HandEntry) -> None:
        """Take up the entry with as many of these cards as its rules have a place for."""
        rules, was = entry.facts.options, typed.question
        offered = hands.questions_of(entry.kind, rules, is_crib=entry.is_crib)
        question = next((each for each in offered if each.name == entry.question), offered[0])
        is_same = (question.name, question.hand_size) == (was.name, was.hand_size)
        text = typed.text if is_same else typed.for_another(question)
        moved = TypedHand(text, question, self._words, self._labels)
        self.take_up(entry._replace(text=moved.within(deck_for(entry.kind, rules))))

    def _switch_crib(self, is_crib: bool) -> None:
        """In five-card cribbage, a crib has a card more than a hand."""
        before = hands.questions_of(self._kind, self._rules, is_crib=not is_crib)[-1]
        self._carry(self._typed(before), self.entry)

    def _change_target(self) -> None:
        if not self._is_setting:
            with self._setting():
                self._rules = {**self._rules, "target": self.target.currentData()}
                self._name_the_rules()

    def _ask_for_rules(self) -> None:
        dialog = AnalyseRulesDialog(self, self._host, self._kind, self._rules)
        dialog.accepted.connect(lambda: self._change_rules(dialog.rules.options()))
        present(dialog)

    def _change_rules(self, rules: Options) -> None:
        entry, self._of_questions = self.entry, {}
        self._carry(self._typed(), entry._replace(facts=entry.facts._replace(options=rules)))

    def _change_question(self, tab: int) -> None:
        """The cards go along. From a discard, those that the coach would keep do."""
        if self._is_setting:
            return
        typed, question = self._typed(), self._questions[tab]
        thrown = [card for best in self.answer.options.advice[:1] for card in cards_of(best.move)]
        hand = self._situation().hand if thrown else ()
        kept = [place for place, card in enumerate(hand) if card not in thrown]
        self._of_questions[self._asking] = typed.text
        with self._setting():
            self._asking = question.name
            text = self._of_questions.get(question.name)
            self.cards.setText(typed.for_another(question, kept) if text is None else text)
        self._select_the_gap()

    def _cards_changed(self) -> None:
        if not self._is_setting:
            self._of_questions, self._aimed_at = {}, None
            self._analyse()

    def _next_place(self, typed: TypedHand) -> int | None:
        """The gold place. There is none while the dealer's discard is being asked for."""
        if self._aimed_at is not None:
            return self._aimed_at
        return None if self._picked_up else typed.next_place

    def _pick(self, card: Card) -> None:
        """A card in use is taken back. With every place full, a new one replaces the last."""
        typed = self._typed()
        place = self._next_place(typed)
        if self._picked_up and card in typed.shown:
            self._choose_place(typed.shown.index(card))
        elif (at := typed.in_use(place).get(card)) is not None:
            self._edit(typed.without(at))
        elif not self._picked_up:
            self._edit(typed.with_card(typed.first_played - 1 if place is None else place, card))

    def _choose_place(self, place: int) -> None:
        typed = self._typed()
        if self._picked_up and place < typed.question.hand_size:
            self._edit(typed.with_card(place, self._picked_up))
        elif any(typed.shown[place : place + 1]):
            self._edit(typed.without(place))
        else:
            with self._setting():
                self._aimed_at = place
                self._type_into(place)

    def _edit(self, text: str) -> None:
        self.cards.setText(text)
        self._select_the_gap()

    def _select_the_gap(self) -> None:
        typed = self._typed()
        if (place := self._next_place(typed)) is not None and place < len(typed.shown):
            self._type_into(place)

    def _type_into(self, place: int) -> None:
        """What is typed next goes where a click would."""
        text, start, length = self._typed().open_at(place)
        self.cards.setText(text)
        self.cards.setSelection(start, length)

    def _clear(self) -> None:
        self.pasted.hide()
        self.cards.clear()
        self.cards.setFocus()

    # Pasting

    @cached_property
    def _reader(self) -> HandReader:
        return HandReader([WORDS, *every_language().values()])

    def _paste(self) -> None:
        if text := QApplication.clipboard().text().strip():
            self._take_in(text)
        else:
            self.answer.say(self.tr("There is no text to paste. Copy a hand first."))

    def _take_in(self, text: str) -> None:
        """A shared hand sets everything. Any other text is taken as typed cards."""
        if found := self._reader.hands_in(text):
            self._found = found
            self.pasted.clear()
            self.pasted.addItems([each.cards for each in found])
            self.pasted.setVisible(len(found) > 1)
            self._take_up_pasted(found[0])
        elif self.cards.text() != text:
            self.cards.setText(", ".join(text.splitlines()))

    def _take_up_pasted(self, hand: PastedHand) -> None:
        self._of_games[self._kind], self._of_questions = self.entry, {}
        kind = self._kind if self._kind in hand.kinds else hand.kinds[0]
        self.take_up(HandEntry.of_pasted(hand, kind, self._facts_of(kind).options))

    # Answering

    def _analyse(self) -> None:
        if self._is_setting:
            return
        typed, question = self._typed(), self._question
        self.facts.ask_for(question.facts)
        example = self.tr("as in {cards}").format(cards=question.example)
        self.cards.setPlaceholderText(example)
        deals = self.facts.dealer.currentIndex() == ASKER
        wording = (deals and question.dealers_wording) or question.wording
        self.answer.question.setText(WORDS.template("Questions", wording))
        self.play_out.setEnabled(False)
        self._picked_up = None
        try:
            self._answer(typed)
        except Incomplete as more:
            if more.template == PICKED_UP and self._aimed_at is None:
                self._picked_up = typed.read()[1]
            self.answer.say(self._prompt(typed, more))
        except Refusal as refusal:
            self.answer.say(self._explained(refusal), is_a_fault=not typed.is_being_typed)
        self._show_the_cards(typed)

    def _prompt(self, typed: TypedHand, more: Incomplete) -> str:
        """It asks for what the next click gives, which may not be what the position lacks."""
        place = self._next_place(typed)
        if place is None or more.template == WHICH_TRUMP:
            return WORDS.explain(more)
        is_theirs = more.template == NEXT_TO_PLAY and place >= typed.first_played
        return WORDS.explain(more if is_theirs else typed.prompt_for(place))

    def _show_the_cards(self, typed: TypedHand) -> None:
        question, first = typed.question, typed.first_played
        shown = typed.shown + [None] * (first - len(typed.shown))
        hand, played = shown[: question.hand_size], shown[first:]
        gone = [at for at, card in enumerate(hand) if isinstance(card, Card) and card in played]
        does = self.tr("This was my discard") if self._picked_up else ""
        title = WORDS.template("Questions", question.hand_title)
        groups = [PlaceGroup(title, hand, gone, does=does)]
        if question.turned_title:
            title = WORDS.template("Questions", question.turned_title)
            groups.append(PlaceGroup(title, shown[question.hand_size : first]))
        if question.has_play:
            groups.append(PlaceGroup(self.tr("Played, in order"), [*played, None], room=4))
        self.places.lay_out(groups, self._next_place(typed))
        self.deck.lay_out(deck_for(self._kind, self._rules), typed.in_use(self._next_place(typed)))

    def _answer(self, typed: TypedHand) -> None:
        """A count is never held back, since counting does not make a game assisted."""
        question, count = typed.question, self._questions[-1]
        notes = [WORDS.template("Reason", question.without_suits)] * typed.is_suitless
        # Five cards where six are wanted are most likely a hand and its starter.
        are_five = len(typed) == len(typed.shown) == CRIB_SIZE + 1 == question.hand_size - 1
        if are_five and count.set_up is None:
            question = count
            notes = [WORDS.template("Reason", count.without_suits)] * typed.is_suitless
            notes.append(self.tr("The fifth card is the starter. For the discard, add a sixth."))
            self.answer.question.setText(WORDS.template("Questions", count.wording))
        asked = self._situation(question)
        if question.set_up is None:
            notes += [] if asked.turned else [self.tr("This is the count without a starter.")]
            is_crib = self.facts.crib.isChecked() and Fact.CRIB in typed.question.facts
            counted = hands.count_of(asked, is_crib=is_crib)
            self.answer.show_count(counted, sentences(*notes), has_suits=asked.has_suits)
            return
        game, assumed = hands.set_up(self._kind, question, asked, Random(0))
        if self._is_held(game.view(ASKER).hand):
            self.answer.say(WORDS.template("Reason", HELD))
            return
        self.play_out.setEnabled(True)
        told = filter(None, [question.standing(game), *assumed])
        text = sentences(*map(WORDS.explain, told), *notes)
        self.answer.advise(game, text, by_ranks=question.by_ranks and typed.is_suitless)

    def _explained(self, refusal: Refusal) -> str:
        advice = {
            NO_SUIT: self.tr(
                "Give each card its suit. In cribbage you may leave all the suits out."
            ),
            NOT_CARDS: self.tr("Write A, J, Q and K as on the cards, or write names in full."),
            NOT_IN_DECK: self.tr("Check the game and its rules."),
        }
        return sentences(WORDS.explain(refusal), advice.get(refusal.template, ""))
