"""JSON files as checked records, with the place of any mistake."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from decimal import Decimal
from pathlib import Path
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from ankyra.errors import InputError
from ankyra.files import read_text

T = TypeVar("T")


def _once_each(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    keys = [key for key, _ in pairs]
    if len(set(keys)) < len(keys):
        raise ValueError(f"the field `{max(keys, key=keys.count)}` is there twice")
    return dict(pairs)


def _checked(text: str, form: TypeAdapter[T], place: str) -> T:
    try:
        return form.validate_python(json.loads(text, parse_float=Decimal, object_pairs_hook=_once_each))
    except ValidationError as error:
        first = error.errors()[0]
        field = ".".join(map(str, first["loc"]))
        raise InputError(f"{place}: {field and f'`{field}`: '}{first['msg'].removeprefix('Value error, ')}") from None
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}" if error.lineno > 1 else f"column {error.colno}"
        raise InputError(f"{place}: this is not JSON: {error.msg} at {where}") from None
    except (ValueError, RecursionError) as error:
        raise InputError(f"{place}: {error}") from None


def json_lines(path: Path, form: type[T]) -> Iterator[tuple[int, T]]:
    """Each record with its line's number."""
    adapter = TypeAdapter(form)
    for number, line in enumerate(re.split(r"\r\n?|\n", read_text(path)), 1):
        if line.strip():
            if not line.lstrip().startswith("{") or line.strip() == "{":
                raise InputError(f"{path}:{number}: each line must be one whole JSON object")
            yield number, _checked(line, adapter, f"{path}:{number}")


def json_file(path: Path, form: type[T]) -> T:
    return _checked(read_text(path), TypeAdapter(form), str(path))
