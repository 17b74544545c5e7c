"""Calls through litellm, which is imported by the first of them."""

from __future__ import annotations

import os
import random
import time
from contextlib import suppress
from dataclasses import dataclass, replace
from email.utils import parsedate_to_datetime
from functools import cache
from importlib import import_module
from typing import Any

from ankyra.errors import ProviderError
from ankyra.provider.exchange import Completion, Request
from ankyra.provider.redaction import safe_message, without_secrets

RETRIES = 4
FIRST_WAIT = 0.5
LONGEST_WAIT = 120.0
TIMEOUT = 600.0
_TRANSIENT = (408, 409, 429, 500, 502, 503, 504, 529)
# Left to itself, litellm fetches a price list and loads any .env file above it, with that file's keys.
_QUIET = {"LITELLM_OFFLINE_MODE": "true", "LITELLM_LOCAL_MODEL_COST_MAP": "True", "LITELLM_MODE": "PRODUCTION"}


@cache
def _litellm() -> Any:
    for name, value in _QUIET.items():
        os.environ.setdefault(name, value)
    module: Any = import_module("litellm")
    module.suppress_debug_info = True
    return module


@dataclass(frozen=True, slots=True)
class Price:
    """US dollars a token, and the longest reply that the model allows."""

    input: float
    output: float
    longest: int | None


def price_of(model: str) -> Price | None:
    """From the list that comes with litellm. Asking it about a model that is not listed may go to the network."""
    prices = _litellm().model_cost
    provider, _, name = model.partition("/")
    entry = prices.get(model) or (
        prices.get(name) if prices.get(name, {}).get("litellm_provider") == provider else None
    )
    if not entry or None in (entry.get("input_cost_per_token"), entry.get("output_cost_per_token")):
        return None
    return Price(entry["input_cost_per_token"], entry["output_cost_per_token"], entry.get("max_output_tokens"))


def complete(request: Request, api_base: str | None, most_tokens: int | None = None) -> Completion:
    body = _with_retries(request, api_base, most_tokens)
    completion, sent = Completion.of(body), "".join(message.content for message in request.messages)
    usage, price = completion.usage, price_of(request.model)
    if price and usage.input_tokens:
        usage = replace(usage, cost=price.input * usage.input_tokens + price.output * usage.output_tokens)
    return replace(completion, content=without_secrets(completion.content, api_base, sent), usage=usage)


def _with_retries(request: Request, api_base: str | None, most_tokens: int | None) -> Any:
    litellm, settings = _litellm(), request.body()
    if request.model.startswith("ollama/"):  # that route reports a truncated reply as complete
        settings["model"] = request.model.replace("ollama/", "ollama_chat/", 1)
    if api_base and request.model.startswith("openai/") and not os.environ.get("OPENAI_API_KEY"):
        settings["api_key"] = "none"  # a local server needs none, but the client insists
    for attempt in range(RETRIES + 1):
        try:
            return litellm.completion(
                **settings, api_base=api_base, max_tokens=most_tokens, timeout=TIMEOUT, max_retries=0, drop_params=True
            ).model_dump(warnings=False)
        except Exception as error:  # litellm's errors have no common base
            cause, asked = safe_message(str(error) or type(error).__name__, api_base), _retry_after(error)
            transient = getattr(error, "status_code", None) in _TRANSIENT
        if asked is not None and asked > LONGEST_WAIT:
            cause += f" (it asks for a wait of {asked:.0f} s)"
            break
        if not transient or attempt == RETRIES:
            break
        time.sleep(FIRST_WAIT * 2**attempt * random.uniform(0.5, 1) if asked is None else asked)
    # Raised out here, so that the original error, which may hold the key, is not even its context.
    raise ProviderError(f"the call to {request.model} failed{f' {attempt + 1} times' * bool(attempt)}: {cause}")


def _retry_after(error: Exception) -> float | None:
    """The header is a number of seconds, or a date."""
    value = (getattr(error, "litellm_response_headers", None) or {}).get("retry-after", "")
    with suppress(ValueError):
        return max(0.0, float(value))
    with suppress(ValueError):
        return max(0.0, parsedate_to_datetime(value).timestamp() - time.time())
    return None
