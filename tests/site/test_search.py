"""The search, as a reader uses it. What should come first is read from the glossary."""

import json
import re
from urllib.parse import urldefrag

import pytest
from conftest import SITE
from faults import raw_markup, visit
from playwright.sync_api import expect

from tools.site.search import build_index

RESULTS = "#search-results li"
FIRST = "query => bookSearch.search(query).results[0]?.address"


@pytest.fixture(scope="module")
def searching(browser, site_url):
    with browser.new_page() as page:
        errors = visit(page, f"{site_url}/search.html", site_url)
        yield page
        assert errors == []


@pytest.fixture(scope="module")
def glossary(browser):
    """Each term, with the address that it links to."""
    with browser.new_page(java_script_enabled=False) as page:
        page.goto((SITE / "chapters" / "notation.html").as_uri())
        links = page.locator("article dt a:not(.headerlink)").evaluate_all(
            "links => links.map(a => [a.textContent, a.getAttribute('href')])"
        )
    return [(text.split(", ")[0], f"chapters/{href}") for text, href in links]


def search(page, query):
    page.locator(".bd-search-container input").fill(query)
    expect(page.locator("#search-results [role=status]")).to_contain_text(query)
    page.wait_for_function("!document.querySelector('#search-results .math:empty')")
    return page.locator(RESULTS)


def test_each_term_of_the_glossary_leads_first_to_its_definition(searching, glossary):
    assert len(glossary) > 40
    wrong = {}
    for term, _ in glossary:
        first = searching.evaluate(FIRST, term) or ""
        meant = [address for name, address in glossary if name == term]
        if first not in meant and urldefrag(first).url not in meant:
            wrong[term] = first
    assert wrong == {}


def test_alpha_leads_to_the_chapters_that_define_and_derive_it(searching):
    links = search(searching, "alpha").locator("a").all()[:4]
    chapters = [re.search(r"chapters/(..)", a.get_attribute("href"))[1] for a in links]
    assert chapters[0] in ("02", "05") and {"02", "05"} <= set(chapters)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("α", "alpha"),
        (r"\varepsilon", "epsilon"),
        ("What is a MARGIN?", "margins"),
        ("normalizer", "normaliser"),
        ("learning_rate", "learning rate"),
        ("bootsrap", "bootstrap"),
        ("calib", "calibrated"),
    ],
)
def test_other_spellings_find_the_same(searching, typed, meant):
    first = searching.evaluate(FIRST, meant)
    assert first and searching.evaluate(FIRST, typed) == first


@pytest.mark.parametrize("query", ["alpha", "margin", "learning rate", "predict_proba"])
def test_excerpts_are_readable_and_marked(searching, query):
    results = search(searching, query)
    assert results.count() > 5 and raw_markup(searching) == []
    assert "ipynb" not in "".join(results.all_inner_texts())
    for result in results.all()[:5]:
        assert result.locator("p").inner_text().strip()
        assert result.locator("mark").count()


def test_an_excerpt_quotes_its_section_and_the_click_lands_there(browser, site_url):
    prose = """node => {
      const copy = node.cloneNode(true);
      for (const formula of copy.querySelectorAll(".math")) formula.remove();
      return copy.textContent.replace(/\\s/g, "");
    }"""
    with browser.new_page(viewport={"width": 1400, "height": 900}) as page:
        errors = visit(page, f"{site_url}/chapters/index.html", site_url)
        page.get_by_role("button", name="Search").click()
        page.get_by_role("searchbox").fill("learning rate")
        page.keyboard.press("Enter")
        first = page.locator(RESULTS).first
        excerpt = first.locator("p").evaluate(prose)
        assert "learningrate" in excerpt.lower()
        first.locator("a").click()
        page.wait_for_function("CSS.highlights.get('found')?.size")
        section = page.locator("section:target")
        assert excerpt in section.evaluate(prose)
        expect(section.locator("h2, h3").first).to_be_in_viewport()
        marked = page.evaluate("""[...CSS.highlights.get("found")].map(
          range => range.startContainer.data.slice(range.startOffset, range.endOffset))
        """)
        assert {"learning", "rate"} <= {word.lower() for word in marked}
        page.keyboard.press("Escape")
        assert not page.evaluate("CSS.highlights.has('found')")
        assert errors == []


@pytest.mark.parametrize("query", ["<b>qzx</b>", r"\(qzx\)", "(((", "constructor qzx"])
def test_the_query_stays_text(searching, query):
    search(searching, query)
    expect(searching.locator("#search-results [role=status] *")).to_have_count(0)


def test_the_rest_of_the_results_come_on_request(searching):
    results = search(searching, "stump")
    shown = results.count()
    searching.get_by_role("button", name="More results").click()
    expect(results.nth(shown).locator("a")).to_be_focused()


def index_of(**bodies):
    page = '<article><section id="top"><h1>{}</h1>{}</section></article>'
    pages = {f"chapters/{n}.html": page.format(n, body) for n, body in bodies.items()}
    entries = json.loads(re.search(r"\[.*]", build_index(pages))[0])
    return {entry["address"].removeprefix("chapters/"): entry for entry in entries}


def test_solutions_and_folded_code_are_not_indexed():
    index = index_of(
        one='<p>Seen.</p><div class="solution"><p>Secret.</p></div>'
        '<details class="hide"><pre>secret()</pre></details>'
    )
    assert "Seen" in str(index) and "secret" not in str(index).lower()


def test_a_sentence_runs_through_its_displayed_formula():
    index = index_of(one=r'<p>So</p><div class="math">\[x,\]</div><p>say. Next.</p>')
    [paragraph] = index["one.html"]["prose"]
    texts = ["".join(text for _, text in sentence) for sentence in paragraph]
    assert texts == ["So x, say. ", "Next."]


def test_terms_and_symbols_are_credited_to_the_sections_that_they_link_to():
    index = index_of(
        one='<section id="a"><h2>A</h2></section><section id="b"><h2>B</h2>'
        "<p>An <strong>edge</strong>.</p></section>",
        notation=r'<table><tr><td><span class="math">\(\nu_t\)</span></td>'
        '<td><a href="one.html#a">step</a> <code>rate</code></td></tr></table>'
        '<dl><dt><a href="one.html#a">Hit, miss</a></dt>'
        '<dt><a href="one.html">Edge</a></dt></dl>',
    )
    names = [name for _, name in index["one.html#a"]["names"]]
    assert names == ["Hit", "miss", r"\nu", "rate"]
    assert index["one.html#b"]["names"] == [["glossary", "Edge"]]
