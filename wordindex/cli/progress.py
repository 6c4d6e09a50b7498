"""Progress on standard error: a bar on a terminal, an occasional line in a log."""

import sys
from time import monotonic
from typing import TYPE_CHECKING, Self

if TYPE_CHECKING:
    from rich.progress import Progress

_SECONDS_BETWEEN_LINES, _SECONDS_BETWEEN_FRAMES = 10, 0.1


class ProgressBar:
    """Appears only once the work has taken `patience` seconds, so that a quick answer comes alone."""

    def __init__(self, patience: float = 0.7) -> None:
        self._due = monotonic() + (patience if sys.stderr.isatty() else _SECONDS_BETWEEN_LINES)
        self._bar: Progress | None = None
        self._label = ""
        self._began = (0.0, 0)  # when the label was first seen, and how much was done then

    def __call__(self, label: str, done: int, total: int) -> None:
        now = monotonic()
        if label != self._label:
            self._label, self._began = label, (now, done)
        if now < self._due:
            return
        since, before = self._began
        seconds = round((now - since) * (total - done) / (done - before)) if done > before else None
        left = "" if seconds is None else f"about {seconds // 3600}:{seconds // 60 % 60:02}:{seconds % 60:02} left"
        if sys.stderr.isatty():
            bar = self._bar or self._open()
            bar.update(bar.task_ids[0], description=label, completed=done, total=total or None, left=left)
            bar.refresh()
            self._due = now + _SECONDS_BETWEEN_FRAMES
        elif total:
            print(f"{label}: {done / total:.0%} {left}".strip(), file=sys.stderr)
            self._due = now + _SECONDS_BETWEEN_LINES

    def _open(self) -> "Progress":
        from rich import progress
        from rich.console import Console

        self._bar = progress.Progress(
            "{task.description}",
            progress.BarColumn(),
            progress.TaskProgressColumn(),
            "{task.fields[left]}",
            console=Console(stderr=True),
            transient=True,
            auto_refresh=False,  # which takes a thread, and a build with one cannot fork
            redirect_stdout=sys.stdout.isatty(),  # results on the same screen scroll above the bar
        )
        self._bar.add_task("", total=None, left="")
        self._bar.start()
        return self._bar

    def close(self) -> None:
        if self._bar:
            self._bar.stop()
            self._bar = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
