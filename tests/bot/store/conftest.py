import pytest


@pytest.fixture
def quick_sqlite():
    """The store's own tests keep aiosqlite's thread."""
