"""Figures, tables and listings for the book. Nothing here fits a model."""

from .curves import curve, margin_distribution
from .frames import Run
from .plane import key, points, shade, stump_line
from .published import Reproduction, compare, reproductions
from .slider import slider
from .stepper import stepper
from .style import (
    BOUND,
    INK,
    NEGATIVE,
    PALETTE,
    POSITIVE,
    STUMP,
    TEST,
    TRAIN,
    use_style,
)
from .text import source, table

__all__ = [
    "BOUND",
    "INK",
    "NEGATIVE",
    "PALETTE",
    "POSITIVE",
    "STUMP",
    "TEST",
    "TRAIN",
    "Reproduction",
    "Run",
    "compare",
    "curve",
    "key",
    "margin_distribution",
    "points",
    "reproductions",
    "shade",
    "slider",
    "source",
    "stepper",
    "stump_line",
    "table",
    "use_style",
]
