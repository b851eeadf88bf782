"""PrimeLab: three ways to see what a prime is."""

from .lab import PrimeLab

__all__ = ["PrimeLab"]
