"""Weights in training: the optimiser's state, which is also the checkpoint."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from zipfile import BadZipFile

import numpy as np

from pukka.engine import networks
from pukka.engine.kernel.jit import entry
from pukka.engine.kernel.lanes import WIDTH
from pukka.engine.kernel.network import FEATURES
from pukka.engine.kernel.records import Array
from pukka.rules.errors import PukkaError

BATCH = 32  # deals for each step
WARM_UP = 100  # steps
DECAY = 0.02
MATRICES = ("weights", "mean", "square")
INDEX = len(networks.LAYOUTS)  # the rows before these say where the networks lie


@dataclass
class Learner:
    """Weights, with the running means of AdamW."""

    weights: Array
    mean: Array
    square: Array
    deals: int = 0
    steps: int = 0
    error: float = 0.0  # the value's root mean squared error in the last round, in points

    @staticmethod
    def starting(weights: Array) -> "Learner":
        return Learner(weights, np.zeros_like(weights), np.zeros_like(weights))

    def copy(self) -> "Learner":
        return replace(self, **{name: networks.aligned(getattr(self, name)) for name in MATRICES})

    def step(self, slopes: Array, rate: float) -> None:
        """Follow a batch's slopes, and clear them."""
        self.deals, self.steps = self.deals + BATCH, self.steps + 1
        rate *= min(self.steps / WARM_UP, 1) * (1 - 0.99**self.steps) ** 0.5
        matrices = self.weights, self.mean, self.square, slopes
        weights, mean, square, slopes = (matrix[INDEX:].reshape(-1) for matrix in matrices)
        _adam(weights, mean, square, slopes, np.float32(rate))

    def joined(self, copies: Sequence["Learner"]) -> "Learner":
        """The average of copies of this learner that have each gone their own way."""
        weights, mean, square = (
            np.mean([getattr(each, name) for each in copies], axis=0) for name in MATRICES
        )
        weights[:INDEX] = self.weights[:INDEX]
        deals = self.deals + sum(each.deals - self.deals for each in copies)
        return Learner(weights, mean, square, deals, copies[0].steps, copies[0].error)

    def learned(self) -> Array:
        """The weights without the rows that never had a slope, which are still noise."""
        used = self.square.max(axis=1, keepdims=True) > 1e-15
        used[:INDEX] = True
        return self.weights * used

    def save(self, path: Path) -> None:
        partial, layout = path.with_suffix(".part.npz"), networks.unpack(self.weights)
        np.savez(partial, layout=networks.layout_hash(layout), **vars(self))
        partial.replace(path)

    @staticmethod
    def load(path: Path) -> "Learner":
        try:
            with np.load(path) as stored:
                weights, mean, square = (stored[name] for name in MATRICES)
                if stored["layout"] == networks.layout_hash(networks.unpack(weights)):
                    progress = int(stored["deals"]), int(stored["steps"]), float(stored["error"])
                    return Learner(weights, mean, square, *progress)
        except (BadZipFile, EOFError, KeyError, ValueError):
            pass
        raise PukkaError(f"{path} is no checkpoint of this version. Move it away.")


@entry
def _adam(weights: Array, mean: Array, square: Array, slopes: Array, rate: np.float32) -> None:
    tiny = np.float32(1e-20)  # keeps idle means out of the subnormal numbers, which are slow
    for index in range(len(weights)):
        slope, slopes[index] = slopes[index], 0
        mean[index] += np.float32(0.1) * (slope - mean[index]) + tiny
        square[index] += np.float32(0.01) * (slope * slope - square[index]) + tiny
        change = mean[index] / (np.sqrt(square[index]) + np.float32(1e-3))
        weights[index] -= rate * (change + np.float32(DECAY) * weights[index])


def widened(old: Sequence[Array], widths: Sequence[int], seed: int) -> Array:
    """The networks with every feature, and at least these widths. What is new starts faint."""
    noise, grown = np.random.default_rng(seed).normal, []
    for network, layout, width in zip(old, networks.LAYOUTS, widths, strict=True):
        blocks, rows, _ = network.shape
        new = noise(0, 0.07, (max(-(-width // WIDTH), blocks), FEATURES + layout.end, WIDTH))
        if blocks:
            new[:, :FEATURES] *= 0.05
            new[:blocks] *= 0.3
            new[:blocks, :rows] = network
        grown.append(new)
    return networks.pack(grown)
