class DecTSupError(Exception):
    """A failure that a person can fix. Its message names the cause and the fix, and is shown without a traceback."""
