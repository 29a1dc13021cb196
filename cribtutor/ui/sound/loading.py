"""Keeps Qt quiet about devices and libraries that a computer lacks, which Settings explains."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import qInstallMessageHandler

_log = logging.getLogger(__name__)


@contextmanager
def quietly() -> Iterator[None]:
    before = qInstallMessageHandler(lambda _kind, _context, message: _log.debug(message))
    try:
        yield
    finally:
        qInstallMessageHandler(before)
