"""The pictures of Dungeon Crawl."""
