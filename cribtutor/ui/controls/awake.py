"""Keeps the display from sleeping, where the system allows it."""

import logging
import weakref
from threading import Event, Thread

_log = logging.getLogger(__name__)


class Awake:
    """A hold ends at the latest when this is dropped, or when the program ends."""

    def __init__(self) -> None:
        self._release: weakref.finalize[[], Awake] | None = None

    def hold(self, on: bool) -> None:
        if on and self._release is None:
            released = Event()
            self._release = weakref.finalize(self, released.set)
            # Asking the desktop can block, and wakepy must be left on the thread that entered it.
            Thread(target=_stay_awake, args=(released,), name="awake", daemon=True).start()
        elif not on and self._release is not None:
            self._release()
            self._release = None


def _stay_awake(released: Event) -> None:
    try:
        from wakepy import keep

        with keep.presenting(on_fail="pass"):
            released.wait()
    except Exception:
        # Whatever went wrong, a display that sleeps is no reason to interrupt a game.
        _log.debug("The display could not be kept awake.", exc_info=True)
