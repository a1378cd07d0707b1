"""The answer boxes of a paper exercise judge an answer as people type it."""

from fractions import Fraction
from math import log

import pytest
from playwright.sync_api import expect

from adaboost_lib.checks import Question, ask

RIGHT, WRONG, CLOSE = "Right.", "Not yet.", "Close. Keep more digits."
UNREADABLE = "Type one number, such as 0.25, 1/4 or 25%."
QUARTERS = ["1/4", "0.25", ".25", "0,25", ",25", "25%", "25 %", " 2 / 8 ", "+0.250"]
TYPED = [
    (
        Fraction(1, 4),
        RIGHT,
        [*QUARTERS, "¼", "2.5e-1", "0.2/0.8", "0,2/0,8", "０.２５"],
    ),
    (0.25, WRONG, ["0.4", "1/5", "0", "0.25%", "4", "0.27"]),
    (0.25, CLOSE, ["0.252"]),
    (0.25, "Not yet. If you rounded, keep two significant figures.", ["0.3", "0.2"]),
    (0.25, UNREADABLE, ["a quarter", "1/0", "0/0", "-", ".", "1.2.3", "<b>1", "1 1/4"]),
    (0.25, "Not yet. If that is a percentage, add the % sign.", ["25"]),
    (0.25, "Not yet. Check the sign.", ["-1/4"]),
    (0.25, "No answer yet.", ["", "  "]),
    (-0.6, RIGHT, ["-0.6", "−0.6", "–3/5", "- .6", "-60%"]),
    (log(2), RIGHT, ["0.69", "0.693", "0.6931472", "0.69314718056", "69%", "0.694"]),
    (log(2), CLOSE, ["0.7", "0.70", "9/13"]),
    (1 / 16, RIGHT, ["0.0625", "0.063", "0.062", "6.25%"]),
    (1 / 3, RIGHT, ["1/3", "0.33", "33.3%"]),
    (1.25, RIGHT, ["1,25", "1,250", "5/4"]),
    (0.1 + 0.2 - 0.3, RIGHT, ["0", "0.0", "-0"]),
    (0.0, WRONG, ["0.001"]),
    (1382, RIGHT, ["1382", "1,382", "1 382", "1382.0"]),
    (1382, WRONG, ["1381", "1,383", "1400"]),
    (1382, "Not yet. The answer is a whole number.", ["1381.6"]),
    (1_000_000, RIGHT, ["1,000,000", "1e6", "1 000 000"]),
]


@pytest.fixture(scope="module")
def page(browser):
    with browser.new_page() as page:
        yield page


def verdict(page, typed):
    page.get_by_role("textbox").fill(typed)
    page.keyboard.press("Enter")
    return page.locator("output").inner_text()


@pytest.mark.parametrize(("answer", "expected", "typed"), TYPED)
def test_an_answer_is_read_as_it_was_meant(page, answer, expected, typed):
    page.set_content(ask(Question("How much?", answer))._repr_html_())
    assert {text: verdict(page, text) for text in typed} == dict.fromkeys(
        typed, expected
    )


def test_a_slip_earns_its_hint_even_when_it_is_near(page):
    slips = {0.75: "Those are the <b>hits</b> ε.", 1: "Not quite all."}
    page.set_content(ask(Question("How much?", 0.999, slips))._repr_html_())
    assert verdict(page, "3/4") == "Not yet. Those are the <b>hits</b> ε."
    assert verdict(page, "1.00") == "Not yet. Not quite all."
    assert verdict(page, "0.999") == RIGHT


def test_parts_and_forms_are_judged_apart(page):
    first = ask(
        Question("Which?", "B", {"A": "Update first."}, ["A", "B", "C"]),
        Question("Is it?", False),
    )
    page.set_content(first._repr_html_() + ask(Question("Too?", True))._repr_html_())
    page.get_by_label("A", exact=True).check()
    page.get_by_label("No").first.check()
    page.get_by_label("No").last.check()
    page.get_by_role("button").first.click()
    expect(page.locator("output")).to_have_text(["Not yet. Update first.", RIGHT, ""])
    page.get_by_label("B", exact=True).check()
    expect(page.locator("output")).to_have_text(["", RIGHT, ""])
