"""From declarations to the declared part of a signature."""

from __future__ import annotations

from collections.abc import Sequence

from ankyra.language.formulas import App, Num
from ankyra.language.theory import BOOL, Signature, Sort, SortDeclaration, Symbol, Theory
from ankyra.language.tokens import Tokens


def declared_signature(theory: Theory, tokens: Tokens) -> Signature:
    signature = Signature()
    places: dict[object, int] = {}
    for sort in theory.sorts:
        if sort.name in places:
            raise tokens.error(sort.at, f"the sort `{sort.name}` is also declared at {tokens.where(places[sort.name])}")
        if sort.name == BOOL or (sort.name in signature.sorts and (sort.name, sort.domain) != ("Thing", None)):
            raise tokens.error(sort.at, f"`{sort.name}` is a built-in sort")
        places[sort.name] = sort.at
        signature.sorts[sort.name] = Sort(sort.name, sort.name)

    for declaration in theory.symbols:
        for name in (
            declaration.arguments if declaration.result == BOOL else (*declaration.arguments, declaration.result)
        ):
            if name not in signature.sorts:
                raise tokens.error(declaration.at, f"the sort `{name}` is not declared")
        key = declaration.name, len(declaration.arguments)
        symbol = Symbol(declaration.name, declaration.arguments, declaration.result, declared=True)
        if signature.symbols.setdefault(key, symbol) != symbol:
            raise tokens.error(declaration.at, f"`{symbol.name}` is declared otherwise at {tokens.where(places[key])}")
        places[key] = declaration.at

    # The widest first, so that a subset may be declared before the sort that holds it.
    finite = [sort for sort in theory.sorts if sort.domain is not None]
    for sort in sorted(finite, key=lambda sort: (-len(sort.domain or ()), not sort.ordered)):
        signature.sorts[sort.name] = _finite_sort(sort, signature, tokens)
    return signature


def _finite_sort(declaration: SortDeclaration, signature: Signature, tokens: Tokens) -> Sort:
    name, domain, at = declaration.name, declaration.domain, declaration.at
    if isinstance(domain, range):
        return Sort(name, "Int", domain)
    assert isinstance(domain, tuple)
    if not domain or len(set(domain)) < len(domain):
        raise tokens.error(at, f"the sort `{name}` needs members, each listed once")
    numbers = [term.value for term in domain if isinstance(term, Num) and isinstance(term.value, int)]
    if len(numbers) == len(domain) and not declaration.ordered:
        return Sort(name, "Int", tuple(sorted(numbers)))
    names = tuple(term.name for term in domain if isinstance(term, App) and not term.args and term.name[0] != "?")
    if len(names) < len(domain):
        raise tokens.error(at, f"the members of `{name}` must be all names, or all whole numbers in braces")

    homes = _homes(names, name, signature)
    if set(homes) == {name}:
        for member in names:
            signature.members[member] = name
            signature.symbols.pop((member, 0), None)
        if declaration.ordered:
            return Sort(name, "Int", range(1, len(names) + 1), names)
        return Sort(name, name, names)
    member, home = next((member, home) for member, home in zip(names, homes, strict=True) if home != name)
    parent = signature.sorts.get(home)
    if len(set(homes)) > 1 or not parent or (member not in signature.members and parent.members is not None):
        cause = f"`{member}` already belongs to {home}: a sort's members are all new, or all from one other sort"
        raise tokens.error(at, cause)
    if parent.names:
        positions = [parent.names.index(member) + 1 for member in names]
        if not declaration.ordered or positions == list(range(1, len(names) + 1)):
            return Sort(name, "Int", tuple(sorted(positions)), parent.names)
    if declaration.ordered or parent.numeric:
        raise tokens.error(at, f"`{member}` already belongs to {home}, so `{name}` cannot number it anew")
    return Sort(name, parent.root, names)


def _homes(names: Sequence[str], otherwise: str, signature: Signature) -> list[str]:
    """The sort that each name belongs to already."""
    constants = [signature.symbols.get((name, 0)) for name in names]
    return [
        signature.members.get(name) or (constant.result if constant else otherwise)
        for name, constant in zip(names, constants, strict=True)
    ]
