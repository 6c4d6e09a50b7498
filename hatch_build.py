"""Compiles each module that has a .pxd beside it, where there is a C compiler. Without one they run as Python.

Hatchling calls this as it builds a wheel. Run as a script, it recompiles what has changed in a checkout.
"""

import hashlib
import os
import platform
import re
import sys
import tempfile
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path
from typing import Any

from Cython.Build import cythonize
from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from setuptools import Distribution, Extension
from setuptools.errors import CCompilerError, ExecError, PlatformError

ROOT = Path(__file__).resolve().parent
NEVER_COMPILED = "native"  # its .pxd is its C form
DIRECTIVES = {
    "language_level": 3,
    "annotation_typing": False,  # annotations are for mypy; the C types are in the .pxd
    "infer_types": True,
    "boundscheck": False,
    "wraparound": False,
    "cdivision": True,
    "auto_pickle": False,
    "binding": False,
}


class Hook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            compile_in_place()
            return
        self._scratch = tempfile.TemporaryDirectory()
        for name, module in compiled(Path(self._scratch.name)).items():
            build_data["force_include"][str(module)] = name
            build_data.update(pure_python=False, infer_tag=True)


def compile_in_place() -> None:
    """A compiled module hides its source, so none may outlive a change to that."""
    suffix, stamp = EXTENSION_SUFFIXES[0], ROOT / "build" / "sources.sha256"
    files = [Path(__file__), *sources(), *sorted(ROOT.glob("wordindex/**/*.pxd"))]
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in files)).hexdigest()
    there = {path for ending in ("so", "pyd") for path in ROOT.glob(f"wordindex/**/*.{ending}")}
    if there == {path.with_suffix(suffix) for path in sources()} and stamp.exists() and stamp.read_text() == digest:
        return
    for stale in there:
        stale.unlink()
    for name, module in compiled(ROOT / "build").items():
        (ROOT / name).write_bytes(module.read_bytes())
        stamp.write_text(digest)


def sources() -> list[Path]:
    return sorted(path.with_suffix(".py") for path in ROOT.glob("wordindex/**/*.pxd") if path.stem != NEVER_COMPILED)


def compiled(scratch: Path) -> dict[str, Path]:
    """Each compiled module, by its place in the package. With a compiler that works, any failure is an error."""
    if fault := compiler_fault():
        print(f"wordindex: C cannot be compiled here ({fault}), so the engine will run as Python.", file=sys.stderr)
        return {}
    os.chdir(ROOT)
    paths = [path.relative_to(ROOT) for path in sources()]
    extensions = [extension(".".join(path.with_suffix("").parts), path) for path in paths]
    # Elsewhere Cython's worker processes would start by running the installer's main module again.
    processes = os.cpu_count() if sys.platform == "linux" and sys.version_info < (3, 14) else 0
    translated = cythonize(
        extensions, nthreads=processes, build_dir=scratch, compiler_directives=DIRECTIVES, quiet=True
    )
    return {path.relative_to(scratch / "lib").as_posix(): path for path in build(translated, scratch)}


def compiler_fault() -> str | None:
    """Why no extension at all can be built: no compiler, say, or no Python headers."""
    with tempfile.TemporaryDirectory() as folder:
        (source := Path(folder) / "probe.c").write_text("#include <Python.h>\nvoid *PyInit_probe(void) { return 0; }\n")
        try:
            build([extension("probe", source)], Path(folder))
        except (CCompilerError, ExecError, PlatformError, OSError) as error:
            return str(error)
    return None


def extension(name: str, source: Path) -> Extension:
    flags = [] if sys.platform == "win32" else ["-g0", "-O2", *re.findall(r"-O\w", os.environ.get("CFLAGS", ""))]
    # macOS needs no such flag, and its universal builds would give it to the compiler for ARM too, which refuses it.
    if flags and platform.machine() == "x86_64" and sys.platform != "darwin":
        flags.append("-mpopcnt")  # or counting bits is a library call; every such processor since 2008 has it
    return Extension(name, [str(source)], extra_compile_args=flags)


def build(extensions: list[Extension], scratch: Path) -> list[Path]:
    command = Distribution({"ext_modules": extensions}).get_command_obj("build_ext")
    command.build_lib, command.build_temp, command.parallel = str(scratch / "lib"), str(scratch / "objects"), True
    command.ensure_finalized()
    command.run()
    return [Path(name) for name in command.get_outputs()]


if __name__ == "__main__":
    compile_in_place()
