"""`pukka backup` and `pukka restore`."""

from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

from pukka.cli.common import data_folder
from pukka.cli.serve import DatabaseOption, DataOption
from pukka.rules.errors import printable


def backup(
    file: Annotated[
        Path | None,
        typer.Argument(metavar="[FILE]", help="The copy to make, or a folder to make it in."),
    ] = None,
    data: DataOption = None,
    database: DatabaseOption = None,
) -> None:
    """Make a consistent copy of all games and profiles. The server may keep running."""
    from pukka.store.backup import back_up
    from pukka.store.engines import database_url

    file = file or Path()
    if file.is_dir():
        file /= f"pukka-{datetime.now():%Y-%m-%d-%H%M%S}.db"
    back_up(database_url(data or data_folder(), database), file)
    print(printable(f"Saved {file}. To put it back: pukka restore FILE"))


def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="What `pukka backup` wrote.")],
    data: DataOption = None,
) -> None:
    """Put a backup in the database's place, and keep the present database beside it."""
    from pukka.store import backup

    folder = data or data_folder()
    kept = folder / f"pukka-replaced-{datetime.now():%Y-%m-%d-%H%M%S-%f}.db"
    replaced = backup.restore(file, folder / "pukka.db", kept)
    print(printable(f"Restored {file}." + f" The database from before is {kept}." * replaced))
