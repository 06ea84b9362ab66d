"""Open an ONNX model."""

from pathlib import Path
from typing import Any

from engine.models.cores import thread_limit


def open_session(file: Path, threads: int) -> Any:
    """`threads=0` uses every core that this process may."""
    import onnxruntime

    onnxruntime.disable_telemetry_events()  # For an application that loaded it before `engine` could turn that off.
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads or thread_limit()
    options.log_severity_level = 3
    # The models take turns on the same cores, so an idle one must not spin.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    return onnxruntime.InferenceSession(file, options)
