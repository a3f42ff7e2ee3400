import os

from hypothesis import HealthCheck, settings

# EXAMPLES=5000 runs the property tests at length.
EXAMPLES = int(os.environ.get("EXAMPLES", 120))
settings.register_profile(
    "seeded",
    max_examples=EXAMPLES,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
os.environ.pop("WORDCHAINS_WORDS", None)
