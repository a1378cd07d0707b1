"""Every notebook keeps the book's rules, and each rule catches what it is for."""

import subprocess
import sys
from copy import deepcopy

import pytest
from import_blocker import only
from nbformat import from_dict
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from tools.notebooks import exercises
from tools.notebooks.book import CHAPTERS, NOTEBOOKS, ROOT, contents, read
from tools.notebooks.rules import problems
from tools.notebooks.solutions import START
from tools.notebooks.tidy import tidy


def test_the_contents_list_every_page_and_no_other():
    pages = [*NOTEBOOKS, *CHAPTERS.glob("*.md")]
    assert sorted(page.stem for page in pages) == contents()


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_notebook_keeps_the_rules(path):
    assert problems(read(path)) == []


EXERCISES = [each for path in NOTEBOOKS for each in exercises.exercises(read(path))]


def exercise_problems(notebook):
    return [message for rule in exercises.RULES for message in rule(notebook)]


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_exercises_keep_the_rules(path):
    assert exercise_problems(read(path)) == []


def test_two_exercises_in_three_check_the_answer():
    assert 3 * sum(exercise.checked for exercise in EXERCISES) >= 2 * len(EXERCISES)


# The page's own runner, in a Python that can import only what the page has.
AS_IN_THE_PAGE = f"""{only("numpy", "adaboost_lib", "in_page")}
sys.path += ["tools/site"]
from in_page.cell import run
print(*run(*sys.argv[1:]).values(), sep="\\n")
"""


def verdict(cases, code):
    command = [sys.executable, "-X", "utf8", "-c", AS_IN_THE_PAGE, "".join(cases), code]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8")
    return done.stdout + done.stderr


def test_what_the_page_lacks_is_noticed():
    assert "has no scipy" in verdict([], "import scipy")


@pytest.mark.parametrize(
    "exercise", [e for e in EXERCISES if e.code("stub")], ids=lambda e: e.label
)
def test_a_coding_exercise_stands_alone(exercise):
    cases, [stub] = exercise.code("cases"), exercise.code("stub")
    solution = exercises.with_her_names(exercise.code("solution")[0])
    untouched = verdict(cases, stub)
    assert untouched.startswith("False") and "an error" not in untouched, untouched
    solved = verdict(cases, exercises.answered(stub, solution))
    assert solved.startswith("True"), solved


def code(source, *tags):
    return new_code_cell(source, metadata={"tags": list(tags)})


STUB = code("import numpy as np\ndef f(x): ...\ncheck_function(f, cases)", "stub")
CASES = code("cases = []", "cases")
SOLVED = code("import numpy as np\ndef f_solution(x):\n    f = x", "solution")


@pytest.mark.parametrize(
    ("cells", "message"),
    [
        ([CASES, STUB, SOLVED], None),
        ([code("ask()", "ask")], None),
        ([new_markdown_cell("```{hint}\n:class: dropdown\nAdd.\n```")], None),
        ([new_markdown_cell("```{hint}\nAdd.\n```")], "no folded hint"),
        ([SOLVED, code("ask()", "ask")], "no folded hint"),
        ([STUB, CASES, SOLVED], "after one `cases`"),
        ([STUB, STUB, SOLVED], "one `stub`"),
        ([STUB], "needs a code cell"),
        ([code("ask()", "ask"), code("check_stump(f)")], "not tagged"),
        ([STUB, code("def f(x): return x", "solution")], "`f_solution`"),
        ([STUB, code("for f in []: pass", "solution")], "`f_solution`"),
        ([STUB, SOLVED, code("from math import exp as f")], "`f` is the reader's"),
        ([CASES, STUB, code("cases = 1", "solution")], "`cases` is the reader's"),
    ],
)
def test_a_fault_in_an_exercise_is_named(cells, message):
    opening = new_markdown_cell("```{exercise}\n:label: one\nAdd.\n```")
    found = exercise_problems(from_dict({"cells": [opening, *cells]}))
    assert [message in problem for problem in found] == ([True] if message else [])


