"""One model for all the rows that a process answers, so that a text that rows share is paid for once."""

from __future__ import annotations

import copy
import threading
from functools import lru_cache

from ankyra.provider.model import Model
from ankyra.result import Usage
from ankyra_datasets.plan import ModelPlan

_lock = threading.Lock()


@lru_cache(maxsize=8)
def _model(plan: ModelPlan) -> Model:
    return Model(plan.name, plan.api_base, cache=plan.cache, batch=plan.batch, max_cost=plan.max_cost)


def shared(plan: ModelPlan) -> Model:
    with _lock:
        return _model(plan)


def metered(plan: ModelPlan) -> Model:
    """The shared model, with its cache, cap and batch, but with a count of its own: one row's, even if that fails."""
    model = copy.copy(shared(plan))
    model.usage = Usage()
    return model
