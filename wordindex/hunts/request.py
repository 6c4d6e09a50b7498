"""The options of a search that splits into parts."""

from os import PathLike
from typing import Annotated

from wordindex.query.fields import Option
from wordindex.query.request import Paged, Reporting, Scoped


class HuntRequest(Scoped, Paged, Reporting):
    jobs: Annotated[int | None, Option("Threads to search with (default: all cores).", minimum=1, local=True)] = None
    checkpoint: str | PathLike[str] | None = None
    scheduler: str | None = None

    @property
    def is_hunt(self) -> bool:
        """Whether the search is expected to be a very long one."""
        return self.checkpoint is not None or self.scheduler is not None
