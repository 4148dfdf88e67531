"""The learned weights: their files, and the one matrix in which the kernel reads them."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from zipfile import BadZipFile
from zlib import error as ZlibError

import numpy as np

from pukka.engine.encoding import encode_rules
from pukka.engine.kernel.lanes import WIDTH
from pukka.engine.kernel.network import FEATURES
from pukka.engine.kernel.policy import POLICY_LAYOUT
from pukka.engine.kernel.reader import READER_LAYOUT
from pukka.engine.kernel.records import MAX_BLOCKS, Array, blank
from pukka.engine.kernel.value import VALUE_LAYOUT
from pukka.rules.errors import PukkaError
from pukka.rules.options import Rules
from pukka.rules.presets import PRESETS, rules_for

Folders = tuple[Path, ...]  # of two files with one name, the earlier folder's counts

# `strong` must play as it always has, so its files never change. `expert` has them where it has
# no better.
STRONG: Folders = (Path(__file__).with_name("weights") / "strong",)
EXPERT: Folders = (STRONG[0].parent, *STRONG)

LAYOUTS = POLICY_LAYOUT, VALUE_LAYOUT, READER_LAYOUT  # in the kernel's order of the networks

# The rules that can have a file: the presets, and the house rule that many first games choose.
TRAINABLE = {**PRESETS, "seep-free-throws": rules_for("seep", throw_last_resort=False)}

# Other rules borrow the nearest file. These tell how near, the most telling first.
_SHAPING = (
    *("calls", "single_take", "high_ace", "hand_size", "throw_last_resort", "multiple_builds"),
    *("raising", "players", "card_points", "most_cards_points", "sweep_points", "piles_in_sums"),
    *("max_piles", "face_takes_one", "raise_own", "last_builder_owns"),
    *("first_sweep_points", "last_sweep_points"),
)


@lru_cache(maxsize=64)
def weights_for(rules: Rules, folders: Folders = EXPERT) -> tuple[Array, bool]:
    """The nearest weights, and whether they were learned under just these rules."""
    paths = {name: folder / f"{name}.npz" for folder in folders[::-1] for name in _names(folder)}

    def differences(name: str) -> list[bool]:
        return [getattr(TRAINABLE[name], each) != getattr(rules, each) for each in _SHAPING]

    nearest = min(filter(paths.__contains__, TRAINABLE), key=differences)
    return load(paths[nearest]), bool(encode_rules(rules) == encode_rules(TRAINABLE[nearest]))


def trained(rules: Rules, folder: Path) -> Folders:
    """Someone's own weights. Raises PukkaError unless the folder has sound ones for this game."""
    if not any(TRAINABLE[name].name == rules.name for name in _names(folder) if name in TRAINABLE):
        raise PukkaError(
            f"There is no {rules.name}.npz in {folder}. `pukka train {rules.name}` writes one."
        )
    folders = (folder.resolve(),)
    weights_for(rules, folders)
    return folders


def _names(folder: Path) -> list[str]:
    return [path.stem for path in folder.glob("*.npz")]


def aligned(matrix: Array) -> Array:
    """A copy, laid out as the kernel likes it."""
    copy = blank(np.dtype(np.float32), matrix.size).reshape(-1, WIDTH)
    copy[:] = matrix
    return copy


def pack(networks: Sequence[Array]) -> Array:
    """One matrix of the three networks, each given by block, row and lane."""
    index, start = np.zeros((len(networks), WIDTH)), len(networks)
    for row, network in zip(index, networks, strict=True):
        blocks, rows, _ = network.shape
        row[:3] = start, blocks, rows
        start += blocks * rows
    return aligned(np.concatenate([index, *(each.reshape(-1, WIDTH) for each in networks)]))


def unpack(matrix: Array) -> list[Array]:
    """Views of the three networks."""
    index = matrix[: len(LAYOUTS), :3].astype(int)
    return [
        matrix[start : start + blocks * rows].reshape(blocks, rows, WIDTH)
        for start, blocks, rows in index
    ]


def layout_hash(networks: Sequence[Array]) -> str:
    """What the networks' rows mean to this kernel. Raises KeyError if they mean nothing."""
    return " ".join(
        layout.hashes[network.shape[1] - FEATURES] if len(network) else "-"
        for layout, network in zip(LAYOUTS, networks, strict=True)
    )


def save(path: Path, matrix: Array) -> None:
    """Keep each row as bytes with a scale of its own."""
    networks = unpack(matrix)
    arrays = {"layout": np.array(layout_hash(networks))}
    for layout, network in zip(LAYOUTS, networks, strict=True):
        scales = np.abs(network).max(axis=2, keepdims=True) / 127
        arrays[layout.name] = np.round(network / np.maximum(scales, 1e-12)).astype(np.int8)
        arrays[f"{layout.name}_scales"] = scales
    np.savez_compressed(path, allow_pickle=False, **arrays)


@lru_cache(maxsize=16)
def load(path: Path) -> Array:
    """Shared between threads, so never write to it. The kernel checks no bounds, so this does."""
    try:
        with np.load(path) as stored:
            networks = [stored[each.name] * stored[f"{each.name}_scales"] for each in LAYOUTS]
            policy, value, reader = map(len, networks)
            sound = min(policy, value) > 0 and max(policy, value, reader) <= MAX_BLOCKS
            if sound and stored["layout"] == layout_hash(networks):
                return pack(networks)
    except OSError as error:
        raise PukkaError(f"Cannot read {path}: {error.strerror or error}.") from None
    except (BadZipFile, EOFError, IndexError, KeyError, TypeError, ValueError, ZlibError):
        pass
    raise PukkaError(f"{path} holds no weights for this release's networks. Train them again.")
