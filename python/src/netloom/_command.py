"""Finds the `netloom` command, which the tap and the environment start."""

import os
import shutil

from netloom._errors import NetloomError


def netloom_command() -> str:
    """The program that NETLOOM_COMMAND names, or else `netloom` on the PATH."""
    named = os.environ.get("NETLOOM_COMMAND")
    found = shutil.which(named or "netloom")
    if found:
        return found
    if named:
        raise NetloomError(f'NETLOOM_COMMAND is "{named}", which is no program. Name the file `netloom` there.')
    raise NetloomError(
        "The netloom command is not on the PATH. Put it there, or set NETLOOM_COMMAND to the file `netloom` "
        "of a checkout or of an unpacked archive."
    )
