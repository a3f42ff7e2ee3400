"""The page as a folder for any static host. This same package answers it, in the browser.

`runtime` finds Pyodide, and `packages` our own code and data. `compiler` learns which modules the
page uses, and compiles them. `prepared` works out what Play needs before Python has started.
`publication` says what the folder holds, and `folder` writes it. `lists` writes a site's own lists,
and reads them again. `on_demand`, `responder` and browser/ run on the visitor's device.
"""
