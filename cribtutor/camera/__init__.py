"""Cards from pixels. Nothing here stores a picture, or sends one anywhere."""

import os

# ONNX Runtime reports to its maker unless this is set before it is imported.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
