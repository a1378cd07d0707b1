"""What a reader can do with a coding exercise, and what can go wrong for her."""

import os
import subprocess
import sys

import pytest
from conftest import SITE
from faults import inaccessible, sideways_scroll, visit
from playwright.sync_api import expect
from student import PATIENCE, Exercise

from tools.notebooks.book import ROOT

PAGE = "chapters/03_worked_example.html"
BOX = ".ada-exercise[data-label=ex-03-draw]"


def opened(page, site_url):
    page.goto(f"{site_url}/{PAGE}")
    return Exercise(page.locator(BOX))


@pytest.fixture
def fresh(browser, site_url):
    with browser.new_page() as page:
        yield opened(page, site_url)


@pytest.fixture(scope="module")
def warm(browser, site_url):
    """One page for several tests, so that Python starts once."""
    with browser.new_page() as page:
        exercise = opened(page, site_url)
        exercise.stub = exercise.code
        yield exercise


def test_errors_name_her_line(warm):
    verdict = warm.run("print('before')\ndef f():\n    return 1 / 0\nf()")
    assert "Line 3, in f\n    return 1 / 0" in verdict and "ZeroDivision" in verdict
    assert "cell.py" not in verdict and warm.printed.inner_text() == "before\n"
    assert "Line 2\n    def f(:" in warm.run("x = 1\ndef f(:")
    crash = warm.stub.replace(": ...", ":\n    return w[99]")
    assert "in: return w[99]" in warm.run(crash)


@pytest.mark.parametrize(
    ("code", "said"),
    [
        ("import sklearn", "JupyterLab has the rest"),
        ("from adaboost_lib import AdaBoost", "JupyterLab has the rest"),
        ("input()", "EOFError"),
        ("raise SystemExit", "SystemExit"),
        ("def f(): f()\nf()", "RecursionError"),
        ("# nothing", "Nothing was checked"),
    ],
)
def test_awkward_code_is_explained(warm, code, said):
    assert said in warm.run(code)


def test_each_run_starts_afresh(warm):
    warm.run("left_over = 1")
    assert "NameError" in warm.run("left_over")


def test_her_text_stays_text(warm):
    markup = "<img src=x><b>ε</b> $x$"
    assert markup in warm.run(
        f"print({markup!r}, end='')\nraise ValueError({markup!r})"
    )
    expect(warm.printed).to_have_text(markup)
    expect(warm.box.locator("img, mjx-container")).to_have_count(0)


@pytest.mark.parametrize(
    "code", ["for i in range(20_000): print(i)", "'x' * 10**7", "assert 0, 'x' * 10**7"]
)
def test_a_flood_is_cut_short(warm, code):
    shown = warm.run(code) + warm.printed.inner_text()
    assert 500 < len(shown) < 11_000 and shown.count("\n") < 210


def test_stop_ends_an_endless_loop_and_the_next_run_works(warm):
    warm.write("while True: print('again')")
    warm.button("Run").click()
    expect(warm.printed).to_contain_text("is left out", timeout=PATIENCE)
    warm.button("Stop").click()
    assert warm.wait() == "Stopped."
    warm.run("6 * 7")
    expect(warm.printed).to_have_text("42")


def test_other_pages_can_call_the_library_with_json(warm, site_url):
    call = f"""async (args) =>
      (await import("{site_url}/_static/live/python.js")).call(...args)"""
    bound = warm.page.evaluate(call, ["adaboost_lib.theory.edge_bound", [[0.5, 0]]])
    assert bound == pytest.approx([1, 0.60653066])


def test_her_code_survives_a_reload_and_reset_restores_the_stub(fresh):
    stub = fresh.code
    fresh.write("mine = 'ε'")
    fresh.page.reload()
    assert fresh.code == "mine = 'ε'"
    for button, code in ("Reset", stub), ("Undo reset", "mine = 'ε'"), ("Reset", stub):
        fresh.button(button).click()
        assert fresh.code == code
    fresh.page.reload()
    assert fresh.code == stub


