class DecTSupError(Exception):
    """A failure that a person can fix. Its message names the cause and the fix, and is shown without a traceback."""


class NotADocumentError(DecTSupError):
    """A sound file that holds other data. That is no fault in one that merely lies in a folder or zip file."""
