"""A chapter on paper is whole, and black on white."""

import re
import zlib

import pytest
from conftest import SITE
from faults import visit
from playwright.sync_api import expect

from tools.notebooks.book import contents

INK_OR_TEXT = re.compile(rb" RG ([\d.]+ [\d.]+ [\d.]+) rg|\nBT\n")
# A printer gives a page no time to redraw, so this narrows and measures it in one go.
OFF_THE_PAPER = """() => {
  const width = 680; // A4, less its margins
  dispatchEvent(new Event("beforeprint"));
  document.documentElement.style.width = `${width}px`;
  const boxes = [...document.querySelectorAll("article :not(mjx-math *)")]
    .filter(box => box.checkVisibility() && !box.closest("mjx-assistive-mml"));
  const edge = box => box.closest(".ada-stepper svg[width]")
    ?.getBoundingClientRect().right ?? width;
  const beyond = box => box.getBoundingClientRect().right > edge(box) + 12;
  const clipped = box => getComputedStyle(box).overflowX != "visible" &&
    !box.matches("input") && box.scrollWidth > box.clientWidth + 1;
  return boxes.filter(box => beyond(box) || clipped(box))
    .slice(0, 5).map(box => box.outerHTML.slice(0, 150));
}"""


def first_with(markup):
    pages = (f"chapters/{name}.html" for name in contents())
    return next(path for path in pages if markup in (SITE / path).read_text("utf-8"))


def inks(pdf):
    """The colour of each run of text in a PDF, as its red, green and blue."""
    found = []
    for packed in re.findall(rb"(?s)/FlateDecode[^>]*>> stream\n(.*?)\nendstream", pdf):
        ink = (0.0, 0.0, 0.0)
        for step in INK_OR_TEXT.finditer(zlib.decompress(packed)):
            if step[1]:
                ink = tuple(map(float, step[1].split()))
            else:
                found.append(ink)
    return found


@pytest.mark.parametrize("markup", ["ada-stepper", "ada-sliding", "bill_length_mm"])
def test_nothing_runs_off_the_paper(browser, site_url, markup):
    with browser.new_page(viewport={"width": 1400, "height": 900}) as page:
        errors = visit(page, f"{site_url}/{first_with(markup)}", site_url)
        page.emulate_media(media="print")
        assert page.evaluate(OFF_THE_PAPER) + errors == []


def test_a_wide_formula_and_a_long_line_in_the_editor_are_whole(browser, site_url):
    def widen(route):
        formula = rf'<div class="math">\[{"x + " * 40} x\]</div>'
        html = route.fetch().text().replace("</section>", formula + "</section>", 1)
        route.fulfill(body=html, content_type="text/html")

    with browser.new_page(viewport={"width": 1400, "height": 900}) as page:
        page.route(url := f"{site_url}/chapters/02_algorithm.html", widen)
        errors = visit(page, url, site_url)
        page.get_by_role("textbox", name="Your code").first.fill("x = " + "1" * 300)
        page.emulate_media(media="print")
        assert page.evaluate(OFF_THE_PAPER) + errors == []


@pytest.mark.parametrize(("mode", "system"), [("dark", "light"), ("auto", "dark")])
def test_a_dark_page_prints_black_and_is_dark_again(browser, site_url, mode, system):
    with browser.new_page(color_scheme=system) as page:
        page.add_init_script(f"localStorage.mode = '{mode}'")
        errors = visit(page, f"{site_url}/{first_with('ada-stepper')}", site_url)
        expect(page.locator("html")).to_have_attribute("data-theme", "dark")
        folded = page.locator(".toggle-hidden").count()
        used = inks(page.pdf(format="A4"))
        assert len(used) > 200 and used.count((0, 0, 0)) > 0.8 * len(used)
        # Links and captions are not black, and a point's number has a white halo.
        assert [ink for ink in set(used) if 0.55 < sum(ink) / 3 < 1] == []
        expect(page.locator("html")).to_have_attribute("data-theme", "dark")
        expect(page.locator(".toggle-hidden")).to_have_count(folded)
        assert errors == []
