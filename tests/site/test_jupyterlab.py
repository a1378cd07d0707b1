"""`make lab` in a real JupyterLab, from a copy of the book that has no git.

One server serves every test, so these are `make test-lab`.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import time

import pytest
from playwright.sync_api import expect

from tools.notebooks.book import CHAPTERS, ROOT, read
from tools.notebooks.exercises import exercises
from tools.notebooks.files import own_files
from tools.notebooks.handouts import write_handouts

pytestmark = pytest.mark.slow

CHAPTER = "03_worked_example.ipynb"
PATIENCE = 180_000
SETTINGS = {
    "apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
}
SLIDER = """from adaboost_lib import show
frames = [([0, 1], [0, k / 2], f"Frame {k}") for k in range(3)]
show.slider("Slope", frames, {}, {"x": [0, 1], "y": [0, 1]}, "A line")"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """What the server says of itself: its address, its token and its root."""
    book, home = tmp_path_factory.mktemp("book"), tmp_path_factory.mktemp("jupyter")
    for path in own_files(ROOT):
        (book / path.relative_to(ROOT)).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(path, book / path.relative_to(ROOT))
    write_handouts(book / "_build" / "handouts", book)
    for name, values in SETTINGS.items():
        file = home / f"lab/user-settings/@jupyterlab/{name}.jupyterlab-settings"
        file.parent.mkdir(parents=True)
        file.write_text(json.dumps(values))
    folders = {f"JUPYTER_{kind}_DIR": home for kind in ("CONFIG", "DATA", "RUNTIME")}
    options = ["--no-browser", "--allow-root", "--ip=127.0.0.1", "--port=0"]
    offline = ["--LabApp.extension_manager=readonly"]
    command = [sys.executable, "-m", "tools.notebooks.lab", *options, *offline]
    with subprocess.Popen(command, cwd=book, env=os.environ | folders) as lab:
        try:
            deadline = time.monotonic() + PATIENCE / 1000
            # Jupyter writes this page after the file that describes the server.
            while not list(home.glob("jpserver-*-open.html")):
                assert lab.poll() is None and time.monotonic() < deadline
                time.sleep(0.2)
            yield json.loads(next(home.glob("jpserver-*.json")).read_text())
        finally:
            lab.terminate()


@pytest.fixture(scope="module")
def page(browser, server):
    with browser.new_page(viewport={"width": 1300, "height": 1000}) as page:
        page.set_default_timeout(PATIENCE)
        expect.set_options(timeout=PATIENCE)
        page.goto(f"{server['url']}lab?token={server['token']}")
        expect(page.locator(".jp-Launcher")).to_be_visible()
        yield page
        expect.set_options(timeout=None)


def menu(page, name, item):
    page.get_by_role("menuitem", name=name, exact=True).click()
    page.locator(".lm-Menu").get_by_text(item, exact=True).click()


def open_path(page, path):
    menu(page, "File", "Open from Path…")
    page.locator(".jp-Dialog input").fill(path)
    page.keyboard.press("Enter")
    label = page.locator(".lm-DockPanel-tabBar .lm-mod-current")
    expect(label).to_have_attribute("title", re.compile(re.escape(path)))
    expect(page.locator(".jp-StatusBar-Left")).to_contain_text("| Idle")
    return page.locator(f"[id='{label.get_attribute('data-id')}']")


@pytest.fixture(scope="module")
def chapter(page):
    return open_path(page, f"my-notebooks/{CHAPTER}")


def run(cell, code):
    cell.locator(".cm-content").click()
    cell.page.keyboard.press("ControlOrMeta+a")
    cell.page.keyboard.insert_text(code)
    cell.page.keyboard.press("ControlOrMeta+Enter")


def run_all(notebook):
    """The last code cell gets its number only if no cell before it fails."""
    prompt = notebook.locator(".jp-CodeCell .jp-InputPrompt").last
    menu(notebook.page, "Edit", "Clear Outputs of All Cells")
    expect(prompt).to_have_text("[ ]:")
    menu(notebook.page, "Run", "Run All Cells")
    expect(prompt).to_have_text(re.compile(r"\d"))
    expect(notebook.locator("[data-mime-type$='stderr']")).to_have_count(0)


def answer_on_paper(notebook):
    form = notebook.locator(".ada-ask form", has_text="The probability of Yes")
    box = form.get_by_role("textbox", name="The probability of Yes")
    for typed, verdict in {"0.764": "share of the total", "0.83": "Right."}.items():
        box.clear()
        box.press_sequentially(typed)
        box.press("Enter")
        expect(form.locator("fieldset:has([type=text]) output").first).to_contain_text(
            verdict
        )


def step(notebook):
    stepper = notebook.locator(".ada-stepper").first
    stepper.get_by_role("slider").press("Home")
    expect(stepper).to_contain_text("Round 0 of")
    stepper.get_by_role("button", name="Next").click()
    expect(stepper).to_contain_text("Round 1 of")
    stepper.get_by_role("slider").press("End")
    expect(stepper).to_contain_text(re.compile(r"Round (\d+) of \1"))


def test_answer_boxes_and_the_stepper_work_before_any_cell_has_run(chapter):
    answer_on_paper(chapter)
    step(chapter)


def test_run_all_keeps_her_function_and_leaves_the_solutions_shut(chapter):
    stub = chapter.locator(".jp-CodeCell", has_text="check_function(draw")
    start = "from adaboost_lib.checks import check_function\n"
    check = "\ncheck_function(draw, draw_cases)"
    run(stub, f"{start}def draw(w, numbers): return [7] * len(numbers){check}")
    run_all(chapter)
    verdict = stub.locator(".jp-OutputArea")
    expect(verdict).to_contain_text("7")
    expect(verdict).not_to_contain_text("Passed")

    solutions = chapter.locator("details", has_text="Solution to")
    expect(solutions).to_have_count(len(exercises(read(CHAPTERS / CHAPTER))))
    expect(solutions.and_(chapter.locator("[open]"))).to_have_count(0)
    ours = solutions.filter(has_text="def draw(").locator("pre").first
    expect(ours).to_be_hidden()
    solutions.filter(has_text="def draw(").locator("summary").click()
    expect(ours).to_be_visible()

    run(stub, start + ours.inner_text() + check)
    expect(verdict).to_contain_text("Passed")
    answer_on_paper(chapter)
    step(chapter)


def test_a_slider_follows_the_arrow_keys(chapter):
    run(chapter.locator(".jp-CodeCell", has_text="practise(seed=0)").last, SLIDER)
    figure = chapter.locator(".ada-sliding", has_text="Frame")
    figure.get_by_role("slider").press("ArrowRight")
    expect(figure.locator("output")).to_have_text("Frame 1")


def test_a_handout_opens_and_runs(page):
    handout = open_path(page, f"_build/handouts/{CHAPTER}")
    run_all(handout)
    answer_on_paper(handout)
    expect(handout).to_contain_text("Your own draw")
    expect(handout.locator("details", has_text="Solution to")).to_have_count(0)


def test_the_library_reference_reads_well(page):
    landing = open_path(page, "my-notebooks/index.ipynb")
    landing.get_by_role("link", name="adaboost_lib").first.click()
    reference = page.locator(".jp-MarkdownViewer:visible")
    expect(reference.get_by_role("heading", name="theory.edge_bound")).to_be_visible()
    expect(reference).not_to_contain_text("Unknown Directive")


def test_a_citation_leads_to_its_entry(page):
    games = open_path(page, "my-notebooks/19_games.ipynb")
    expect(games).to_contain_text("Theorem 19.2")
    link = games.get_by_role("link", name="Rudin, Daubechies and Schapire").first
    # Cells are still being laid out, so a mouse could press and release on two things.
    link.dispatch_event("click")
    entry = page.locator(".jp-Cell.jp-mod-active:visible")
    expect(entry).to_contain_text("The dynamics of AdaBoost")
    expect(entry).to_be_in_viewport()


def test_a_link_leads_to_an_exercise(page):
    landing = open_path(page, "my-notebooks/index.ipynb")
    landing.get_by_role("link", name="Teaching with this book").first.click()
    teaching = page.locator(".jp-MarkdownViewer:visible")
    teaching.locator("a[href*='02_algorithm.ipynb'][href*='#cell-id']").first.click()
    exercise = page.locator(".jp-Cell.jp-mod-active:visible")
    expect(exercise).to_contain_text(re.compile(r"Exercise.2\.\d"))
    expect(exercise).to_be_in_viewport()


def test_text_in_a_table_stays_text(page):
    texts = ["<b>a</b> | b", "$5 to $10", "a*b*c @me {x}", "![a](b.png) __c__ ~~d~~"]
    code = f"show.table(['Text'], [[t] for t in {texts + ['a' + chr(10) + 'b']}])"
    cell = open_path(page, "my-notebooks/index.ipynb").locator(".jp-CodeCell").first
    cell.locator(".jp-Placeholder-content").click()
    run(cell, f"from adaboost_lib import show\n{code}")
    expect(cell.locator("td")).to_have_text([*texts, "a\nb"], use_inner_text=True)
