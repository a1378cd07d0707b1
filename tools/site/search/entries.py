"""Cut a built page into the entries that a search can lead to."""

import re
from dataclasses import dataclass, field

from bs4 import BeautifulSoup, SoupStrainer, Tag

from .sentences import Sentence, code_lines, sentences, tex

# A solution is left out, since an excerpt would give the answer away.
UNSEEN = """script, style, .headerlink, .toctree-wrapper, details.hide, .solution,
    .ada-note, .ada-stepper, .ada-sliding, .ada-ask, .ada-practice, .caption-number,
    .dropdown > .admonition-title"""
HEADINGS = ["h1", "h2", "h3", "h4"]
DEFINED = re.compile(r"^(\\[a-z]+|[A-Za-z])(?:_[a-z])?\s*=")


@dataclass
class Entry:
    """A section, an exercise, a glossary term, a library name or a reference."""

    address: str
    page: str
    title: Sentence
    prose: list[list[Sentence]] = field(default_factory=list)
    tables: list[list[Sentence]] = field(default_factory=list)
    code: list[list[Sentence]] = field(default_factory=list)
    # What it defines, each with the kind of evidence, which rank.js weighs.
    names: list[tuple[str, str]] = field(default_factory=list)


@dataclass
class Page:
    address: str
    article: Tag
    title: str
    entries: list[Entry] = field(default_factory=list)
    # The entry that holds each id.
    holders: dict[str, Entry] = field(default_factory=dict)


def read_page(address: str, html: str) -> Page:
    article = BeautifulSoup(html, "html.parser", parse_only=SoupStrainer("article"))
    for unseen in article.select(UNSEEN):
        unseen.extract()
    page = Page(address, article, article.h1.get_text() if article.h1 else "")
    if article.section:
        read(article.section, page, Entry(address, page.title, []))
    if chapter := re.match(r"\d+", page.title):
        page.entries[0].names.append(("title", f"chapter {chapter[0]}"))
    return page


def read(node: Tag, page: Page, entry: Entry) -> Entry:
    """File a node's text under its entry. Return the entry for its next sibling."""
    holder = new_entry(node, page) or entry
    if anchor := node.get("id"):
        page.holders.setdefault(str(anchor), holder)
    if node.name == "pre":
        holder.code += [[line] for line in code_lines(node)]
    elif node.name == "div" and "math" in classes(node):
        continue_sentence(holder, [one_line(node)])
        holder.names += [("formula", name) for name in DEFINED.findall(tex(node))]
    elif node.name == "tr":
        holder.tables.append([one_line(node)])
    elif node.name == "p" and follows_formula(node):
        continue_sentence(holder, sentences(node))
    elif node.name == "p":
        holder.prose.append(sentences(node))
    else:
        current = holder
        for child in node.find_all(recursive=False):
            current = read(child, page, current)
    # A term's description follows it, and is not inside it.
    return holder if node.name == "dt" else entry


def new_entry(node: Tag, page: Page) -> Entry | None:
    anchor, names = str(node.get("id", "")), []
    if not anchor:
        return None
    if node.name == "section" and (heading := node.find(HEADINGS, recursive=False)):
        title = one_line(heading)
    elif node.name == "dt" and "sig" in classes(node):
        name = anchor.partition(".")[2]
        title, names = [("code", name)], [("library", name.rpartition(".")[2])]
    elif node.name == "dt":
        title = one_line(node)
    elif "exercise" in classes(node) and node.p:
        title = [("", "Exercise: " + node.p.extract().get_text().strip(" ()"))]
    elif node.name == "li":
        title = [("", re.split(r"(?<=\))\.", node.get_text())[0])]
    else:
        return None
    address = f"{page.address}#{anchor}" if page.entries else page.address
    page.entries.append(entry := Entry(address, page.title, title, names=names))
    return entry


def continue_sentence(entry: Entry, rest: list[Sentence]) -> None:
    """A displayed formula is part of the sentence around it."""
    if not (entry.prose and entry.prose[-1]):
        entry.prose.append([[]])
    entry.prose[-1][-1] += [("", " "), *rest[0]]
    entry.prose[-1] += rest[1:]


def follows_formula(paragraph: Tag) -> bool:
    before = paragraph.find_previous_sibling()
    return "math" in classes(before) and paragraph.get_text()[:1].islower()


def one_line(node: Tag) -> Sentence:
    return [run for sentence in sentences(node) for run in sentence]


def classes(node: Tag | None) -> list[str]:
    return node.get_attribute_list("class") if node else []
