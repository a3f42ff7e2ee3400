"""Opens the Print view with something in its storage, at the cost of one load of the page."""

import json


def open_print(page, site, storage):
    """`storage` is the text to store, or its keys."""
    text = storage if isinstance(storage, str) else json.dumps({"version": 1} | storage)
    page.goto(site + "static/icon.svg")
    page.evaluate("text => localStorage.setItem('wordchains', text)", text)
    page.goto(site + "#/print")
