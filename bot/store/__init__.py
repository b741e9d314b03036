"""All the SQL, on aiosqlite."""
