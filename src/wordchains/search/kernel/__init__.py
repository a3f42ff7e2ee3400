"""The hot loops, in plain Python that Cython compiles through the .pxd file beside each module.

Nothing here checks its input, and compiled code checks no bounds: callers pass valid numbers.
"""

from wordchains.search.kernel import groups

COMPILED = not groups.__file__.endswith(".py")
