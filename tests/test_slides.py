"""The decks quote the chapters as they stand, and say so when they cannot."""

import re

import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_output

from adaboost_lib import show
from tools.slides import quotes
from tools.slides.decks import DECKS, read_deck
from tools.slides.pages import render
from tools.slides.quotes import DeckError, quote

# Numbers in formulas, and those that name a class or a chapter.
LASTING = re.compile(r"(?i)(\$\$?)[^$]+\1|(class|chapters?) \d+((,| and) \d+)*")


def figure(name):
    options = {"image": {"alt": f'"{name}"'}, "figure": {"caption": f"About {name}."}}
    output = new_output("display_data", {"image/png": name})
    return new_code_cell(outputs=[output], metadata={"mystnb": options})


def theorem(label):
    body = "If $a<b$, see [this](other.ipynb)."
    return f"```{{prf:theorem}} Name\n:label: {label}\n{body}\n```\n"


@pytest.fixture
def small_book(monkeypatch):
    slider = show.slider("a", [([0], [0], "")], {}, {"x": [0, 1], "y": [0, 1]}, "")
    moving = new_output("display_data", {"text/html": slider._repr_html_()})
    cells = [
        new_markdown_cell("# 1. Title"),
        figure("AAAA"),
        new_markdown_cell("## Empty\n\n## Pair\n" + theorem("thm-01-a")),
        figure("BBBB"),
        figure("CCCC"),
        new_markdown_cell(theorem("thm-01-b") + "### Moving"),
        new_code_cell(outputs=[moving]),
    ]
    monkeypatch.setattr(quotes, "chapter", lambda number: cells)


def test_a_figure_comes_with_its_words(small_book):
    assert "base64,AAAA" in quote("figure 01 Opening").html
    second = quote("figure 01 Pair (2 of 2)")
    assert 'alt="&quot;CCCC&quot;"' in second.html and "About CCCC" in second.caption
    assert "ada-sliding" in quote("figure 01 Moving").html


def test_a_theorem_keeps_its_number_and_loses_its_links(small_book):
    box = quote("box thm-01-b").html
    assert "Theorem 1.2" in box and "a&lt;b" in box and "see this." in box


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("@figure 01 Renamed", "only the sections .*'Pair'"),
        ("@figure 01 Empty", "the section has 0"),
        ("@figure 01 Pair", "figure 1 of 1, but the section has 2"),
        ("@figure 01 Pair (0 of 2)", "figure 0 of 2"),
        ("@stepper 01 Moving", "the section has 0"),
        ("@box thm-01-gone", "only the labels .*thm-01-a"),
        ("@picture 01 Pair", "not a form of reference"),
    ],
)
def test_a_lost_target_names_its_slide(small_book, tmp_path, line, cause):
    deck = tmp_path / "deck.md"
    deck.write_text(f"# One\nNotes: a\n## Two\n{line}\nNotes: b")
    with pytest.raises(DeckError, match=f"deck.md, slide 2: .*{cause}") as error:
        render(deck)
    assert line in str(error.value)


def test_a_deck_saved_on_windows_is_the_same(tmp_path):
    copy = tmp_path / "deck.md"
    copy.write_text(DECKS[0].read_text("utf-8"), "utf-8-sig", newline="\r\n")
    assert render(copy) == render(DECKS[0])


@pytest.mark.parametrize("deck", DECKS, ids=lambda deck: deck.stem)
def test_a_deck_asks_often_and_states_no_measurement(deck):
    slides = read_deck(deck)
    assert "." * 5 not in "".join("?" if slide.answer else "." for slide in slides)
    for slide in slides:
        words = " ".join([slide.title, slide.words, slide.answer, slide.notes])
        assert not re.search(r"\d\.\d|\d\\?%", words)
        assert not re.search(r"\b\d", LASTING.sub("", words))
