"""The playground in Chromium. Python loads once, and a link sets up each test."""

import numpy as np
import pytest
from conftest import SITE
from faults import inaccessible, sideways_scroll, visit
from playwright.sync_api import expect
from student import PATIENCE, Exercise

from adaboost_lib import AdaBoost, DecisionTree
from tools.site.in_page.playground import links
from tools.site.in_page.playground.boards import Board, presets

PAGE = "chapters/playground.html"
START = links.begin()["state"]
EMPTY = {"mode": "data", "made": {"source": "blank", "points": [], "noise": 0}}
DESK, PHONE = {"width": 1400, "height": 900}, {"width": 390, "height": 844}
ONE_CUT = "def train(X, y, rounds): return lambda X: X[:, 0] - 5"


class Player:
    def __init__(self, page):
        self.page, self.root = page, page.locator(".play")
        self.plane = page.locator(".play-plane")

    def wait(self):
        expect(self.root).to_have_attribute("aria-busy", "false", timeout=PATIENCE)

    def open(self, **changes):
        self.page.evaluate(
            """link => new Promise(done => {
                const root = document.querySelector(".play");
                new MutationObserver(done).observe(root, { attributes: true });
                history.replaceState(null, "", "#");
                location.hash = "play=" + link;
            })""",
            links.write(START | changes),
        )
        self.wait()

    def press(self, name):
        self.root.get_by_role("button", name=name, exact=True).first.click()
        self.wait()

    def at(self, x1, x2):
        self.plane.evaluate(
            "e => e.scrollIntoView({block: 'center', behavior: 'instant'})"
        )
        box = self.plane.locator("svg > .ada-axis").last.bounding_box()
        return box["x"] + box["width"] * x1 / 11, box["y"] + box["height"] * (
            1 - x2 / 11
        )

    def drag(self, start, end):
        start, end, mouse = self.at(*start), self.at(*end), self.page.mouse
        mouse.move(*start)
        mouse.down()
        mouse.move(*end, steps=2)
        mouse.up()
        self.wait()

    def swipe(self, start, end):
        """Playwright can only tap, so the finger goes through Chromium's protocol."""
        session = self.page.context.new_cdp_session(self.page)
        path = np.linspace(self.at(*start), self.at(*end), 4).tolist()
        kinds = ["touchStart", "touchMove", "touchMove", "touchMove", "touchEnd"]
        for kind, points in zip(kinds, [*([{"x": x, "y": y}] for x, y in path), []]):
            session.send(
                "Input.dispatchTouchEvent", {"type": kind, "touchPoints": points}
            )
        self.wait()

    def tap(self, x1, x2):
        self.page.touchscreen.tap(*self.at(x1, x2))
        self.wait()

    def keys(self, *keys):
        for key in keys:
            self.plane.press(key)
            self.wait()

    def sees(self, words):
        expect(self.root).to_contain_text(words, use_inner_text=True, timeout=PATIENCE)

    def state(self):
        self.press("Copy link")
        return links.read(self.page.url.partition("#play=")[2])["state"]


@pytest.fixture(scope="module")
def started(browser, site_url):
    with browser.new_page(
        viewport=DESK, has_touch=True, reduced_motion="reduce"
    ) as page:
        requests = []
        page.on("request", lambda request: requests.append(request.url))
        link = links.write(START | {"cuts": [[0, 500, 1]]})
        errors = visit(page, f"{site_url}/{PAGE}#play={link}", site_url)
        assert not [url for url in requests if "runtime" in url]
        player = Player(page)
        player.press("Start from this link")
        player.sees("Round 1. With ε = 3/10")
        yield player, errors


@pytest.fixture
def player(started):
    player, errors = started
    player.page.set_viewport_size(DESK)
    player.page.emulate_media(media="screen", color_scheme="light")
    yield player
    assert errors == []


def test_she_drags_commits_compares_and_undoes(player):
    player.open()
    player.press("│ Cut x₁")
    player.drag((5.5, 5), (2.5, 5))
    player.sees("Your cut: ε = 30%")
    expect(player.plane.locator(".ada-miss")).to_have_count(3)
    player.press("Commit this cut")
    player.sees("α = 0.424")
    player.sees("no edge")  # the same cut, on the new weights
    expect(player.plane.locator(".ada-share").first).to_have_text("7/42")
    expect(player.root.locator(".play-commit")).to_be_disabled()
    player.press("Compare with the best")
    player.sees("has ε = 21.4%. Yours misses 28.6% more")
    for _ in range(2):
        player.press("Move to the best cut")
        player.press("Commit this cut")
    player.sees("Challenge met: Three cuts")
    expect(player.page.locator("li:has([data-challenge=three])")).to_contain_text("Met")
    player.press("Undo")
    player.sees("Round 2. With ε = 9/42")


def test_a_committed_cut_still_rings_its_misses(player):
    # On the new weights its error is 1/2, and so is that of its opposite.
    player.open()
    for button, place in ("│ Cut x₁", 2.5), ("│ Cut x₁", 6.5), ("─ Cut x₂", 8.5):
        player.press(button)
        player.drag((5.5, 5.5), (place, place))
        player.press("Commit this cut")
        player.sees("no edge")
        expect(player.plane.locator(".ada-miss")).to_have_count(3)


