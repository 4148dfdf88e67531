"""The learned weights: one file for each preset, each row as bytes with its own scale."""

from functools import lru_cache
from pathlib import Path

import numpy as np

from pukka.engine.encoding import encode_rules
from pukka.engine.kernel.lanes import WIDTH
from pukka.engine.kernel.records import Array, blank
from pukka.engine.kernel.value import ROWS
from pukka.rules.options import Rules
from pukka.rules.presets import PRESETS

FOLDER = Path(__file__).with_name("weights")

# House rules borrow the nearest preset's weights. These tell how near, the most telling first.
_SHAPING = (
    *("calls", "single_take", "high_ace", "hand_size", "throw_last_resort", "multiple_builds"),
    *("raising", "players", "card_points", "most_cards_points", "sweep_points", "piles_in_sums"),
    *("max_piles", "face_takes_one", "raise_own", "last_builder_owns"),
    *("first_sweep_points", "last_sweep_points"),
)


@lru_cache(maxsize=64)
def weights_for(rules: Rules) -> tuple[Array, bool]:
    """The nearest weights, and whether they were learned under just these rules."""
    trained = [preset for preset in PRESETS.values() if _file(preset).exists()]
    nearest = min(trained, key=lambda it: [getattr(it, n) != getattr(rules, n) for n in _SHAPING])
    return load(_file(nearest)), bool(encode_rules(rules) == encode_rules(nearest))


def _file(preset: Rules) -> Path:
    return FOLDER / f"{preset.name}.npz"


def matrix(values: Array | float = 0.0) -> Array:
    """A matrix of the networks' shape, laid out as the kernel likes it."""
    weights = blank(np.dtype(np.float32), ROWS * WIDTH).reshape(ROWS, WIDTH)
    weights[:] = values
    return weights


@lru_cache(maxsize=16)
def load(path: Path) -> Array:
    with np.load(path) as stored:
        return matrix(stored["steps"] * stored["scales"])


def save(path: Path, weights: Array) -> None:
    scales = np.abs(weights).max(axis=1, keepdims=True) / 127
    steps = np.round(weights / np.maximum(scales, 1e-12)).astype(np.int8)
    np.savez_compressed(path, steps=steps, scales=scales)
