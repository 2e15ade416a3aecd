"""The page itself, in Chromium."""

import math
import re
import time
from itertools import chain

from playwright.sync_api import expect

from iris.dialogue.riders.menu import Presets
from iris.panel import address
from iris.panel.card import card_of
from iris.simulation.game import play
from iris.spark.ship import Code, Phase, Room
from tests.support.crew import shipped_grammar
from tests.support.flying import report_of
from tests.support.panel import aboard, until
from tests.support.referee import referee

TABLET = {"width": 1100, "height": 760}
TABLE_TALK = "If the deck gets hit two times, we are having pizza."
MINES = {
    "story": [{"when": {"turn": 1}, "danger": {"cause": "a mine", "impacts": 2, "room": "deck"}}]
}


class Finger:
    """Never so quick, twice in one place, as to make a double tap."""

    def __init__(self, page, game):
        self.page, self._game = page, game
        self._last = (math.inf, math.inf), 0

    def tap(self, selector):
        key = self.page.locator(selector)
        key.scroll_into_view_if_needed()
        box, (place, when) = key.bounding_box(), self._last
        middle = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        if math.dist(middle, place) < 40:
            time.sleep(max(0, when + 0.5 - time.monotonic()))
        self.page.mouse.click(*middle)
        self._last = middle, time.monotonic()

    def enter(self, *selectors):
        """Tap through one callout, and wait until the page shows her reply."""
        reports = len(self._game.said(by_crew=True))
        for selector in selectors:
            self.tap(selector)
        until(lambda: len(self._game.said(by_crew=True)) > reports)
        self.catch_up()

    def report(self, callout):
        slots = (f'#sheet [data-slot={s}] [data-value="{v}"]' for s, v in callout.slots.items())
        self.enter(f"#panel [data-intent={callout.intent}]", *slots)

    def answer(self, label):
        self.enter(f'#question button:text-is("{label}")')

    def catch_up(self):
        transcript = self._game.table.transcript
        until(lambda: transcript.her_last.number == transcript.count)
        last = "(n) => document.querySelector('#log p:last-child')?.dataset.number >= n"
        until(lambda: self.page.evaluate(last, transcript.count))


def test_a_mission_is_flown_to_its_end_by_finger_and_by_voice(visit):
    with aboard(by_voice=True, presets=Presets(seed=1)) as game:
        page = visit(game.url, **TABLET)
        finger = Finger(page, game)
        finger.enter("[data-mission=tutorial]")
        finger.answer("Four players")
        finger.answer("Ready")
        setup, spoken = game.store.history[-1].state.setup, 0
        flight = play(setup.mission, setup.rules, setup.riders, setup.difficulty, setup.seed)
        for number, (command, step) in enumerate(flight):
            words, callout = report_of(command)
            if number % 4 == 1:
                game.crew.say(f"{words.replace('_', ' ')}. Over.")
                finger.catch_up()
                spoken += 1
            else:
                finger.report(callout)
            if number == 2:
                game.crew.say(TABLE_TALK)
            assert game.store.history[-1].state == step.state, game.said()[-5:]

        assert spoken >= 3
        assert game.table.board.phase is Phase.WON
        expect(page.locator(".phase")).to_contain_text("Mission won")
        assert not re.search("pizza|if the deck", page.content(), re.IGNORECASE)
        record = game.store.records["tutorial"]
        card = page.locator("[data-mission=tutorial]")
        expect(card).to_contain_text(f"Best score {record.score:,}")
        expect(card.locator(".stars")).to_have_attribute("aria-label", f"{record.stars} of 3 stars")


def test_two_browsers_stay_in_step_and_one_catches_up_after_a_lost_connection(visit):
    with aboard(MINES) as game:
        phone, tablet = visit(game.url), visit(game.url, **TABLET)
        finger = Finger(tablet, game)
        Finger(phone, game).answer("Skip the set-up")
        finger.catch_up()
        finger.enter("[data-intent=new_turn]")
        for page in (phone, tablet):
            expect(page.get_by_label("Deck, intact, under fire: 2 impacts")).to_be_visible()
            expect(page.locator("#asked")).to_have_text(game.table.conversation.question.text)

        phone.context.set_offline(True)
        expect(phone.get_by_role("alert")).to_contain_text("No contact")
        finger.answer("Deck, two hits")
        game.crew.say("Speed piloting, level two, over")
        expect(tablet.locator("#log")).to_contain_text("level two, over")
        expect(phone.get_by_label("Deck, code red")).to_have_count(0)

        phone.context.set_offline(False)
        expect(phone.get_by_label("Deck, code red")).to_be_visible()
        expect(phone.locator("#trouble")).to_be_empty()
        expect(phone.locator("#asked")).to_have_count(0)
        for page in (phone, tablet):
            remarks = [remark.text for remark in game.table.transcript.since(0)]
            expect(page.locator("#log span")).to_have_text(remarks)


def test_a_double_tap_or_a_retry_counts_once(visit):
    with aboard({}) as game:
        page = visit(game.url)
        page.get_by_role("button", name="New turn").dblclick(delay=30)
        expect(page.locator(".phase")).to_contain_text("Turn 1")

        def lose_the_answer(route):
            route.fetch()
            route.abort()

        page.route("**/api/tap", lose_the_answer, times=1)
        Finger(page, game).tap("nav [data-view=keypad]")
        page.locator("[data-intent=hit]").click()
        page.locator("#sheet [data-value=deck]").press("Enter")
        page.keyboard.press("Tab")
        page.keyboard.press("Enter")
        expect(page.get_by_role("status")).to_have_text("She has that one already.")
        assert game.said(by_crew=True) == ["Skip the set-up", "Deck, one hit."]


