"""A machine and a stack to findings. Pure functions, one module per concern."""
