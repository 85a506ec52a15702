"""The best builds for a machine, and how to install them. Pure."""