def test_the_ship_takes_a_report_and_a_confirmation_from_the_keyboard(visit):
    with aboard({}) as game:
        game.crew.say("New turn, over")
        page = visit(game.url)
        expect(page.locator(".phase")).to_contain_text("Turn 1")
        for name in ("Cockpit, intact", "Room code", "Destroyed", "No"):
            key = page.get_by_role("button", name=name, exact=True)
            expect(key).to_be_visible()
            page.keyboard.press("Tab")
            for _ in range(20):
                if key.evaluate("(key) => key === document.activeElement"):
                    break
                page.keyboard.press("Tab")
            expect(key).to_be_focused()
            page.keyboard.press("Enter")
        until(lambda: game.said(by_crew=True)[-1] == "No")
        assert any("end the mission" in line for line in game.said())
        assert game.table.board.rooms[Room.COCKPIT] is Code.INTACT


def test_holding_the_talk_key_needs_no_name_or_closing_word(visit):
    with aboard({}, by_voice=True) as game:
        page = visit(game.url)
        Finger(page, game).answer("Skip the set-up")
        game.crew.say("Speed piloting, level two.")
        assert len(game.said(by_crew=True)) == 1

        page.get_by_role("button", name="Hold to talk").hover()
        with page.expect_response("**/api/talk"):
            page.mouse.down()
        game.crew.say("Speed piloting, level two.", then=0.1)
        page.mouse.up()
        expect(page.locator("#log .iris", has_text="Speed piloting, level two")).to_be_visible()


def test_a_missions_text_stays_text_and_fits_a_small_phone(visit):
    markup = "<img src=x onerror=alert(1)><b>Hi</b>&amp;"
    story = [{"when": {"turn": 1}, "say": [{"caller": markup[:28], "text": markup}]}]
    goals = {"kills": {"text": markup + "w" * 60, "kills": 2}}
    with aboard({"title": markup, "goals": goals, "story": story}) as game:
        game.crew.say("New turn, over")
        page = visit(game.url)
        for place in ("#journey h2", "#goals", "#log .caller", "#missions"):
            expect(page.locator(place)).to_contain_text(markup)
        expect(page.locator("img, #log span b")).to_have_count(0)
        for view in ("ship", "keypad", "missions"):
            page.locator(f"nav [data-view={view}]").click()
            for place in ("html", f"#view-{view}"):
                assert page.locator(place).evaluate("(each) => each.scrollWidth") <= 360


def test_labels_stay_inside_their_rooms_and_the_ship_fits_a_short_phone(visit):
    with aboard(MINES) as game:
        page = visit(game.url, height=640)
        finger = Finger(page, game)
        finger.answer("Skip the set-up")
        finger.enter("[data-intent=new_turn]")
        expect(page.locator(".aimed")).to_be_visible()
        for room in page.locator(".room").all():
            floor, label = (room.locator(part).bounding_box() for part in (".floor", ".name"))
            assert label["width"] < floor["width"]
        sky, dock = (page.locator(part).bounding_box() for part in ("#sky", "#dock"))
        assert sky["y"] + sky["height"] <= dock["y"]


def test_a_referee_is_entered_from_the_mission_menu_and_takes_typed_questions(visit):
    with aboard(others=[referee("car-wars")]) as game:
        page = visit(game.url)
        expect(page.locator("[data-mission=tutorial]")).to_be_visible()
        finger = Finger(page, game)
        finger.enter("nav [data-view=keypad]", "[data-intent=switch_game]", "[data-value=car-wars]")
        expect(page.get_by_role("button", name="New turn")).to_be_hidden()
        page.get_by_placeholder("Your question").fill("Ram at fifty")
        page.keyboard.press("Tab")
        page.keyboard.press("Enter")
        expect(page.locator("#log")).to_contain_text("5 dice")
        game.crew.say("Iris, back to the Spark")
        expect(page.locator("[data-mission=tutorial]")).to_be_visible()
        assert not game.store.history


def test_a_phone_pairs_with_the_code_that_she_says(visit, capsys, monkeypatch):
    monkeypatch.setattr(address, "home_address", lambda: None)
    with aboard({}, panel_network=True) as game:
        page = visit(game.url)
        page.get_by_role("button", name="Say the code").click()
        until(lambda: "pairing code" in game.said()[-1])
        assert "Drill" not in page.content()
        page.get_by_label("Pairing code").fill("wrong")
        page.get_by_role("button", name="Pair", exact=True).click()
        expect(page.get_by_role("alert")).to_have_text("That is not the code.")

        page.get_by_label("Pairing code").fill(capsys.readouterr().err.split()[-1])
        page.keyboard.press("Tab")
        page.keyboard.press("Enter")
        expect(page.locator("#journey h2")).to_have_text("Drill")


def test_settings_change_and_the_card_prints_on_one_page(visit):
    with aboard({}) as game:
        page = visit(game.url, **TABLET)
        Finger(page, game).enter("nav [data-view=settings]", "button:text-is('Quieter')")
        expect(page.get_by_role("group", name="Volume")).to_contain_text("3 of 5")
        page.get_by_label("Voice").select_option("builtin")
        until(lambda: game.store.preferences.voice == "builtin")

        # With no rig, the card explains every light, and so is at its longest.
        examples = list(chain(*card_of(shipped_grammar(), None).callouts.values()))
        expect(page.locator("#card .callouts li")).to_have_text(examples)
        expect(page.locator("#card")).to_contain_text("Code orange mostly on")
        for paper in ("A4", "Letter"):
            assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1
