"""A model, with everything about how it is reached."""

from __future__ import annotations

import math
import os
import threading
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from ankyra.errors import InputError, RequestPending, UnusableReply
from ankyra.provider import live
from ankyra.provider.batch import Batch
from ankyra.provider.budget import Budget
from ankyra.provider.cache import Cache, default_folder
from ankyra.provider.exchange import Completion, Message, Request
from ankyra.provider.schema import Form, parse_reply, response_format
from ankyra.result import Usage

_CACHED = Usage(calls=1, cached=1)


class Model:
    """Pass one as `model=` to share its spending cap, batch files and `usage` among many texts and threads."""

    def __init__(
        self,
        name: str,
        api_base: str | None = None,
        *,
        cache: bool | str | os.PathLike[str] = True,
        batch: str | os.PathLike[str] | None = None,
        max_cost: float | None = None,
    ) -> None:
        if max_cost is not None and not (math.isfinite(max_cost) and max_cost >= 0):
            raise InputError("the spending cap must be a number of dollars, 0 or more")
        if max_cost is not None and batch is not None:
            raise InputError("a spending cap cannot be kept on batch files, which you submit yourself")
        if api_base and not api_base.startswith(("http://", "https://")):
            raise InputError("the address of the model's server must start with http:// or https://")
        self.name, self._api_base = name, api_base
        self.usage = Usage()
        """Of all calls so far. A request that is made again is counted once, unless it is sent again."""
        folder = default_folder() if cache is True else Path(cache) if cache else None
        self._batch = None if batch is None else Batch(Path(batch))
        self._cache = Cache(folder) if folder and not self._batch else None
        self._budget = None if max_cost is None else Budget(max_cost)
        self._lock, self._counted = threading.Lock(), set[str]()
        self._turns: dict[str, threading.Lock] = defaultdict(threading.Lock)

    def __repr__(self) -> str:
        return f"Model({self.name!r})"

    @property
    def pending(self) -> int:
        """How many requests wait in the batch folder."""
        return self._batch.pending if self._batch else 0

    def reply(self, messages: Sequence[Message], form: type[Form], sample: int = 0) -> tuple[Form, Usage]:
        request = Request(self.name, tuple(messages), response_format(form), sample)
        # litellm also takes a server's address from the environment, and another server is another model.
        addresses = sorted(value for name, value in os.environ.items() if name.endswith(("_API_BASE", "_BASE_URL")))
        key = request.digest(self._api_base or addresses)
        with self._lock:
            turn = self._turns[key]
        with turn:  # threads that read one text wait for one call
            if self._batch:
                return self._from_batch(self._batch, request, form, key)
            if self._cache and (cached := self._cache.get(key)):
                with suppress(UnusableReply):  # a damaged file is written anew
                    return parse_reply(Completion(cached, None, _CACHED), form), self._count(key, _CACHED)
            completion = self._call(request)
            self._count(key, completion.usage, again=True)
            reply = parse_reply(completion, form)
            if self._cache:
                self._cache.put(key, reply.model_dump_json())
            return reply, completion.usage

    def _call(self, request: Request) -> Completion:
        if self._budget:
            return self._budget.spend(request, lambda tokens: live.complete(request, self._api_base, tokens))
        return live.complete(request, self._api_base)

    def _from_batch(self, batch: Batch, request: Request, form: type[Form], key: str) -> tuple[Form, Usage]:
        """The first usable reply. If there is none, the request waits for another."""
        failure: Exception = RequestPending(
            f"a request waits in {batch.path}: put its results in that folder as a .jsonl file, and run this again"
        )
        for response in batch.responses(request):
            try:
                completion = Completion.of(response)
                return parse_reply(completion, form), self._count(key, completion.usage)
            except UnusableReply as error:
                failure = error
        batch.add(request)
        raise failure

    def _count(self, key: str, usage: Usage, again: bool = False) -> Usage:
        with self._lock:
            if again or key not in self._counted:
                self.usage += usage
            self._counted.add(key)
        return usage


@dataclass(frozen=True, slots=True)
class Draw:
    """A model, for one of several independent readings."""

    model: Model
    sample: int = 0

    def reply(self, messages: Sequence[Message], form: type[Form]) -> tuple[Form, Usage]:
        return self.model.reply(messages, form, self.sample)
