"""Phone-sized pages in Chromium, against the real window in a process of its own."""

import os
import re
import time

import pytest

import cardtable
from cardtable.bundle import bundled
from tools.guests.host import HostProcess, prepare
from tools.guests.phone import LAPTOP, SIDEWAYS, SMALL, TABLET, Phone, chromium, open_browser

LAYOUT = """() => {
  const faults = [];
  const shown = [...document.querySelectorAll(".table button")].filter((each) => each.offsetWidth);
  for (const each of shown) {
    const { left, right, width, height } = each.getBoundingClientRect();
    if (left < 0 || right > innerWidth + 1) faults.push(`off the side: ${each.outerHTML}`);
    if (width < 38 || height < 44) faults.push(`too small: ${width} ${each.outerHTML}`);
    if (each.scrollWidth > each.clientWidth + 1) faults.push(`clipped: ${each.outerHTML}`);
    if (!(each.ariaLabel || each.textContent)) faults.push(`nameless: ${each.outerHTML}`);
  }
  if (document.querySelector(".totals") && document.querySelector(".count, .lines"))
    faults.push("the totals are offered before the cards to count are on the table");
  const steps = document.querySelector(".steps").getBoundingClientRect();
  if (steps.bottom > innerHeight + 1) faults.push("the gold button is out of sight");
  const lowest = document.querySelector(".hand .card")?.getBoundingClientRect();
  if (lowest?.right > steps.left && lowest.bottom - steps.top > lowest.height / 10)
    faults.push("the bottom line covers the hand");
  if (document.documentElement.scrollWidth > innerWidth) faults.push("it scrolls sideways");
  return faults;
}"""


@pytest.fixture(scope="module")
def browser():
    if not chromium():
        # `.ci/run` sets this, so that these tests cannot go unrun there.
        assert "CARDTABLE_NEEDS_BROWSER" not in os.environ, "Chromium is not installed."
        pytest.skip("needs Chromium")
    with open_browser() as opened:
        yield opened


@pytest.fixture
def evening(browser, data_folder):
    """Host a game for these phones, in the first seats. All is ended afterwards."""
    hosts, seated = [], []

    class Evening:
        def begin(self, kind, options, *phones, here=(), seed=5, names=("Ann", "Bob")):
            prepare(data_folder, kind, options, range(len(phones)), here)
            invite = ("--game", kind, "--seed", str(seed), "--invite", "127.0.0.1:0")
            hosts.append(HostProcess(data_folder, len(phones), *invite))
            self.url, self.kind = hosts[-1].url, kind
            for phone, name in zip(phones, names, strict=False):
                seated.append(phone)
                phone.join(self.url, name)
                phone.page.wait_for_selector(
                    ".table, .lobby:not(:has(.panel button)) .panel p:not(:empty)"
                )
            for phone in phones:
                phone.page.wait_for_selector(".table")

        def kill_the_host(self):
            hosts[-1].kill()

        def start_the_host(self):
            hosts.append(HostProcess(data_folder, 0))

        @property
        def game(self):
            return cardtable.load(data_folder / f"autosave/{self.kind}.cardtable")

        def play_until(self, is_there, phones=seated):
            deadline = time.monotonic() + 400
            while not is_there():
                assert time.monotonic() < deadline
                pressed = [each.press_the_next_thing() for each in phones]
                for phone, has_pressed in zip(phones, pressed, strict=True):
                    assert not has_pressed or phone.page.evaluate(LAYOUT) == []
                if not any(pressed):
                    phones[0].page.wait_for_timeout(15)

    yield Evening()
    for each in hosts:
        each.kill()
    faults = [fault for each in seated for fault in each.faults]
    for each in browser.contexts:
        each.close()
    assert faults == []
    assert not (data_folder / "errors.log").exists()


def scores(phone):
    return sorted(map(int, phone.page.locator(".scores strong").all_inner_texts()))