def test_she_drags_a_cut_with_a_finger(player):
    player.page.set_viewport_size(PHONE)
    player.open()
    player.press("─ Cut x₂")
    player.swipe((5, 5.5), (5, 2.5))
    player.press("Commit this cut")
    # A place is in half-hundredths, so this is x₂ = 2.5, give or take a pixel.
    assert player.state()["cuts"] == [[1, pytest.approx(500, abs=10), 0]]


def test_she_cuts_by_keyboard(player):
    player.open()
    player.keys("Shift+ArrowDown", "ArrowUp", "ArrowUp", "Enter")
    assert player.state()["cuts"] == [[1, 500, 0]]


def test_a_fit_shows_the_estimators_errors(player):
    player.open(mode="data", rounds=10)
    player.root.get_by_label("Data").select_option("spiral")
    for name, value in ("Depth", 2), ("Learning rate", 50), ("Labels flipped", 10):
        player.root.get_by_role("slider", name=name).fill(str(value))
    b = Board("spiral", presets()["spiral"], 10)
    model = AdaBoost(DecisionTree(2), n_estimators=10, learning_rate=0.5).fit(b.X, b.y)
    player.sees(f"wrong on {100 - 100 * model.score(b.X, b.y):.3g}% of the 200")
    player.wait()
    test = player.root.locator(".ada-charts span", has_text="test").inner_text()
    expected = 100 - 100 * model.score(b.X_test, b.y_test)
    assert float(test.split()[-1].rstrip("%")) == pytest.approx(expected, abs=0.051)
    expect(player.plane.locator(".ada-flip")).to_have_count(20)


def test_she_makes_data_by_touch_on_a_dark_phone(player):
    player.page.set_viewport_size(PHONE)
    player.page.emulate_media(color_scheme="dark")
    player.open(**EMPTY)
    player.sees("There are no points yet")
    player.press("Add ● +1")
    player.tap(2, 2)
    player.tap(2, 8)
    player.sees("only one class")
    player.press("Flip")
    player.tap(2, 8)
    player.sees("makes no mistake")
    player.press("Erase")
    player.tap(2, 2)
    player.press("Move")
    player.swipe((2, 8), (7, 4))
    [point] = player.state()["made"]["points"]
    assert point == [pytest.approx(700, abs=10), pytest.approx(400, abs=10), 1, -1]
    player.press("Undo")  # the whole drag
    assert player.state()["made"]["points"][0][0] == pytest.approx(200, abs=10)
    player.open(mode="data", rounds=5)
    assert sideways_scroll(player.page) + inaccessible(player.page) == []


def test_she_makes_data_by_keyboard(player):
    player.open(**EMPTY)
    player.press("Add ■ −1")
    player.tap(3, 3)
    player.keys("Shift+ArrowRight", "Enter")
    player.press("Move")
    player.keys("Enter", "Shift+ArrowUp", "Enter", "Shift+ArrowUp")
    (x1, x2, *_), moved = player.state()["made"]["points"]
    assert moved == [x1 + 100, x2 + 100, 0, 100]


def test_a_point_past_the_limit_is_refused(player):
    player.open(
        mode="data", rounds=1, made=START["made"] | {"points": presets()["ring"] * 2}
    )
    player.press("Add ● +1")
    player.tap(1, 1)
    player.sees("400 points at most")


def test_a_challenge_is_set_up_and_recognised(player):
    player.page.get_by_role("button", name="Set it up: Beat XOR").click()
    player.sees("Get the test error on XOR below 5%")
    player.root.get_by_role("slider", name="Depth").fill("2")
    player.sees("Challenge met: Beat XOR")


def test_a_damaged_link_gets_a_message(player):
    player.page.evaluate(
        "link => location.hash = 'play=' + link", links.write(START)[:-9]
    )
    player.sees("That link is damaged")


def test_her_code_is_drawn_and_can_be_stopped(player):
    player.page.evaluate("c => localStorage['adaboost-book:ex-02-own'] = c", ONE_CUT)
    player.open(mode="code", rounds=3)
    exercise = Exercise(player.root.locator(".ada-exercise"))
    assert exercise.code == ONE_CUT
    exercise.write("def train(X, y, rounds):\n    while True: pass")
    player.press("Draw my boundary")
    player.sees("Running your code")
    player.press("Stop")
    player.sees("Stopped.")
    # Python is loading again, so the next mode's controls must wait for its view.
    player.page.evaluate("document.querySelector('.play [value=learner]').click()")
    shown = player.root.evaluate("root => [root.dataset.mode, root.ariaBusy]")
    assert shown != ["learner", "true"]
    player.press("Run your own code")
    exercise.write(ONE_CUT)
    player.press("Draw my boundary")
    b = Board(**START["made"])
    player.sees(f"Your vote is wrong on {100 * ((b.X[:, 0] > 5) != b.y).mean():.3g}%")
    player.sees("disagree on")
    expect(player.root.locator(".play-hers .ada-border")).to_have_count(1)


def test_in_print_and_from_disk_there_is_a_picture_and_a_line(player, browser):
    def stand_in(page):
        expect(page.locator(".play")).to_be_hidden()
        expect(page.locator("article figure img")).to_be_visible()
        expect(page.get_by_text("The playground runs on the book")).to_be_visible()

    expect(player.page.locator("article figure img")).to_be_hidden()
    player.page.emulate_media(media="print")
    stand_in(player.page)
    with browser.new_page() as page:
        page.goto((SITE / PAGE).as_uri())
        stand_in(page)
