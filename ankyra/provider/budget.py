"""The spending cap. It is kept before a call is made, by limiting the length of the reply."""

from __future__ import annotations

import json
import threading
from collections.abc import Callable

from ankyra.errors import BudgetExceeded, InputError
from ankyra.provider.exchange import Completion, Request
from ankyra.provider.live import price_of

SHORTEST_REPLY = 1_000  # tokens: with less room than this a call would be wasted
LONGEST_REPLY = 32_000
BYTES_A_TOKEN = 2  # too few for ordinary text in any script, so the estimate errs on the high side


class Budget:
    def __init__(self, dollars: float) -> None:
        self.dollars, self._committed, self._lock = dollars, 0.0, threading.Lock()

    def spend(self, request: Request, call: Callable[[int], Completion]) -> Completion:
        """`call` gets the most tokens that its reply may have. Their price is set aside while it runs."""
        if not (price := price_of(request.model)):
            raise InputError(f"the price of {request.model} is not known, so a spending cap cannot be kept")
        prompt = price.input * len(json.dumps(request.body(), ensure_ascii=False).encode()) / BYTES_A_TOKEN
        with self._lock:
            left = self.dollars - self._committed - prompt
            if left < SHORTEST_REPLY * price.output:
                raise BudgetExceeded(f"another call could pass the spending cap of ${self.dollars:g}")
            tokens = int(
                min(LONGEST_REPLY, price.longest or LONGEST_REPLY, left / price.output if price.output else 1e9)
            )
            reserved = prompt + tokens * price.output
            self._committed += reserved
        cost = 0.0
        try:
            completion = call(tokens)
            cost = reserved if completion.usage.cost is None else completion.usage.cost
            return completion
        finally:
            with self._lock:
                self._committed += cost - reserved