@pytest.mark.parametrize(
    ("kind", "options", "here"), [("cribbage", {"target": 61}, ()), ("euchre", {"target": 5}, (2,))]
)
def test_a_whole_game_with_a_reload_a_lost_signal_and_a_killed_host(
    browser, evening, kind, options, here
):
    ann, bob = Phone(browser, SMALL), Phone(browser, SIDEWAYS, "de-DE")
    evening.begin(kind, options, ann, bob, here=here)

    def is_anns_turn_after(moves):
        def is_there():
            # Her page goes on showing her turn until the host has answered her last press.
            if not ann.has(".is-my-turn .hand [data-card]") or ann.has(".is-sending"):
                return False
            game = evening.game
            is_up_to_date = set(ann.cards(".hand")) == set(map(str, game.view(0).hand))
            has_a_choice = len(game.view(0).hand) > 1  # a last card would play itself
            return game.to_move == 0 and is_up_to_date and has_a_choice and len(game.moves) > moves

        return is_there

    evening.play_until(is_anns_turn_after(3))
    hand = ann.cards(".hand")
    ann.page.reload()
    ann.page.wait_for_selector(".is-my-turn")
    assert ann.cards(".hand") == hand

    bob.context.set_offline(True)
    bob.page.wait_for_selector(".banner:has-text('Ist Ihr WLAN an?')")
    ann.page.wait_for_selector(".banner:has-text('Bob is not connected.')")
    bob.context.set_offline(False)
    for phone in (ann, bob):
        phone.page.wait_for_selector(".banner", state="detached")

    evening.play_until(is_anns_turn_after(20))
    evening.kill_the_host()
    hand, moves = ann.cards(".hand"), evening.game.moves
    ann.page.wait_for_selector(".is-cut-off")
    evening.start_the_host()
    for phone in (ann, bob):
        phone.page.wait_for_selector(".table:not(:has(.banner))")
    assert (ann.cards(".hand"), evening.game.moves) == (hand, moves)

    evening.play_until(lambda: ann.has(".is-over") and bob.has(".is-over"))
    assert scores(ann) == scores(bob)
    assert scores(ann)[-1] >= options["target"]
    assert bob.text(".gold") == "Noch einmal"
    bob.page.tap(".gold")
    ann.page.wait_for_selector(".is-over:has-text('Ready for another game: Bob.')")
    ann.page.tap(".gold")
    ann.page.wait_for_selector(".table:not(.is-over)")
    assert scores(ann) == [0, 0]


def test_a_slip_of_the_finger_plays_nothing(browser, evening):
    ann = Phone(browser, is_hasty=True)
    ann.context.add_init_script("window.moment = 0; performance.now = () => window.moment")
    evening.begin("cribbage", {"first_dealer": 1}, ann)
    cards, gold = ann.page.locator("button.card"), ann.page.locator(".gold")
    corner = {"x": 9, "y": 30}
    for place in (0, 0, 1):  # the first is tapped twice in a row
        cards.nth(place).tap(position=corner)
    assert ann.page.locator("[aria-pressed=true]").count() == 2
    gold.tap()  # just as the question came up
    ann.page.wait_for_timeout(200)
    assert len(evening.game.moves) == 1
    ann.page.evaluate("window.moment += 1000")
    gold.tap()
    ann.page.wait_for_selector(".count")
    held = ann.cards(".hand")
    gold.tap(force=True)
    cards.first.tap(position=corner)
    ann.page.wait_for_timeout(200)
    assert ann.cards(".hand") == held
    assert len(evening.game.moves) == 3


