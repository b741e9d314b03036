"""The Discord bot. Nothing in this package is public API."""
