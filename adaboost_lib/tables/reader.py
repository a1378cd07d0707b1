"""Deciding what each column holds, and reading new rows in the same way."""

import re
from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any, Self
from warnings import warn

import numpy as np
import pandas as pd
from sklearn.base import BaseEstimator, TransformerMixin

from . import cells, dates
from .options import DEFAULTS, Options

ID_NAME = r"(?i:(^|[\W_])(id|key|nr\.?|no\.?)$|^id[\W_]|^(#|index|row)$)|[a-z]I[dD]$"
WITH_UNIT = rf"(\w*\$ ?|[^\W\d]{{2,3}} |\W{{0,3}}){cells.DIGITS}\s?[^\d\s]*[23]?"


class CellReader(TransformerMixin, BaseEstimator):
    """Turn columns of text into numbers, dates (days since 1970) and categories.

    Fitting sees no label. It records each column's kind in ``kinds_``, and its decimal
    mark in ``decimal_``. A blank becomes NaN, or the category ``"(blank)"``. New rows
    may reorder the columns or bring others; a warning counts their unseen categories.
    """

    def __init__(self, options: Options = DEFAULTS) -> None:
        self.options = options

    def fit(self, X: pd.DataFrame, y: object = None) -> Self:
        """Decide what kind of thing each column holds, and how it is spelt."""
        self.kinds_ = dict.fromkeys(X, "") | by_column(X, self.options.kinds)
        self.spellings_, self.day_first_, self.decimal_ = {}, {}, {}
        blanks = pd.Series(self.options.na_values, dtype=str).str.replace(",", ".")
        self.blank_numbers_ = list(cells.numbers(blanks, ".").dropna())
        for name in X:
            text = self._text(X, name)
            kind = self.kinds_[name] = self.kinds_[name] or guess_kind(text, len(X))
            if kind == "text":
                self.spellings_[name] = list(text.value_counts().index)
            elif kind == "date":
                self.day_first_[name] = dates.day_comes_first(text)
            elif kind == "number":
                self.decimal_[name] = self.options.decimal or cells.decimal_mark(text)
        if all(kind.startswith("ignore") for kind in self.kinds_.values()):
            raise ValueError(f"No column is left: {self.kinds_}. Set kinds= for one.")
        return self

    def transform(self, X: pd.DataFrame) -> pd.DataFrame:
        """Return the columns in use, or an error that names a cell it cannot read."""
        names = [n for n, kind in self.kinds_.items() if not kind.startswith("ignore")]
        rows = X if X.index.is_unique else X.reset_index(drop=True)
        return pd.DataFrame({n: self._read(rows, n) for n in names}).set_axis(X.index)

    def __setstate__(self, state: dict[str, Any]) -> None:
        if state.pop("units_", None) is not None:  # 0.1.0: keep reading as it did
            state["decimal_"] = dict.fromkeys(state["kinds_"], state["decimal_"])
            state["options"] = replace(state["options"], last_year=2068)
            state["blank_numbers_"] = []
        super().__setstate__(state)

    def _text(self, X: pd.DataFrame, name: str) -> pd.Series:
        text = cells.filled(X, name, self.options).rename(name)
        unit = by_column(self.kinds_, self.options.units).get(name)
        return text.str.replace(unit, "", n=1).str.strip() if unit else text

    def _read(self, X: pd.DataFrame, name: str) -> pd.Series:
        kind, text, options = self.kinds_[name], self._text(X, name), self.options
        if kind == "text":
            text = cells.categories(text, self.spellings_[name], options.match_case)
            if len(new := text[~text.isin(self.spellings_[name])]):
                count = f"{name!r}: {len(new)} of {len(X)} values were never seen"
                warn(f"{count} in training, such as {new.iloc[0]!r}.", stacklevel=1)
            return text.reindex(X.index, fill_value="(blank)")
        text = cells.without_stand_ins(text)
        if kind == "number":
            parsed = pd.api.types.is_numeric_dtype(X[cells.find(name, X)])
            known = "." if parsed else options.decimal or self.decimal_[name]
            mark = known or cells.decimal_mark(text) or "."
            values, like = cells.numbers(text, mark), f"a number with decimal={mark!r}"
        elif "%" in (form := by_column(self.kinds_, options.kinds).get(name, kind)):
            values, like = dates.days(text, form, options.last_year), f"like {form}"
        else:
            ordered = dates.year_first(text, self.day_first_[name])
            values, like = dates.days(ordered, "mixed", None), "a date"
        values = values.reindex(X.index).astype(float)
        if len(unread := text[~np.isfinite(values[text.index])]):
            other = f"Or mend it, or train with kinds={ {name: 'text'} } or 'ignore'."
            cells.refuse(unread, f"is not {like}. {self._advice(unread)} {other}")
        return values.mask(values.isin(self.blank_numbers_) & (kind == "number"))

    def _advice(self, unread: pd.Series) -> str:
        """Name the option that would mend these cells, keeping what it holds."""
        units, blanks = dict(self.options.units), self.options.na_values
        unit = unread.str.replace(cells.DIGITS, "", n=1, regex=True).str.strip("-+− ")
        unit = unit[unread.str.fullmatch(WITH_UNIT) & (unit != "")]
        if unread.name in by_column(self.kinds_, units) or unit.empty:
            return f"If blank, set na_values={[*(blanks or []), *unread.unique()[:5]]}."
        return f"If it has a unit, set units={units | {unread.name: unit.mode()[0]}}."


def by_column(names: Collection[str], option: Mapping[str, str]) -> dict[str, str]:
    return {cells.find(name, names): value for name, value in option.items()}


def guess_kind(text: pd.Series, n_rows: int) -> str:
    """Name a column's kind, with the reason if it is to be ignored."""
    if text.nunique() < 2 and len(text) in (0, n_rows):
        return "ignore (constant)"
    seldom_repeats = text.nunique() > max(n_rows / 2, 10)
    if seldom_repeats and is_id(text):
        return "ignore (id)"
    sample = cells.without_stand_ins(text[:: len(text) // 2000 + 1])
    if mostly(sample, sample.str.fullmatch(dates.DATE)):
        return "date"
    # Over 10 amounts are too many for categories, so reading will ask for their unit.
    with_unit = sample.str.fullmatch(WITH_UNIT) & (sample.nunique() > 10)
    if mostly(sample, cells.is_number(sample) | with_unit):
        return "number"
    return "ignore (text that seldom repeats)" if seldom_repeats else "text"


def mostly(text: pd.Series, matches: pd.Series) -> bool:
    """Whether most cells match, or most of the different values do."""
    return matches.mean() > 0.5 or text[matches].nunique() > text.nunique() / 2


def is_id(text: pd.Series) -> bool:
    """Whether a column is named as an id, or counts the rows."""
    text = text.str.removesuffix(".0")
    if re.search(ID_NAME, str(text.name)):
        return not text.str.contains(r"\d[.,]\d").any()
    if not (text.is_unique and text.str.isdecimal().all()):
        return False
    values = text.astype(float)
    if np.ptp(values) < 1.25 * len(values):  # allow for deleted rows
        return True
    if values.is_monotonic_increasing or values.is_monotonic_decreasing:
        advice = f"Set kinds={{{text.name!r}: 'ignore'}} if it is, or 'number' if not."
        cells.refuse(text, f"starts a sorted column that may be an id. {advice}")
    return False


def number_columns(X: pd.DataFrame) -> list[str]:
    """Return the names of the number and date columns that are not wholly blank."""
    return list(X.select_dtypes("number").dropna(axis=1, how="all"))