def test_a_deal_by_keyboard_with_all_that_a_screen_reader_needs(browser, evening):
    ann = Phone(browser, LAPTOP)
    ann.context.add_init_script(
        """window.heard = [];
        new MutationObserver((changes) => changes.filter((each) => each.target.id === "speech")
          .forEach((each) => each.addedNodes.forEach((line) => heard.push(line.textContent))))
          .observe(document, {childList: true, subtree: true})"""
    )
    evening.begin("cribbage", {"first_dealer": 1}, ann)
    page, press = ann.page, ann.page.keyboard.press
    page.wait_for_selector(".is-my-turn button.card")
    assert page.title() == "Your turn · Card Table"
    tree = page.locator("main").aria_snapshot()
    assert 'group "Your hand"' in tree
    assert tree.count(" of 6") == 6
    assert "6 face down" in tree
    for key in ("1", "2", "Enter"):
        press(key)
    while page.wait_for_selector(".is-my-turn:has(.count, .totals):not(:has(.is-sending))"):
        if ann.has(".totals"):
            break
        held = len(ann.cards(".hand"))
        press("Space")
        while not page.evaluate("document.activeElement.matches('.gold')"):
            press("Tab")
        press("Enter")
        page.wait_for_function(f"() => document.querySelectorAll('button.card').length < {held}")
    press("2")
    press("9")
    assert ann.text(".gold") == "Peg 29"
    press("Enter")
    page.wait_for_selector(".refusal")
    heard = " ".join(page.evaluate("heard"))
    for words in (
        "The starter is the",
        " plays the ",
        "What is your hand worth?",
        ann.text(".refusal"),
    ):
        assert words in heard


def test_names_stay_text_and_each_guest_has_their_own_language_and_deck(browser, evening):
    name = "<img src=x onerror=alert(1)> {name} $&"
    ann, bob = Phone(browser, TABLET, "fr-CA"), Phone(browser, locale="ja")
    evening.begin("euchre", {"first_dealer": 3}, ann, bob, names=(name, "Bob"))
    assert name in bob.page.locator(".name").all_inner_texts()
    assert not bob.has("img[src=x]")
    bob.page.get_by_label("Say Something").tap()
    bob.page.get_by_text("Good luck!").tap()
    ann.page.wait_for_selector(".bubble:has-text('Bonne chance')")
    bob.page.get_by_label("Menu").tap()
    for choice in ("Large print", "Four-colour cards"):
        bob.page.get_by_label(choice).check()
    bob.page.get_by_label("Language").select_option("es")
    bob.page.reload()
    bob.page.wait_for_selector(".fact:has-text('triunfo')")
    faces = bob.page.locator(".hand .face")
    assert faces.first.get_attribute("src").startswith("/cards/large-four/")
    bob.page.wait_for_function("() => [...document.images].every((each) => each.naturalWidth)")
    assert bob.page.evaluate("document.documentElement.lang") == "es"


def test_large_print_enlarges_the_words_and_leaves_the_hand_in_sight_while_bidding(browser, hosted):
    game = cardtable.new_game("euchre", seed=5, options={"first_dealer": 3}).play("deal")
    for _ in range(4):
        game = game.play("pass")
    table, ann = hosted(game, (0,)), Phone(browser, SMALL)
    ann.join(table.url, "Ann")
    ann.page.get_by_text("Rules").wait_for()
    table.do(lambda: table.party.admit(*table.party.at_the_door, 0))
    table.start()
    ann.page.wait_for_selector(".answers .suit")
    assert ann.page.evaluate(LAYOUT) == []
    words = ann.page.locator(".scores bdi, .fact, .others .name, .others .note, .notice *")
    sizes = "all => all.map((each) => parseFloat(getComputedStyle(each).fontSize))"
    usual = words.evaluate_all(sizes)
    ann.page.get_by_label("Menu").tap()
    ann.page.get_by_label("Large print").check()
    assert all(now > before for now, before in zip(words.evaluate_all(sizes), usual, strict=True))
    assert ann.page.evaluate(LAYOUT) == []
    ann.context.close()


