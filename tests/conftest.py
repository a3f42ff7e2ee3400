"""Seeded property tests, and the two tiers.

A test is in the quick tier unless it is marked `slow`. A plain run is the quick tier, and --slow is
the other. A run that names tests, by a path, -k or -m, has them whatever their tier.
"""

import datetime
import gc
import os
import time

import pytest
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

WHOLLY_SLOW = "pytestmark = pytest.mark.slow"


@pytest.fixture(autouse=True)
def clear_of_midnight():
    """Wait out a day's last minute, so that a test and the product agree on today's date."""
    now = datetime.datetime.now()
    if (now.hour, now.minute) == (23, 59):
        time.sleep(61 - now.second)


def pytest_make_parametrize_id(val, argname):
    """Bytes stay out of ids. An archive holds its time, and all workers must see the same ids."""
    return argname if isinstance(val, bytes) else None


def pytest_collection_finish():
    """As the command does. Sweeping all that pytest holds again and again slows the searches."""
    gc.freeze()
    gc.set_threshold(50_000)


def pytest_addoption(parser):
    parser.addoption("--slow", action="store_true", help="Run the slow tier, and not the quick.")


def is_quick_run(config):
    names_tests = config.option.file_or_dir or config.option.keyword or config.option.markexpr
    return not (names_tests or config.option.slow)


def pytest_ignore_collect(collection_path, config):
    """The quick tier must not import a file of slow tests, whose packages it does not install."""
    is_test_file = collection_path.match("test_*.py")
    if is_test_file and is_quick_run(config):
        return WHOLLY_SLOW in collection_path.read_text("utf-8").splitlines() or None
    return None


def pytest_collection_modifyitems(config, items):
    if not (config.option.slow or is_quick_run(config)):
        return
    kept, others = [], []
    for item in items:
        is_slow = item.get_closest_marker("slow") is not None
        (kept if is_slow == config.option.slow else others).append(item)
    items[:] = kept
    config.hook.pytest_deselected(items=others)
