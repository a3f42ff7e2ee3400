"""The HTTP API and the page. `routes` has every request that can come from elsewhere.

The public routes are the requests of `api` as they stand. The page's views send those same
requests, and `solving`, `playing`, `printing` and `sounds` add what each view must draw. Their
scripts are in static/. The page speaks to people who know none of our terms: see `wording`.

Only `server`, `guard`, `lanes` and `openapi` need FastAPI. A published site runs the rest without
it.
"""