@pytest.mark.parametrize("options", [{}, {"players": 3}, {"hands": 8}])
def test_the_score_sheet_fits_a_small_phone_in_large_print(browser, hosted, options):
    game = cardtable.new_game("euchre", seed=5, options=options)
    player = cardtable.computer_player("euchre", "club", seed=1)
    while sum(game.scores) < 4:
        game = game.play(player.choose(game.view(game.to_move)))
    table, ann = hosted(game, (0,)), Phone(browser, SMALL)
    ann.join(table.url, "Annabel-Wilhelmina")
    table.do(lambda: table.party.admit(*table.party.at_the_door, 0))
    table.start()
    ann.page.wait_for_selector(".table")
    ann.page.get_by_label("Menu").tap()
    ann.page.get_by_label("Large print").check()
    ann.page.get_by_role("button", name="Score Sheet").tap()
    scroller = ann.page.wait_for_selector("dialog .scroller")
    assert scroller.evaluate("each => each.scrollWidth <= each.clientWidth")
    totals = ann.page.locator("dialog tr:last-child td").all_inner_texts()[-len(game.scores) :]
    assert tuple(int(each.split()[0]) for each in totals) == game.scores
    ann.context.close()


def test_the_menu_gives_the_rules_lets_news_be_heard_and_leaves(browser, hosted):
    table, ann = hosted(), Phone(browser, SMALL)
    ann.join(table.url, "Ann")
    ann.page.get_by_text("Rules").tap()
    ann.page.wait_for_selector("dialog[open]:has-text('The first to 121 points wins')")
    [guest] = table.do(lambda: table.party.at_the_door)
    table.do(lambda: table.party.admit(guest, 0))
    ann.page.wait_for_selector("dialog [aria-live]:has-text('You have a seat')", state="attached")
    for words in ("Close", "Language and Large Print", "Count my cards for me"):
        ann.page.get_by_text(words).tap()
    ann.page.wait_for_selector("[data-key=autoCount] [checked]")
    assert guest.auto_count
    ann.page.get_by_role("button", name="Leave the Table").tap()
    assert table.party.guests
    ann.page.get_by_role("button", name="Leave the Table").tap()
    ann.page.wait_for_selector("#name")
    assert (table.party.guests, ann.faults) == ({}, [])
    ann.context.close()


def test_only_an_old_browser_is_told_that_it_is_too_old(browser, hosted):
    url, old, new = hosted().url, Phone(browser), Phone(browser)
    old.context.add_init_script("CSS.supports = () => false")
    # Safari 12 cannot read the rest of the page's code.
    old.page.route("**/main.js", lambda route: route.abort())
    old.page.goto(url)
    assert old.text(".banner").startswith("This browser is too old")
    new.join(url, "Ann")
    assert not new.has(".banner")
    for name in ("outdated", "words", "memory"):
        assert not re.search(r"\?[?.]|[|&]{2}=", bundled(f"resources/web/{name}.js").read_text())
    for each in (old, new):
        each.context.close()


@pytest.mark.parametrize(("waking_ms", "notes"), [(0, 2), (60_000, 0)])
def test_after_a_phone_has_slept_its_chime_is_on_time_or_not_at_all(
    browser, hosted, waking_ms, notes
):
    ann = Phone(browser)
    ann.page.goto(hosted().url)
    heard = ann.page.evaluate(
        """async (wakingMs) => {
          let [state, now, heard] = ["interrupted", 0, []];
          Object.defineProperty(AudioContext.prototype, "state", { get: () => state });
          AudioContext.prototype.resume = async () => ([state, now] = ["running", now + wakingMs]);
          OscillatorNode.prototype.start = () => heard.push(state);
          OscillatorNode.prototype.stop = () => {};
          Date.now = () => now;
          const { signalTheTurn } = await import("/signals.js");
          document.body.click();
          state = "interrupted";
          await signalTheTurn();
          return heard;
        }""",
        waking_ms,
    )
    ann.context.close()
    assert heard == ["running"] * notes
