"""The target Python, and what is installed in it."""
