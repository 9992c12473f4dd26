"""Train and judge role-play models with GRPO on verifiable rewards."""

import os

# On a GPU, transformers would download and run kernels from the hub, and fail offline.
os.environ.setdefault("USE_HUB_KERNELS", "NO")
# vLLM sends usage statistics by default.
os.environ.setdefault("VLLM_NO_USAGE_STATS", "1")

# The hub client passes this many seconds to epoll, which overflows above 2**31 milliseconds.
if os.environ.get("HF_HUB_ETAG_TIMEOUT", "").isdigit():
    os.environ["HF_HUB_ETAG_TIMEOUT"] = str(min(int(os.environ["HF_HUB_ETAG_TIMEOUT"]), 2_000_000))
