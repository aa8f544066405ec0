"""Opens graphs in ONNX Runtime, on which every neural model is served."""

import os
from typing import Any


def open_session(graph: str | bytes) -> Any:
    """`graph` is a file's path or its content."""
    # The official builds report to their maker unless this is set before they load.
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    # Planned buffers would be kept for every length of text.
    options.enable_mem_pattern = False
    return onnxruntime.InferenceSession(
        graph,
        options,
        providers=["CPUExecutionProvider"],
        # The fused operator takes three times as long as the two that it replaces.
        disabled_optimizers=["SkipLayerNormFusion"],
    )
