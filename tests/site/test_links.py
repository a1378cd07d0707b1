"""Links lead to what they name, and the reader sees it when the page has settled."""

import re
from functools import cache
from html import unescape
from urllib.parse import unquote, urldefrag, urljoin

import pytest
from conftest import SITE
from playwright.sync_api import expect

from tools.notebooks.book import CHAPTERS, NOTEBOOKS, contents, read
from tools.notebooks.boxes import numbers
from tools.notebooks.reference import entries

PAGES = [f"chapters/{name}.html" for name in contents()]
VIEWS = {"desk": {"width": 1400, "height": 900}, "phone": {"width": 390, "height": 844}}


@cache
def built(path):
    return (SITE / path).read_text("utf-8")


def links(path):
    """The page and fragment of each link that stays on the site."""
    for address in re.findall(r'<a [^>]*?href="([^":]*)"', built(path)):
        yield urldefrag(urljoin(path, unquote(unescape(address))))


@pytest.mark.parametrize("path", PAGES)
def test_every_fragment_exists_once(path):
    aimed = {(page, name) for page, name in links(path) if name}
    assert aimed
    assert [
        (p, name) for p, name in aimed if built(p).count(f' id="{name}"') != 1
    ] == []


@pytest.mark.parametrize("path", PAGES)
def test_no_citation_leads_to_the_top_of_the_references(path):
    (article,) = re.findall("<article.*</article>", built(path), re.DOTALL)
    assert 'href="references.html"' not in article


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_a_box_has_the_number_that_the_slides_and_her_copy_give_it(path):
    title = r'<div class="[^"]*" id="([\w-]+)">\s*<p class="admonition-title">'
    number = r'<span class="caption-number">\w+ ([\d.]+) </span>'
    shown = re.findall(title + number, built(f"chapters/{path.stem}.html"))
    assert dict(shown) == numbers(path.name, read(path).cells)


def test_the_library_reference_has_the_entries_that_its_tests_read():
    page = built("chapters/library.html")
    listed = entries((CHAPTERS / "library.md").read_text("utf-8"))
    shown = re.findall(r' id="(?:module-)?(adaboost_lib\.[\w.]+)"', page)
    assert sorted(shown) == sorted(entry.name for entry in listed)
    assert "Alias for field" not in page and "&lt;factory&gt;" not in page


SETTLED = """async () => {
  await window.MathJax?.startup?.promise;
  await Promise.all([...document.images].map(image => image.decode().catch(() => {})));
  await document.fonts.ready;
  for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame);
}"""
# How far the target is below the header, and whether anything lies over its first line.
PLACE = """target => {
  const { top, left, width } = target.getBoundingClientRect();
  const header = document.querySelector(".bd-header-article").getBoundingClientRect();
  const seen = target.contains(document.elementFromPoint(left + width / 2, top + 12));
  const last = scrollY + innerHeight >= document.documentElement.scrollHeight - 2;
  return { gap: top - Math.max(header.bottom, 0), seen, last };
}"""


@pytest.fixture(params=VIEWS)
def page(request, browser):
    """Chromium makes up for a change of height above the view. Not all browsers do."""
    with browser.new_page(viewport=VIEWS[request.param]) as page:
        page.set_default_timeout(60_000)
        page.add_init_script("""
          const sheet = new CSSStyleSheet();
          sheet.replaceSync("* { overflow-anchor: none }");
          document.adoptedStyleSheets = [sheet];""")
        yield page


def landed(page):
    """The target, once it is seen to be just below the header."""
    page.wait_for_load_state("networkidle")
    page.evaluate(SETTLED)
    place = (target := page.locator(":target")).evaluate(PLACE)
    assert place["seen"] and place["gap"] >= 0, place
    assert place["gap"] < 80 or place["last"], place
    return target


def follow(page, site_url, name, selector):
    """Click the last such link of a page, and return its words and its target."""
    page.goto(f"{site_url}/chapters/{name}.html")
    page.evaluate(SETTLED)
    link = page.locator(f"article {selector}").last
    words, address = link.text_content(), link.evaluate("link => link.href")
    if not link.is_visible():
        page.locator(".dropdown", has=page.locator(selector)).last.click()
    link.click()
    page.wait_for_url(address)
    return words, landed(page)


@pytest.mark.parametrize(
    ("name", "selector", "entry"),
    [
        ("19_games", "a:has-text('Rudin, Daubechies and Schapire (2004)')", "dynamics"),
        ("published_results", "td a:has-text('Zhu et al.')", "(2006). Multi-class"),
    ],
)
def test_a_citation_leads_to_its_entry_and_marks_it(
    page, site_url, name, selector, entry
):
    _, target = follow(page, site_url, name, selector)
    expect(target).to_contain_text(entry)
    expect(target).not_to_have_css("background-color", "rgba(0, 0, 0, 0)")


@pytest.mark.parametrize(
    ("name", "selector", "target_starts"),
    [
        ("17_bagging_and_forests", "a:has-text('credits')", "Data sets"),
        ("published_results", "td a:has-text('The sphere')", "{}"),
        ("questions", "a[href*='07_exponential_loss.html#']", ""),
        ("teaching", "a[href*='19_games.html#ex-']", r"Exercise 19\.\d +\({}\)"),
    ],
)
def test_a_link_lands(page, site_url, name, selector, target_starts):
    words, target = follow(page, site_url, name, selector)
    start = target_starts.format(re.escape(words))
    expect(target).to_have_text(re.compile(rf"^\s*{start}"))


def test_a_theorem_stays_in_view_until_the_reader_scrolls(page, site_url):
    page.goto(f"{site_url}/chapters/19_games.html#thm-19-golden")
    expect(landed(page)).to_contain_text("Theorem 19.5")
    page.evaluate("document.querySelector('article h1').style.height = '60rem'")
    landed(page)
    page.mouse.move(page.viewport_size["width"] / 2, 400)
    page.mouse.wheel(0, -2000)
    expect(page.locator(":target")).not_to_be_in_viewport()
    page.evaluate("document.querySelector('article h1').style.height = '70rem'")
    page.evaluate(SETTLED)
    expect(page.locator(":target")).not_to_be_in_viewport()
