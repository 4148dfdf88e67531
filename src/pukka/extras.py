"""Optional extras, and what to say when one is missing."""

from importlib import import_module

from pukka.rules.errors import PukkaError


class MissingExtraError(PukkaError, ImportError):
    """A feature needs a package that is not installed."""


def require(module: str, *, extra: str) -> None:
    """Raise with the install command unless this top-level module can be imported."""
    try:
        import_module(module)
    except ImportError as error:  # absent, or unable to load, like psycopg without libpq
        raise MissingExtraError(
            f"This needs Pukka's {extra} extra. In Pukka's source folder, run: "
            f'pip install ".[{extra}]"'
        ) from error
