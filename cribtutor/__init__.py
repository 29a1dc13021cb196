"""Cribtutor teaches six-card cribbage.

The commands and file formats are its public interface. The modules of this package are internal.
"""

__version__ = "0.1.0"
