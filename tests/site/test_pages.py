"""Every page of the built site, on a desk and on a phone, in light and in dark."""

import re

import pytest
from faults import cut_off, faults, sideways_scroll, visit
from playwright.sync_api import expect

from tools.notebooks.book import contents

PAGES = [f"chapters/{name}.html" for name in contents()]
DESK = {"viewport": {"width": 1400, "height": 900}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True}
HALF_A_SCREEN = {"width": 560, "height": 600}
# Colour does not depend on width, so two visits cover both widths and both themes.
VIEWS = {
    "desk-light": DESK | {"color_scheme": "light"},
    "phone-dark": PHONE | {"color_scheme": "dark"},
}


@pytest.mark.parametrize("view", VIEWS)
@pytest.mark.parametrize("path", [*PAGES, "search.html?q=margin"])
def test_page_has_no_faults(browser_with_scrollbars, site_url, path, view):
    with browser_with_scrollbars.new_page(**VIEWS[view]) as page:
        found = faults(page, f"{site_url}/{path}", site_url)
        if view == "phone-dark":
            page.set_viewport_size(HALF_A_SCREEN)
            found += sideways_scroll(page) + cut_off(page)
            assert page.evaluate("innerWidth > document.documentElement.clientWidth")
        assert not found, "\n".join(found)
        theme = page.locator("html").get_attribute("data-theme")
        assert theme == VIEWS[view]["color_scheme"]


def test_the_root_leads_to_the_landing_page(browser, site_url):
    with browser.new_page() as page:
        page.goto(site_url)
        expect(page).to_have_url(f"{site_url}/chapters/index.html")


def test_the_phone_menu_opens(browser, site_url):
    with browser.new_page(**PHONE) as page:
        visit(page, f"{site_url}/chapters/index.html", site_url)
        link = page.locator(".bd-links a[href='02_algorithm.html']")
        expect(link).not_to_be_in_viewport()
        page.locator(".primary-toggle:visible").tap()
        expect(link).to_be_in_viewport()
        link.tap()
        expect(page).to_have_url(re.compile("02_algorithm"))


def test_the_contents_drawer_closes_after_a_choice(browser, site_url):
    with browser.new_page(**PHONE) as page:
        errors = visit(page, f"{site_url}/chapters/02_algorithm.html", site_url)
        page.locator(".secondary-toggle:visible").tap()
        page.locator("dialog[open]").get_by_role("link", name="Exercises").tap()
        expect(page.locator("dialog[open]")).to_have_count(0)
        expect(page.locator("#exercises > h2")).to_be_in_viewport()
        assert errors == []


def test_a_formula_wider_than_the_line_wraps(browser, site_url):
    with browser.new_page(**PHONE) as page:
        visit(page, f"{site_url}/chapters/notation.html", site_url)
        page.evaluate("""() => document.querySelector("article p .math")
          .replaceChildren(MathJax.tex2chtml("1 + ".repeat(40) + "1", {display: false}))
        """)
        assert sideways_scroll(page) + cut_off(page) == []
        assert page.locator("article p mjx-math").first.bounding_box()["width"] < 390


@pytest.mark.parametrize("name", ["02_algorithm", "questions"])
def test_a_title_toggles_its_own_box_and_no_other(browser, site_url, name):
    with browser.new_page(**DESK, reduced_motion="reduce") as page:
        errors = visit(page, f"{site_url}/chapters/{name}.html", site_url)
        opened = page.locator(".admonition.toggle:not(.toggle-hidden)")
        expect(opened).to_have_count(0)
        boxes = page.locator(".admonition.toggle").all()
        assert len(boxes) > 2
        for box in boxes[:3]:
            title, body = box.locator("> *").first, box.locator("> *").nth(1)
            for stop in title.locator("a, button").all():
                stop.press("Enter")
                expect(body).to_be_visible()
                expect(opened).to_have_count(1)
                stop.press("Space")
                expect(opened).to_have_count(0)
            # A title may hold code or a formula.
            title.evaluate("title => title.prepend(document.createElement('code'))")
            title.locator("code").first.dispatch_event("click")
            expect(body).to_be_visible()
            title.click()
            expect(opened).to_have_count(0)
        assert errors == []
