"""Chapter 15 runs on made-up tables that are nothing like its own."""

import json
import subprocess
import sys

import matplotlib as mpl
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import pytest
from nbformat.v4 import new_code_cell
from sklearn.metrics import roc_auc_score

from adaboost_lib import datasets
from tools.notebooks.book import CHAPTERS, read
from tools.notebooks.refresh import execute

SPLIT, TESTED, WHOLE = "giveaways =", "verdict =", "predictions ="


def chapter(table, folder, parameters, **saving):
    """Save the table, and return the chapter with its first cell set to read it."""
    table.to_csv(folder / "table.csv", index=False, **saving)
    notebook = read(CHAPTERS / "15_your_own_data.ipynb")
    first = next(cell for cell in notebook.cells if cell.cell_type == "code")
    assert first.metadata.tags == ["parameters"]
    first.source += f"\nCSV_PATH, LABEL, ROUNDS = 'table.csv', 'y', 40\n{parameters}"
    return notebook


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Run the chapter here, through the cell that holds `until`; return its names."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(plt, "show", lambda: (plt.gcf().canvas.draw(), plt.close()))

    def run(table, until, parameters="", **saving):
        names = {}
        for cell in chapter(table, tmp_path, parameters, **saving).cells:
            if cell.cell_type == "code":
                exec(cell.source, names)
                if until in cell.source:
                    return names
        pytest.fail(f"No cell holds {until!r}")

    with mpl.rc_context():
        yield run
    pd.reset_option("display.html.use_mathjax")
    pd.reset_option("display.max_rows")


def predict_elsewhere(folder):
    """Run the cell that predicts, alone in a new process, on new.csv."""
    cells = read(CHAPTERS / "15_your_own_data.ipynb").cells
    (source,) = (c.source for c in cells if c.cell_type == "code" and WHOLE in c.source)
    source = source.replace("None, None", "'model.pkl', 'new.csv'")
    command = [sys.executable, "-c", source + "\npredictions.to_pickle('said.pkl')"]
    subprocess.run(command, cwd=folder, check=True)
    return pd.read_pickle(folder / "said.pkl")


def noise(rows, times=1):
    """Return rows with random labels, each several times over."""
    random = np.random.default_rng(0)
    table = pd.DataFrame(random.normal(size=(rows, 4)), columns=list("abcd"))
    table["y"] = random.permutation(rows) % 2
    return table.loc[table.index.repeat(times)].sample(frac=1, random_state=0)


def customers():
    table = noise(60, times=5)
    table["a"] += np.random.default_rng(1).normal(0, 0.01, 300)  # so none is a copy
    return table.assign(customer=table.index + 1000)


def sides(names, column):
    """Yield a column's values on the two sides of every split that was made."""
    values, train = np.asarray(column), names["train"]
    yield values[train], values[names["test"]]
    for fit, held in names["folds"]:
        yield values[train[fit]], values[train[held]]


def test_a_messy_table_of_many_classes_gives_a_model_for_a_new_process(tmp_path):
    random = np.random.default_rng(0)
    names = np.array(["None", "$a^^$", "<b>c</b>"])
    k = np.repeat([0, 1, 2], 60)  # sorted by label
    days = pd.Timestamp("2024") + pd.to_timedelta(random.integers(300, size=180), "D")
    table = pd.DataFrame(
        {
            "case": range(180),
            "$_^ size$": 10 * k + random.random(180),
            "shop": random.choice(["Köln", "$x^^$", ""], 180),
            "seen": days.strftime("%d.%m.%Y"),
            "nearly empty": [1.5] + [np.nan] * 179,
            "y": names[k],
        }
    )
    table.loc[[3, 4, 5], "y"] = ["", "only one", names[2]]
    table.loc[::9, "seen"] = "31.12.9999"
    notebook = chapter(
        table, tmp_path, "MODEL_PATH = 'model.pkl'", sep=";", decimal=","
    )
    # By file, since a kernel may deliver one print in several pieces.
    report = "json.dumps([list(X), int(doubts['lead'].idxmax()), miss.mean()])"
    notebook.cells.append(new_code_cell(f"import json; Path('r').write_text({report})"))
    execute(notebook, tmp_path)
    used, suspect, error = json.loads((tmp_path / "r").read_text())
    assert used == ["$_^ size$", "shop", "seen", "nearly empty"]
    assert suspect == 7  # row 5, counting the header and from 1
    assert error < 0.05

    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert [output.text for output in outputs if output.get("name") == "stderr"] == []
    shown = [output.get("data", {}) for output in outputs]
    pages = [data["text/html"] for data in shown if "text/html" in data]
    assert not any("<b>c" in page for page in pages)
    assert all("mathjax_ignore" in page for page in pages if "^^" in page)
    assert not any("^" in data.get("text/markdown", "") for data in shown)

    (tmp_path / "new.csv").write_text(
        "seen;shop;nearly empty;$_^ size$\n01.02.2025;Bonn;;0,5\n;;;10,5\n;;;20,5\n"
    )
    assert list(predict_elsewhere(tmp_path)["prediction"]) == list(names)


def test_a_saved_model_keeps_its_options_but_skips_no_footer(run, tmp_path, capsys):
    table = noise(80).assign(id=range(80), town="Köln")
    table["a"] = [f"{10 * y + i / 100:.2f} €" for i, y in enumerate(table["y"])]
    options = "encoding='cp1252', skipfooter=2, units={'a': '€'}"
    parameters = f"MODEL_PATH, OPTIONS = 'model.pkl', tables.Options({options})"
    run(table, WHOLE, parameters, encoding="cp1252")
    assert "Saved as model.pkl" in capsys.readouterr().out
    new = table.head(25)
    new.drop(columns="y").to_csv("new.csv", index=False, encoding="cp1252")
    said = predict_elsewhere(tmp_path)[["id", "prediction"]].astype(int)
    assert said.values.tolist() == new[["id", "y"]].values.tolist()


