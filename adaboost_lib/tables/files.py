"""From a CSV file to a table of text."""

import csv
import re
from io import StringIO
from pathlib import Path

import pandas as pd

from .options import DEFAULTS, Options

SEPARATORS = ",;\t|"
LAYOUT_ADVICE = (
    "Set skiprows= to the number of title lines above the header, skipfooter= for "
    'notes below, or the separator, as in sep=";". Otherwise check the quotes.'
)


def read_table(path: str | Path, options: Options = DEFAULTS) -> pd.DataFrame:
    """Return the CSV file at `path` as a DataFrame of text, indexed by line number.

    Empty rows and repeated headers are dropped.
    """
    if Path(path).suffix.lower() in (".xlsx", ".xlsm", ".xls", ".ods"):
        raise ValueError("This is a spreadsheet workbook. Save the sheet as CSV UTF-8.")
    try:
        text = Path(path).expanduser().read_text(options.encoding).rstrip("\n")
    except UnicodeError:
        advice = 'Save it as CSV UTF-8, or set encoding="cp1252", "utf-16" or the like.'
        raise ValueError(f"The file is not {options.encoding} text. {advice}") from None
    lines = list(enumerate(text.split("\n")))[options.skiprows :]
    top, header = next((x for x in lines if x[1].strip(SEPARATORS + ' "')), (0, ""))
    found = options.sep or [s for s in SEPARATORS if s in re.sub('".*?"', "", header)]
    if isinstance(found, list) and len(found) != 1:
        problem = f"has the separators {found}" if found else "is empty or one column"
        raise ValueError(f"The header {header[:40]!r} {problem}. {LAYOUT_ADVICE}")
    try:
        table = pd.read_csv(
            StringIO(text),
            sep=options.sep or found[0],
            skiprows=top,
            skipfooter=options.skipfooter,
            header=None,
            dtype=str,
            keep_default_na=False,
            skip_blank_lines=False,
            skipinitialspace=True,
            engine="python",  # the one that tells a short row from blank cells
        )
    except (pd.errors.ParserError, csv.Error) as error:
        raise ValueError(f"{error}, under {header[:40]!r}. {LAYOUT_ADVICE}") from None
    table.index = pd.Index(table.index + top + 1, name="line")
    return under_header(table.apply(lambda cells: cells.str.strip()))


def under_header(table: pd.DataFrame) -> pd.DataFrame:
    """Name the columns from the first row, and check that the other rows fit them."""
    filled = table.fillna("") != ""
    table = table.loc[filled.any(axis=1), filled.any()]
    if len(table) < 2:
        raise ValueError(f"There are no rows under the header. {LAYOUT_ADVICE}")
    header = table.iloc[0]
    rows = table[(table != header).any(axis=1)]
    if (short := rows.isna().any(axis=1)).any():
        raise ValueError(f"Line {short.idxmax()} has too few cells. {LAYOUT_ADVICE}")
    names = [" ".join(name.split()) or f"column {j + 1}" for j, name in header.items()]
    if twice := [name for name in names if names.count(name) > 1]:
        raise ValueError(f"Two columns are {twice[0]!r}: rename one, or set skiprows=.")
    return rows.set_axis(names, axis=1)
