"""The release. An index records it, so that `build` knows when it would now make something else."""

__version__ = "0.3.0"
