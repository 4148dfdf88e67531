"""Carrying a person's games, Best and progress to another device or server, as one file."""
