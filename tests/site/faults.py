"""What can be wrong with a page. Each finder returns a list of messages."""

import re
from urllib.parse import unquote, urldefrag

from axe_playwright_python.sync_playwright import Axe

TEX = r"\\[A-Za-z]{2,}|\\[(\[]|\$\$|\$[^\s$\d][^$\n]*\$"
MYST = r"```|:::|\{[a-z]+[:-][a-z]+\}|\{(?:exercise|solution|note)\}|:[a-z]+:`|\]\("
OPTION = r"^:(?:label|class):"

PROSE = """() => {
  const copy = document.querySelector("main").cloneNode(true);
  for (const code of copy.querySelectorAll("pre, code, script, style, mjx-container"))
    code.remove();
  return copy.textContent;
}"""

# MathJax marks a syntax error, but merely prints an unknown command in red.
REJECTED_TEX = """() => [
  ...document.querySelectorAll("mjx-merror, mjx-assistive-mml mtext[mathcolor=red]")
].map(error => error.title || error.textContent)"""


def visit(page, url, site_url):
    """Load a page and its maths. The list returned grows as errors occur."""
    errors = []

    def stay_on_site(route):
        if route.request.url.startswith(site_url + "/"):
            route.fallback()
        else:
            errors.append(f"request leaves the site: {route.request.url}")
            route.abort()

    def on_console(message):
        if message.type == "error":
            errors.append(f"console: {message.text} at {message.location['url']}")

    page.route("**/*", stay_on_site)
    page.on("console", on_console)
    page.on("pageerror", lambda error: errors.append(f"exception: {error}"))
    page.goto(url, wait_until="networkidle")
    page.evaluate(
        "Promise.all([window.MathJax?.startup?.promise, document.fonts.ready])"
    )
    return errors


def unfold(page):
    """Open every solution and hidden cell, so that the finders see them too."""
    page.evaluate("""() => {
      for (const cell of document.querySelectorAll("article details")) cell.open = true;
      for (const box of document.querySelectorAll(".admonition.toggle-hidden"))
        box.querySelector(".admonition-title").click();
    }""")
    page.wait_for_function(
        "document.getAnimations().every(motion => motion.playState != 'running')"
    )


def raw_markup(page):
    text = page.evaluate(PROSE)
    found = re.findall(f"(?:{TEX}|{MYST}|{OPTION}).{{0,40}}", text, re.MULTILINE)
    return [f"raw markup: {raw}" for raw in found + page.evaluate(REJECTED_TEX)]


def broken_links(page):
    links = page.evaluate("""() => [...document.querySelectorAll("a[href]")]
      .filter(link => link.origin == location.origin).map(link => link.href)""")
    targets = {}
    for link in sorted(set(links)):
        url, anchor = urldefrag(link)
        targets.setdefault(url, []).append(unquote(anchor))
    broken = []
    for url, anchors in targets.items():
        response = page.request.get(url)
        for anchor in anchors:
            lost = anchor and f' id="{anchor}"'.encode() not in response.body()
            if lost or not response.ok:
                broken.append(f"broken link: {url}#{anchor}")
    return broken


def sideways_scroll(page):
    """The theme clips some overflow, so look for content beyond the edge as well."""
    return page.evaluate("""() => {
      const edge = document.documentElement.clientWidth + 1;
      const scrolls = box => box.matches("main *") && (
        /auto|scroll/.test(getComputedStyle(box).overflowX) ||
        scrolls(box.parentElement));
      const boxes = document.querySelectorAll("article :not(svg *, mjx-container *)");
      const wide = [...boxes]
        .filter(box => box.getBoundingClientRect().right > edge)
        .filter(box => !scrolls(box.parentElement))
        .map(box => box.outerHTML.slice(0, 120));
      if (document.documentElement.scrollWidth > edge) wide.unshift("the page");
      return wide.slice(0, 5).map(what => `too wide: ${what}`);
    }""")


def cut_off(page):
    """Code and tables of data may scroll in their box. These must be seen whole."""
    return page.evaluate("""() => {
      const all = selector => [...document.querySelectorAll(`article ${selector}`)];
      const results = all(".output:is(.stream, .text_plain) pre");
      const comparisons = all("table")
        .filter(table => /\\b(Ours|Published)\\b/.test(table.textContent))
        .map(table => table.parentElement);
      const clips = box => getComputedStyle(box).overflowX != "visible";
      return [...results, ...comparisons, ...all("span.math")]
        .filter(box => clips(box) && box.scrollWidth > box.clientWidth)
        .slice(0, 5).map(box => `cut off: ${box.textContent.trim().slice(0, 80)}`);
    }""")


def inaccessible(page):
    # Preloading asks for the theme's @import files at the wrong address.
    options = {"resultTypes": ["violations"], "preload": False}
    violations = Axe().run(page, options=options).response["violations"]
    return [
        f"axe {violation['id']}: {node['html'][:120]} {node['failureSummary']}"
        for violation in violations
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"][:3]
    ]


FINDERS = [raw_markup, broken_links, sideways_scroll, cut_off, inaccessible]


def faults(page, url, site_url):
    errors = visit(page, url, site_url)
    unfold(page)
    return [fault for find in FINDERS for fault in find(page)] + errors
