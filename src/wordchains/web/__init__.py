"""The HTTP API and the page. Each route parses, calls the library, and returns."""
