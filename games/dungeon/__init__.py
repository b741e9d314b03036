"""Dungeon Crawl, a piecepack game by James Kyle and Paul Shope."""
