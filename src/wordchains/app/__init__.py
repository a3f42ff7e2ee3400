"""What every front end shares, on the standard library alone.

A command is a class of Options, which states each of them once, and a function of
`(asked, lists, progress)` whose result is plain data or has a `to_dict`. The command line and HTTP
build their flags, parameters and documents from those classes.
"""

from wordchains.search.kernel import COMPILED as COMPILED
