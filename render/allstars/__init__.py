"""The pictures of We Are All Stars."""
