"""Taking the label out of a table."""

import pandas as pd

from . import cells
from .options import DEFAULTS, Options

LEAST_ROWS, LEAST_IN_CLASS, MOST_CLASSES = 20, 5, 30


def split_label(
    table: pd.DataFrame, label: str, options: Options = DEFAULTS
) -> tuple[pd.DataFrame, pd.Series, pd.Series]:
    """Return the usable rows, their labels, and why each other line was set aside.

    `table` is from `read_table`, and `label` names one of its columns. Rows with no
    label and classes of under 5 rows are set aside. At least 20 rows must remain, in 2
    to 30 classes. Labels are text, each in its commonest spelling.
    """
    text = cells.filled(table, label, options)
    rows = table.drop(columns=text.name)
    stand_ins = cells.NO_VALUE if options.na_values is None else []
    for word in text[text.str.lower().isin(stand_ins)].unique():
        others = (rows[name] for name in rows if (rows[name] == word).any())
        among_numbers = any(cells.is_number(other).mean() > 0.5 for other in others)
        if not among_numbers or (text == word).mean() >= 0.05:
            advice = f"Set na_values=[] if it is, or na_values=[{word!r}] if a blank."
            cells.refuse(text[text == word], f"may be a class. {advice}")
        text = text[text != word]  # it is rare, and it also marks missing numbers
    labels = cells.categories(text, list(text.value_counts().index), options.match_case)
    labels = labels[~labels.map(cells.plain).isin(map(str, options.na_values or []))]
    used = labels[labels.map(labels.value_counts()) >= LEAST_IN_CLASS]
    require_classes(labels, used)
    reasons = pd.Series("no label", table.index, name="reason")
    reasons[labels.index] = f"class of under {LEAST_IN_CLASS} rows: " + labels
    return rows.loc[used.index], used, reasons.drop(used.index)


def require_classes(labels: pd.Series, used: pd.Series) -> None:
    """Refuse labels that are not a few classes with enough rows."""
    values, classes = labels.nunique(), used.nunique()
    enough = len(used) >= max(LEAST_ROWS, len(labels) / 2)
    fractions = values > 10 and labels.str.fullmatch(r"-?\d*[.,]\d+").mean() > 0.5
    if fractions or not (enough and 2 <= classes <= MOST_CLASSES):
        raise ValueError(
            f"The label {labels.name!r} has {values} different values in {len(labels)} "
            f"rows. We need 2 to {MOST_CLASSES} classes of {LEAST_IN_CLASS} rows or "
            f"more, holding at least {LEAST_ROWS} rows and most of the table. Merge "
            "classes or add rows. To predict a quantity, see chapter 12."
        )
