"""Importing this takes PySide's hook out of every later import.

The hook reads each module's source, to serve `from __feature__ import`, which is not used here.
That is a twentieth of the start.
"""

import builtins

import PySide6.QtCore  # noqa: F401

vars(builtins)["__import__"] = vars(builtins)["__orig_import__"]