def test_thirty_rows_of_noise_claim_nothing_and_replace_no_model(run, tmp_path, capsys):
    (tmp_path / "model.pkl").write_text("precious")
    names = run(noise(30)[["a", "y"]], "NOT SAVED", "MODEL_PATH = 'model.pkl'")
    assert not names["better"] and not names["giveaways"]
    assert (tmp_path / "model.pkl").read_text() == "precious"
    assert "NOT SAVED" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("table", "parameters"),
    [(noise(60, 5).assign(row=range(300)), ""), (customers(), "GROUP = 'Customer'")],
    ids=["copies", "customers"],
)
def test_repeated_noise_is_not_learnt_by_heart(run, table, parameters):
    names = run(table, TESTED, parameters)
    assert not any(set(fit) & set(held) for fit, held in sides(names, table.index))
    assert list(names["X"]) == list("abcd")
    assert names["low"] < 0.5 < names["high"] and not names["better"]


def test_a_copy_under_another_customer_joins_the_two(run):
    table = customers()
    table = pd.concat([table, table.head(20).assign(customer=range(20))])
    names = run(table, SPLIT, "GROUP = 'customer'")
    for column in "a", "customer":
        assert not any(
            set(fit) & set(held) for fit, held in sides(names, table[column])
        )


@pytest.mark.parametrize(("name", "form"), [("customer_id", "{}"), ("who", "Ann {}B")])
def test_a_repeating_id_is_pointed_out(run, name, form):
    table = customers()
    table[name] = table.pop("customer").map(form.format).str.replace(" ", "_")
    with pytest.raises(ValueError, match=f"GROUP = '{name}'"):
        run(table, SPLIT)
    assert run(table, SPLIT, f"GROUP = '{name}'")["groups"].max() == 59
    as_text = f"OPTIONS = tables.Options(kinds={ {name: 'text'} })"
    assert name in run(table, SPLIT, as_text)["giveaways"]


@pytest.mark.parametrize("group", [None, "visitor"])
def test_every_model_is_tested_on_later_rows(run, group):
    table = noise(400)
    table["day"] = pd.Timestamp("2024") + pd.to_timedelta(table.index // 7, "D")
    table["visitor"] = table.index // 10
    names = run(table, WHOLE, f"TIME, GROUP = 'day', {group!r}")
    assert all(fit.max() < held.min() for fit, held in sides(names, table["day"]))
    shared = [set(fit) & set(held) for fit, held in sides(names, table["visitor"])]
    assert any(shared) == (group is None)
    with pytest.raises(ValueError, match="'day' must be.*no blanks"):
        run(table.assign(day=table["day"].shift()), SPLIT, "TIME = 'day'")


def test_three_years_are_enough_to_test_on_the_last(run):
    table = noise(150).assign(year=np.arange(150) % 3 + 2020)
    names = run(table, WHOLE, "TIME = 'year'")
    years = [(set(fit), set(held)) for fit, held in sides(names, table["year"])]
    assert years == [({2020, 2021}, {2022}), ({2020}, {2021})]


def test_a_column_that_recodes_three_classes_is_named(run):
    table = noise(150).assign(y=np.arange(150) % 3)
    table["code"] = table["y"].map({0: "k", 1: "x", 2: "b"})
    table["patient"] = 50_000 * table["y"] + 97 * table.index
    names = run(table, TESTED)
    assert names["giveaways"] == ["code", "patient"]
    assert "gives the label away" in names["verdict"]


def test_the_effects_of_text_columns_add_up_to_the_score_of_stumps(run):
    random = np.random.default_rng(0)
    table = pd.DataFrame(random.choice(list("abcd"), (200, 2)), columns=list("pq"))
    yes = (table["p"] == "a") | (table["q"] == "b")
    table["y"] = [f"Quercus species number {i} (Linnaeus)" for i in yes]
    with pytest.raises(ValueError, match="EQUAL_ROWS_ARE_COPIES = False"):
        run(table, SPLIT)
    names = run(table, WHOLE, "EQUAL_ROWS_ARE_COPIES = False")
    X, effects = names["X"], names["effects"]
    terms = [
        X[n].map(g.iloc[:, 1].groupby(level=0).first()) for n, g in effects.items()
    ]
    assert "stumps" in names["winner"]
    assert np.ptp(names["raw"].decision_function(X) - sum(terms)) < 1e-6
    assert not names["miss"].any()
    assert len(set(names["names"])) == 2


def test_a_rare_class_is_ranked_even_if_it_is_never_predicted(run):
    random = np.random.default_rng(0)
    table = pd.DataFrame(random.normal(size=(6000, 2)), columns=["signal", "noise"])
    table["y"] = (random.logistic(size=6000) < 1.5 * table["signal"] - 5.5).astype(int)
    names = run(table, WHOLE)
    scores = names["raw"].decision_function(names["X_test"])
    assert names["ranking"] == pytest.approx(1 - roc_auc_score(names["y_test"], scores))
    # A constant scores 0.5, and 15 rare rows give an sd of 0.07.
    assert names["ranking"] < 0.3
    assert names["used"][0] == "signal"


def test_the_penguins_show_what_the_prose_says(run):
    names = run(pd.read_csv(datasets.PENGUINS_CSV), WHOLE, "LABEL, ROUNDS = 'sex', 200")
    for column in "body_mass_g", "bill_depth_mm":
        effect = names["effects"][column]["male"]
        assert effect.iloc[0] < 0 < effect.iloc[-1]
