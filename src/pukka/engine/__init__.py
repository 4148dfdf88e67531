"""The fast path: a Numba kernel, and the search over hidden hands that runs on it.

Importing this module is instant. The kernel compiles on first use and is then cached on disk, in
the user's cache folder or the one that PUKKA_CACHE names.
"""

import os
import subprocess
import sys
import threading
from contextlib import suppress
from importlib import import_module

_preparing = threading.Lock()
_ready = threading.Event()
_broken = threading.Event()


def is_ready() -> bool:
    """Whether there is nothing to wait for: a search would start at once, or `is_broken`."""
    return _ready.is_set() or is_broken()


def is_broken() -> bool:
    """Whether the last attempt to prepare failed. A search tries again, and raises the cause."""
    return _broken.is_set()


def prepare() -> None:
    """Compile the kernel, or load it from the cache. Later calls cost nothing."""
    with _preparing:
        _load()


def prepare_in_background() -> None:
    """Start to prepare, and return at once. A search that comes too early waits its turn."""
    if not is_ready() and _preparing.acquire(blocking=False):
        threading.Thread(target=_compile_elsewhere, name="pukka-engine", daemon=True).start()


def _compile_elsewhere() -> None:
    # Compiling holds the GIL for long spells, so a child fills the cache. If it fails, `_load`
    # compiles here instead.
    try:
        with suppress(ImportError, OSError):
            import_module("pukka.engine.kernel.jit")  # settles the folder that the child fills
            command = [sys.executable, "-P", "-c", f"import {__name__} as e; e._compile_as_child()"]
            quiet = subprocess.DEVNULL
            with subprocess.Popen(
                command, stdin=subprocess.PIPE, stdout=quiet, stderr=quiet
            ) as child:
                child.wait()
        _load()
    finally:
        _preparing.release()


def _compile_as_child() -> None:
    def end_with_parent() -> None:
        os.read(0, 1)  # the pipe closes however the parent ends
        os._exit(1)

    threading.Thread(target=end_with_parent, daemon=True).start()
    prepare()


def _load() -> None:
    if _ready.is_set():
        return
    try:
        from pukka.engine.warm_up import warm_up

        warm_up()
    except Exception:
        _broken.set()
        raise
    _ready.set()
    _broken.clear()
