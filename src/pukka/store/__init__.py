"""The club's storage in SQLite or PostgreSQL."""
