"""Revisions: texts that sort in the order of a play's changes, whatever the clock says."""

from contextlib import suppress
from datetime import datetime, timedelta


def edited_after(revision: str) -> str:
    """The revision of a change made here now. It is the time, unless the clock is behind `revision`."""
    moments = [datetime.now()]
    with suppress(ValueError, OverflowError):
        moments.append(
            datetime.fromisoformat(revision.rstrip("+~")).replace(tzinfo=None) + timedelta.resolution
        )
    later = max(moments).isoformat(" ", "microseconds")
    return later if later > revision else f"{revision}~"


def just_after(revision: str) -> str:
    """The revision of a change of unknown time. It sorts before every later edit made here."""
    return f"{revision}+"
