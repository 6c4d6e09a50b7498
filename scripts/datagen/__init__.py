"""The parts of scripts/make-data."""

from pathlib import Path

DATA = Path(__file__).parents[2] / "data"


def lines(name: str) -> list[str]:
    """The lines of one of the model-labelled files in data/, less comments."""
    return [line for line in (DATA / name).read_text("utf-8").splitlines() if line and line[0] != "#"]
