"""`pukka train`: better weights for the engine, by self-play."""

from pathlib import Path
from typing import Annotated

import typer

from pukka.cli.arena import SchedulerOption, WorkersOption
from pukka.cli.common import read_rules
from pukka.rules.errors import PukkaError, printable


def train(
    names: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[RULES]...", help="Presets, or seep-free-throws.", show_default="all"
        ),
    ] = None,
    out: Annotated[
        Path, typer.Option(metavar="DIR", help="Where weights and checkpoints go.")
    ] = Path("weights"),
    scale: Annotated[
        float, typer.Option(metavar="X", help="Play this many times the usual deals.")
    ] = 1,
    width: Annotated[
        int, typer.Option(metavar="N", min=64, max=640, help="Widen the policy to so many units.")
    ] = 128,
    start: Annotated[
        Path | None,
        typer.Option(
            "--from", metavar="FILE", help="Weights to begin with.", show_default="expert's"
        ),
    ] = None,
    fresh: Annotated[bool, typer.Option("--fresh", help="Begin with no weights at all.")] = False,
    seed: Annotated[int, typer.Option(metavar="N", min=0, max=2**32 - 1)] = 0,
    workers: WorkersOption = None,
    scheduler: SchedulerOption = None,
) -> None:
    """Teach the search's networks by self-play. The same command resumes a run."""
    from rich import progress
    from rich.console import Console

    from pukka.engine import networks
    from pukka.lab import training
    from pukka.lab.learner import BATCH
    from pukka.lab.workers import hire

    if not 0 < scale <= 1000:
        raise PukkaError(f"--scale must be above 0 and at most 1,000, not {scale}.")
    if start and fresh:
        raise PukkaError("Give --from or --fresh, not both.")
    deals = max(round(training.DEALS * scale / BATCH), 1) * BATCH
    courses = [
        training.Course(
            name if name in networks.TRAINABLE else read_rules(name, None).name,
            *(deals, width, start, fresh, seed),
        )
        for name in names or networks.TRAINABLE
    ]
    console = Console(stderr=True)
    columns = "{task.description}", progress.BarColumn(), progress.MofNCompleteColumn(), "deals"
    with (
        hire(workers, scheduler) as team,
        progress.Progress(
            *columns,
            progress.TimeRemainingColumn(),
            console=console,
            speed_estimate_period=120,
            disable=not console.is_terminal,
        ) as bar,
    ):
        for course in courses:
            task = bar.add_task(course.name, total=deals)
            for learner in training.train(course, out, team):
                bar.update(task, completed=learner.deals)
            lead = training.policy_lead(course, out)
            bar.console.print(
                f"{course.name}: {learner.deals:,} deals, value error {learner.error:.2f} points. "
                f"Its policy against expert's, with no search: {lead.value:+.2f} ± {lead.ci95:.2f}",
                highlight=False,
            )
    typer.echo(printable(f"The weights are in {out}."))
