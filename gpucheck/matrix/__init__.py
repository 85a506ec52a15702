"""What gpucheck knows: the compatibility matrix and the GPU catalogue."""

from gpucheck.matrix.catalogue import Catalogue, load_catalogue
from gpucheck.matrix.compat import Matrix, load_matrix

__all__ = ["Catalogue", "Matrix", "load_catalogue", "load_matrix"]