PNG = new_output("display_data", {"image/png": "AAAA"})
ERROR = new_output("error", ename="ValueError", evalue="", traceback=[])
FIGURE, EXERCISE, OPENING, ANSWER, CLOSING, SHORT_EXERCISE, SHORT_ANSWER = range(7)


def printed(text, name="stdout"):
    return new_output("stream", name=name, text=text)


def described(alt="A line.", caption="It falls."):
    return {"mystnb": {"image": {"alt": alt}, "figure": {"caption": caption}}}


@pytest.fixture
def notebook():
    solution = {"tags": ["solution"]}
    cells = [
        new_code_cell("plot()", execution_count=1, outputs=[PNG], metadata=described()),
        new_markdown_cell("```{exercise}\n:label: long\nAdd.\n```"),
        new_markdown_cell(START.format(label="long"), metadata=solution),
        new_code_cell("x = 1 + 1", execution_count=2, metadata=solution),
        new_markdown_cell("```{solution-end}\n```", metadata=solution),
        new_markdown_cell("```{exercise}\n:label: short\nGuess.\n```"),
        new_markdown_cell(
            "```{solution} short\n:class: dropdown\nTwo.\n```", metadata=solution
        ),
    ]
    notebook = deepcopy(new_notebook(cells=cells))
    tidy(notebook)
    return notebook


def test_a_sound_notebook_passes(notebook):
    assert problems(notebook) == []


def test_a_solution_is_collapsed_behind_a_harmless_line(notebook):
    answer = notebook.cells[ANSWER]
    assert answer.metadata.jupyter == {"source_hidden": True, "outputs_hidden": True}
    assert answer.source == "# Solution\nx = 1 + 1"


@pytest.mark.parametrize(
    ("cell", "field", "value", "message"),
    [
        (ANSWER, "execution_count", None, "was not run"),
        (FIGURE, "execution_count", 3, "out of order"),
        (ANSWER, "outputs", [ERROR], "error or a warning"),
        (ANSWER, "outputs", [printed("Careful", "stderr")], "error or a warning"),
        (FIGURE, "metadata", described(alt=" "), "no alt text"),
        (FIGURE, "metadata", described(caption=""), "no caption"),
        (FIGURE, "outputs", [PNG, PNG], "besides its one figure"),
        (FIGURE, "outputs", [], "caption but no figure"),
        (ANSWER, "metadata", {}, "must be tagged"),
        (CLOSING, "metadata", {}, "must be tagged"),
        (SHORT_ANSWER, "metadata", {}, "must be tagged"),
        (EXERCISE, "metadata", {"tags": ["solution"]}, "must be tagged"),
        (ANSWER, "metadata", {"tags": ["solution"]}, "make refresh"),
        (OPENING, "source", START.format(label="long") + "\nTwo.", "must be exactly"),
        (CLOSING, "source", "Two.\n```{solution-end}\n```", "nothing else"),
        (CLOSING, "source", "Two.", "never ends"),
        (SHORT_ANSWER, "source", "```{solution} short\nTwo.\n```", "as a dropdown"),
        (SHORT_EXERCISE, "source", "```{exercise}\n:label: new\n```", "no solution"),
        (SHORT_EXERCISE, "source", "```{exercise}\nGuess.\n```", "no label"),
        (EXERCISE, "metadata", {"tags": ["nbval-skip"]}, "not one of"),
        (ANSWER, "outputs", [printed("Saved /home/ada/model.pkl")], "one machine"),
        (FIGURE, "source", r"open('C:\Users\ada\data.csv')", "one machine"),
        (FIGURE, "outputs", [PNG, printed("x" * 700_000)], "the limit"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else None,
)
def test_a_fault_is_named(notebook, cell, field, value, message):
    notebook.cells[cell][field] = from_dict(value)
    assert any(message in problem for problem in problems(notebook))


def test_a_comprehension_binds_no_name_in_the_notebook():
    assert exercises.names("a = [c for c in d]; b = {k: 1 for k in d}") == {"a", "b"}
