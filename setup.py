"""Compile the kernel if this machine can. If it cannot, the same source runs interpreted.

WORDCHAINS_BUILD=required makes a failure to compile an error; `checked` adds bounds checks too.
"""

import os
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

MODE = os.environ.get("WORDCHAINS_BUILD", "optional")


class BuildKernel(build_ext):
    def run(self) -> None:
        self.parallel = True
        super().run()

    def build_extension(self, ext: Extension) -> None:
        if self.compiler.compiler_type == "unix":
            # Some Pythons build at -O2, which does not vectorise the bit lanes.
            ext.extra_compile_args = ["-O3", "-g0"]
        super().build_extension(ext)


kernel = cythonize(
    [
        Extension(f"wordchains.search.kernel.{types.stem}", [types.with_suffix(".py").as_posix()])
        for types in sorted(Path("src/wordchains/search/kernel").glob("*.pxd"))
    ],
    build_dir="build/cython",
    force=True,
    compiler_directives={
        "language_level": 3,
        "annotation_typing": False,  # Annotations are for mypy. The .pxd files speak to Cython.
        "auto_pickle": False,
        "boundscheck": MODE == "checked",
        "initializedcheck": MODE == "checked",
        "wraparound": False,
        "cdivision": True,
    },
)
for module in kernel:
    module.optional = MODE == "optional"

setup(ext_modules=kernel, cmdclass={"build_ext": BuildKernel})
