import os

# Each is read once, as its library loads, and child processes inherit it. docs/privacy.md lists the other dependencies.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
