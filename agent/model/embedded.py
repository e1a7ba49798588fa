"""llama.cpp's server, run inside this process on loopback with a random key."""

import os
import secrets
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

from knowledge.errors import InputError, ModelError

CONTEXT_TOKENS = 4096
SLOTS = 4


@dataclass(frozen=True)
class EmbeddedServer:
    base_url: str
    api_key: str
    handle: Any  # the server stops when this is collected


@lru_cache(maxsize=1)
def embedded_server(file: Path) -> EmbeddedServer:
    import xllamacpp

    with file.open("rb") as start:
        if start.read(4) != b"GGUF":
            raise InputError(f"{file} is not a GGUF model file.")
    key = secrets.token_urlsafe(24)
    options = xllamacpp.CommonParams()
    options.model.path = str(file)
    options.hostnames, options.port, options.api_keys = ["127.0.0.1"], 0, [key]
    options.ui = options.endpoint_slots = options.warmup = False
    options.offline = True
    options.verbosity = -1  # its log quotes prompts
    # One shared context: split by slot, each would get only a quarter of it.
    options.n_ctx, options.n_parallel, options.kv_unified = CONTEXT_TOKENS, SLOTS, True
    options.cache_ram_mib = 600
    # The weights are repacked for the CPU, so a mapped file would be a second copy in memory.
    options.load_mode = xllamacpp.llama_load_mode.LLAMA_LOAD_MODE_NONE
    # The distractor search returns to one prompt in every slot, so idle slots must keep it.
    options.cache_idle_slots = False
    # Stop is noticed only between batches.
    options.n_batch = options.n_ubatch = 32
    if threads := os.environ.get("OMP_NUM_THREADS"):
        options.cpuparams.n_threads = options.cpuparams_batch.n_threads = int(threads)
    try:
        server = xllamacpp.Server(options)
    except RuntimeError as error:
        raise ModelError(f"Could not load {file}: it is damaged, or memory is short.") from error
    return EmbeddedServer(f"{server.listening_address}/v1", key, server)