def test_she_is_told_when_her_code_cannot_be_saved(fresh):
    fresh.page.evaluate("() => { Storage.prototype.setItem = null; }")
    fresh.write("mine = 1")
    expect(fresh.box.get_by_text("will not save")).to_be_visible()


def test_python_loads_when_asked_and_a_failed_download_can_be_retried(
    browser, site_url
):
    with browser.new_context() as context:
        asked = []
        context.on("request", lambda request: asked.append(request.url))
        exercise = opened(context.new_page(), site_url)
        exercise.write("6 * 7")
        exercise.page.wait_for_load_state("networkidle")
        assert [url for url in asked if "/runtime/" in url] == [
            f"{site_url}/_static/runtime/editor.js"
        ]
        for name in "worker.js", "pyodide.asm.wasm", "pyodide.asm.mjs":
            context.route(f"**/{name}", lambda route: route.abort())
            assert "could not be downloaded" in exercise.run("6 * 7")
            context.unroute(f"**/{name}")
        held = []
        context.route("**/numpy.zip", lambda route: held.append(route))
        exercise.button("Run").click()
        expect(exercise.verdict).to_contain_text("Downloading Python", timeout=PATIENCE)
        while not held:
            exercise.page.wait_for_timeout(50)
        held[0].continue_()
        exercise.wait()
        expect(exercise.printed).to_have_text("42")
        assert all(url.startswith(f"{site_url}/") for url in asked)


def test_the_keyboard_does_everything_and_is_never_trapped(warm):
    keys = warm.page.keyboard
    warm.write("")
    keys.press("ControlOrMeta+a")
    keys.type("if True:\nprint(1 / 4)\n")
    keys.press("Shift+Tab")
    keys.type("2")
    keys.press("Tab")
    assert warm.code == "if True:\n    print(1 / 4)\n    2"
    keys.press("Shift+Enter")
    warm.wait()
    expect(warm.printed).to_have_text("0.25")
    keys.press("Escape")
    keys.press("Tab")
    expect(warm.button("Run")).to_be_focused()
    keys.press("Shift+Tab")
    expect(warm.editor).to_be_focused()
    keys.press("Tab")
    expect(warm.button("Run")).to_be_focused()


def test_a_phone_in_the_dark(browser, site_url):
    size = {"width": 390, "height": 844}
    phone = {"viewport": size, "has_touch": True, "is_mobile": True}
    with browser.new_page(**phone, color_scheme="dark") as page:
        errors = visit(page, f"{site_url}/{PAGE}", site_url)
        exercise = Exercise(page.locator(BOX))
        exercise.editor.tap()
        expect(exercise.editor).to_be_focused()
        exercise.write(exercise.code.replace(": ...", ": return numbers  # a guess"))
        exercise.button("Run").tap()
        assert exercise.wait().startswith("Not yet")
        assert inaccessible(page) + sideways_scroll(page) + errors == []


def test_from_disk_an_exercise_says_how_to_run_it(browser):
    with browser.new_page() as page:
        errors = visit(page, (SITE / PAGE).as_uri(), SITE.as_uri())
        expect(page.locator(".ada-note").first).to_contain_text("make serve")
        expect(page.locator(".tag_stub pre").first).to_contain_text("def draw")
        assert errors == []


def test_without_npm_the_site_is_read_only_and_says_so(tmp_path):
    book = tmp_path / "book"
    book.mkdir()
    (book / "index.ipynb").write_bytes((ROOT / PAGE).with_suffix(".ipynb").read_bytes())
    (book / "references.md").write_text("# References")
    extensions = "myst_nb,sphinx_exercise,sphinx_proof,tools.site"
    options = ["-C", f"-Dextensions={extensions}", "-Dnb_execution_mode=off"]
    done = subprocess.run(
        [sys.executable, "-m", "sphinx", *options, book, tmp_path / "html"],
        cwd=ROOT,
        env=os.environ | {"PATH": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    assert done.stdout.count("npm is not on the path") == 1
    html = (tmp_path / "html" / "index.html").read_text("utf-8")
    assert "make lab" in html and "start.js" not in html
    assert not (tmp_path / "html" / "_static" / "runtime").exists()
