"""The site with no server: what needs no Python works, and the rest says what to do."""

import pytest
from conftest import SITE
from faults import raw_markup, visit
from playwright.sync_api import expect


@pytest.fixture
def opened(browser):
    with browser.new_page() as page:
        errors = []

        def opened(path):
            errors.append(visit(page, f"{SITE.as_uri()}/{path}", SITE.as_uri()))
            return page

        yield opened
        assert not any(errors), errors


def test_a_chapter_has_its_mathematics_figures_stepper_and_answer_boxes(opened):
    page = opened("chapters/02_algorithm.html")
    assert raw_markup(page) == []
    fonts = "[...document.fonts].filter(f => f.status == 'loaded').map(f => f.family)"
    assert "MJXTEX" in page.evaluate(fonts)
    assert page.evaluate("[...document.images].every(image => image.naturalWidth)")
    stepper = page.locator(".ada-stepper").first
    stepper.get_by_label("Next step").click()
    expect(stepper.locator(".ada-round")).to_contain_text("Round 1 ")
    box = page.locator(".ada-ask:has([type=text])").first
    box.get_by_role("textbox").first.fill("-123")
    box.get_by_role("button", name="Check").click()
    expect(box.locator("output").first).to_contain_text("Not yet")


def test_search_has_excerpts_and_leads_to_marked_words(opened):
    page = opened("search.html?q=alpha")
    expect(page.locator("#search-results p mark mjx-math").first).to_be_visible()
    page.locator(".bd-search-container input").fill("bootstrap")
    first = page.locator("#search-results li").first
    expect(first.locator("p mark").first).to_have_text("bootstrap", ignore_case=True)
    first.locator("a").click()
    page.wait_for_function("CSS.highlights.get('found')?.size")


@pytest.mark.parametrize("name", ["02_algorithm", "playground"])
def test_what_needs_python_says_why_not_and_what_to_do(opened, name):
    note = opened(f"chapters/{name}.html").get_by_text("opened from disk").first
    expect(note).to_be_visible()
    expect(note).to_contain_text("make serve")
