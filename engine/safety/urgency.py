"""How soon a path sends someone for help."""

ROUTINE, URGENT, EMERGENCY = 1, 2, 3
