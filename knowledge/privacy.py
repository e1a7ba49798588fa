"""Switches that stop our libraries from reporting to their makers."""

import os

_SWITCHES = {
    "ANONYMIZED_TELEMETRY": "False",
    "DISABLE_SAFETENSORS_CONVERSION": "1",
    "GRADIO_ANALYTICS_ENABLED": "False",
    "GRADIO_RUN_HISTORY": "False",
    "HF_HUB_DISABLE_TELEMETRY": "1",
    "LANGGRAPH_STRICT_MSGPACK": "true",
    "ORT_DISABLE_TELEMETRY": "1",
    "OTEL_SDK_DISABLED": "true",
    "PYDANTIC_DISABLE_PLUGINS": "1",
}
# Tracing uploads whole prompts, and the OpenAI variables redirect them or add credentials.
_INHERITED_PREFIXES = ("LANGSMITH_", "LANGCHAIN_", "OPENAI_")


def switch_off_telemetry() -> None:
    for name in [name for name in os.environ if name.startswith(_INHERITED_PREFIXES)]:
        del os.environ[name]
    os.environ.update(_SWITCHES)
