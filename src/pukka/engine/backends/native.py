"""The kernel as machine code: Numba compiles it, and a folder caches the result."""

import hashlib
import os
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import numba
import platformdirs
from numba.extending import intrinsic, register_jitable

F = TypeVar("F", bound=Callable[..., Any])

_njit: Any = numba.njit
_jitable: Any = register_jitable  # unlike njit, it does not compile again for each literal argument
_config: Any = numba.config
_OPTIONS = {"error_model": "numpy", "no_cfunc_wrapper": True}


def _cache_folder() -> Path:
    """Numba notices a change to a function's own file only, so key the folder on them all."""
    digest = hashlib.sha256(f"{numba.__version__} {_config.BOUNDSCHECK}".encode())
    here = Path(__file__)
    for source in [here, *sorted(here.parent.with_name("kernel").rglob("*.py"))]:
        digest.update(source.read_bytes())
    root = Path(os.environ.get("PUKKA_CACHE") or platformdirs.user_cache_dir("pukka"))
    folder = root / f"kernel-{digest.hexdigest()[:16]}"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        return Path(tempfile.mkdtemp(prefix="pukka-kernel-"))
    return folder


CACHE = _cache_folder()


def instruction(function: Callable[..., Any]) -> Callable[..., Any]:
    """Define a function by the LLVM code that it emits. Callers leave out the first argument."""
    return intrinsic(function)


def inner(function: F) -> F:
    """Compile a function for compiled callers. It neither allocates nor counts references."""
    compiled: F = _jitable(_nrt=False, **_OPTIONS)(function)
    return compiled


def inlined(function: F) -> F:
    """As `inner`, for a function that runs so often that calling it would cost much."""
    compiled: F = _jitable(_nrt=False, forceinline=True, **_OPTIONS)(function)
    return compiled


def entry(function: F) -> F:
    """Compile a function that Python calls. It is cached on disk and releases the GIL."""
    theirs, _config.CACHE_DIR = _config.CACHE_DIR, str(CACHE)
    try:
        compiled: F = _njit(cache=True, nogil=True, **_OPTIONS)(function)
    finally:
        _config.CACHE_DIR = theirs
    return compiled
