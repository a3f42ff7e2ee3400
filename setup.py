"""Compile the kernel if this machine can. If it cannot, the same source runs interpreted.

WORDCHAINS_BUILD=required makes a failure to compile an error; `checked` adds bounds checks too.
"""

import os
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

MODE = os.environ.get("WORDCHAINS_BUILD", "optional")
KERNEL = "wordchains.search.kernel"
# Cython's own support code, compiled once and not into every module.
RUNTIME = f"{KERNEL}._wordchains_cython"
DIRECTIVES = {
    "language_level": 3,
    "annotation_typing": False,  # Annotations are for mypy. The .pxd files speak to Cython.
    "auto_pickle": False,
    "binding": False,
    "boundscheck": MODE == "checked",
    "initializedcheck": MODE == "checked",
    "wraparound": False,
    "cdivision": True,
}


class BuildKernel(build_ext):
    def build_extensions(self) -> None:
        self.translate()
        self.parallel = True
        super().build_extensions()
        built = [Path(self.get_ext_fullpath(module.name)) for module in self.extensions]
        if not all(file.exists() for file in built):  # Half a kernel would not import.
            for file in built:
                file.unlink(missing_ok=True)

    def translate(self) -> None:
        """Python to C. Done here, since an installer runs this file three times and builds once."""
        from Cython.Build import cythonize

        in_c = cythonize(
            self.extensions,
            build_dir="build/cython",
            force=True,
            shared_utility_qualified_name=RUNTIME,
            compiler_directives=DIRECTIVES,
        )
        sources = {module.name: module.sources for module in in_c}
        for module in self.extensions:
            module.sources = sources[module.name]
            if self.compiler.compiler_type == "unix":
                # Some Pythons build at -O2, which does not vectorise the bit lanes.
                module.extra_compile_args = ["-O1" if module.name == RUNTIME else "-O3", "-g0"]


modules = {RUNTIME: []} | {
    f"{KERNEL}.{types.stem}": [types.with_suffix(".py").as_posix()]
    for types in sorted(Path("src", *KERNEL.split(".")).glob("*.pxd"))
}
setup(
    ext_modules=[Extension(*module, optional=MODE == "optional") for module in modules.items()],
    cmdclass={"build_ext": BuildKernel},
)
