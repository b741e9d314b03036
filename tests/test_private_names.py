import re

from tests.support.process import CHECKOUT


def test_the_private_attributes_that_ruff_cannot_see_are_used_in_one_module():
    """discord.py's `client.http` and Pillow's `image.im` have no underscore."""
    sources = [path for package in ("bot", "render") for path in (CHECKOUT / package).rglob("*.py")]
    users = [path.name for path in sources if re.search(r"\w\.(http|im)\b", path.read_text("utf-8"))]
    assert users == ["undocumented.py"]
