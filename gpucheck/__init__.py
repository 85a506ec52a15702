"""Which PyTorch and TensorFlow builds run on a machine's GPUs."""

__version__ = "0.1.0"

# Of the JSON output, and so of saved scans.
SCHEMA_VERSION = 1
