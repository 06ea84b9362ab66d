import engine  # noqa: F401 - It turns telemetry off, which must come before the libraries load.
