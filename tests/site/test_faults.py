"""Each kind of fault is found when a small page has it."""

import pytest
from faults import faults

PAGE = """<!doctype html><html lang="en"><title>Test</title>
<link rel="icon" href="data:,"><main><article id="top">{}</article></main></html>"""
MATHJAX = '<script src="_static/mathjax/tex-chtml.js"></script>'
SCROLLS, LONG = 'style="display: block; overflow: auto"', "0" * 200


def faults_of(body, browser, site_url):
    # The same server under another name stands in for another site.
    body = body.replace("ELSEWHERE", site_url.replace("127.0.0.1", "localhost"))
    url = f"{site_url}/test.html"
    with browser.new_page(viewport={"width": 390, "height": 844}) as page:
        html = PAGE.format(body)
        page.route(
            url, lambda route: route.fulfill(body=html, content_type="text/html")
        )
        return faults(page, url, site_url)


def test_a_sound_page_has_none(browser, site_url):
    body = MATHJAX + r'\(\alpha\) costs $5 or $6. <a href="index.html">Home</a>'
    assert faults_of(body, browser, site_url) == []


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ('<script src="ELSEWHERE/searchindex.js"></script>', "request leaves"),
        ('<img alt="A plot" src="missing.png">', "console"),
        ("<script>undefinedFunction()</script>", "exception"),
        (r"\(\alpha\)", "raw markup"),
        ("$w_i$", "raw markup"),
        ("{prf:theorem} The bound", "raw markup"),
        (MATHJAX + r"\(\alhpa\)", "raw markup"),
        (MATHJAX + r"\(x^1^2\)", "raw markup"),
        ('<a href="missing.html">Next</a>', "broken link"),
        ('<a href="search.html#missing">Next</a>', "broken link"),
        ('<p style="width: 500px">Wide</p>', "too wide: the page"),
        (
            '<div style="overflow: clip"><p style="width: 500px">Cut</p></div>',
            "too wide",
        ),
        (f'<div class="output stream"><pre {SCROLLS}>{LONG}</pre></div>', "cut off"),
        (f"<div {SCROLLS}><table><tr><th>{LONG}<th> Ours</table></div>", "cut off"),
        (f'<span class="math" {SCROLLS}>{LONG}</span>', "cut off"),
        ('<p style="color: #ccc">Faint</p>', "axe color-contrast"),
    ],
)
def test_a_fault_is_found(browser, site_url, body, expected):
    assert any(f.startswith(expected) for f in faults_of(body, browser, site_url))
