class NetloomError(Exception):
    """A fault that the user can mend. Its message says what is wrong, and where."""
