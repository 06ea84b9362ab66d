"""Reading a person's typing."""

import sys


def read_line(prompt: str) -> str:
    """Raises EOFError at the end of input."""
    if sys.stdin.isatty():
        import readline  # noqa: F401 - Importing it gives input() line editing and history.
    try:
        line = input(prompt)
    except EOFError:
        print()
        raise
    if not sys.stdin.isatty():
        print()  # No terminal has echoed the line's end.
    return line
