"""Formulas and theories as text that parses back."""

from __future__ import annotations

from ankyra.language.expressions import AND, ATOM, COMPARE, IFF, IMPLIES, MINUS, NOT, OR, POWER, PRODUCT, SUM
from ankyra.language.formulas import (
    Aggregate,
    And,
    App,
    Binder,
    Compare,
    Count,
    Distinct,
    Domain,
    Exists,
    Expr,
    Forall,
    If,
    Iff,
    Implies,
    In,
    Modal,
    Not,
    Num,
    Number,
    Op,
    Or,
    Truth,
    Var,
    Xor,
)
from ankyra.language.sorts import term_of
from ankyra.language.theory import BOOL, Question, Signature, SortDeclaration, Statement, Theory

_OPEN_ENDED = 0  # runs as far right as it can, so it is bracketed inside anything else


def show(node: Expr, level: int = _OPEN_ENDED) -> str:
    """The formula or term, in brackets if it binds more loosely than `level`."""
    text, own = _show(node)
    return f"({text})" if own < level else text


def quoted(text: str) -> str:
    """Words as a quote on one line."""
    return '"' + " ".join(text.split()).replace("\\", "\\\\").replace('"', '\\"') + '"'


def _list(nodes: tuple[Expr, ...]) -> str:
    return ", ".join(map(show, nodes))


def _decimal(number: Number) -> str | None:
    places = number.denominator.bit_length()
    scaled = abs(number) * 10**places
    if scaled.denominator != 1:
        return None
    digits = str(scaled.numerator).zfill(places + 1)
    return f"{'-' * (number < 0)}{digits[:-places]}.{digits[-places:]}".rstrip("0").rstrip(".")


def _show(node: Expr) -> tuple[str, int]:
    match node:
        case App():
            return (f"{node.name}({_list(node.args)})" if node.args else node.name), ATOM
        case Var():
            return node.name, ATOM
        case Num():
            text = _decimal(node.value)
            return (text, MINUS if node.value < 0 else ATOM) if text else (str(node.value), PRODUCT)
        case Truth():
            return str(node.value).lower(), ATOM
        case Not():
            return f"not {show(node.body, ATOM if isinstance(node.body, Compare | In) else NOT)}", NOT
        case And():
            return " and ".join(show(part, AND + 1) for part in node.parts), AND
        case Or():
            return " or ".join(show(part, OR + 1) for part in node.parts), OR
        case Xor():
            return f"{show(node.left, OR + 1)} xor {show(node.right, OR + 1)}", OR
        case Implies():
            return f"{show(node.left, IMPLIES + 1)} -> {show(node.right, IMPLIES)}", IMPLIES
        case Iff():
            return f"{show(node.left, IMPLIES + 1)} <-> {show(node.right, IMPLIES + 1)}", IFF
        case Forall() | Exists():
            return f"{type(node).__name__.lower()} {show_binders(node.binders)}. {show(node.body)}", _OPEN_ENDED
        case Compare():
            return f"{show(node.left, SUM)} {node.op} {show(node.right, SUM)}", COMPARE
        case In():
            return f"{show(node.term, SUM)} in {show_domain(node.domain)}", COMPARE
        case Op():
            return _arithmetic(node)
        case If():
            return f"if {show(node.condition)} then {show(node.then)} else {show(node.otherwise, SUM)}", _OPEN_ENDED
        case Count() | Distinct():
            return f"{type(node).__name__.lower()}({_list(node.parts)})", ATOM
        case Aggregate():
            return f"{node.kind}({show_binders(node.binders)}. {show(node.body)})", ATOM
        case Modal():
            return f"{node.kind}({node.label + ', ' if node.label else ''}{show(node.body)})", ATOM


def _arithmetic(node: Op) -> tuple[str, int]:
    first, *rest = node.args
    match node.op:
        case "+":
            return show(first, PRODUCT) + "".join(map(_summand, rest)), SUM
        case "*" | "/" | "mod":
            same = isinstance(first, Op) and first.op == node.op == "*"
            parts = [show(first, MINUS if same else PRODUCT), *(show(term, MINUS) for term in rest)]
            return f" {node.op} ".join(parts), PRODUCT
        case "**":
            return f"{show(first, ATOM)} ** {show(rest[0], MINUS)}", POWER
        case "-":
            return f"-{show(first, POWER)}", MINUS
    return f"{node.op}({_list(node.args)})", ATOM


def _summand(term: Expr) -> str:
    match term:
        case Op("-", (body,)):
            return f" - {show(body, PRODUCT)}"
        case Num(value) if value < 0:
            return f" - {show(Num(-value), PRODUCT)}"
    return f" + {show(term, PRODUCT)}"


def show_domain(domain: Domain) -> str:
    if isinstance(domain, range):
        return f"{domain[0]}..{domain[-1]}"
    return domain if isinstance(domain, str) else f"{{{_list(domain)}}}"


def show_binders(binders: tuple[Binder, ...]) -> str:
    # A variable with no domain would take that of a later one, so it gets a quantifier's default spelled out.
    last_sorted = max((number for number, binder in enumerate(binders) if binder.domain is not None), default=-1)
    return ", ".join(
        binder.name
        if number > last_sorted
        else f"{binder.name}: {show_domain('Thing' if binder.domain is None else binder.domain)}"
        for number, binder in enumerate(binders)
    )


def show_question(question: Question) -> str:
    """The question's own line, without its `given` and `without` lines."""
    if question.kind == "choose":
        options = (f"{label}: {show(option)}" for label, option in zip(question.options, question.written, strict=True))
        return f"choose {{ {', '.join(options)} }}"
    text = show(question.written[0])
    return f"which {text.removeprefix('exists ')}" if question.kind == "which" else f"{question.kind} {text}"


def show_sort(sort: SortDeclaration) -> str:
    if sort.domain is None:
        return sort.name
    members = show_domain(sort.domain)
    return f"{sort.name} = [{members[1:-1]}]" if sort.ordered else f"{sort.name} = {members}"


def show_signature(signature: Signature) -> list[str]:
    """The finite sorts, and the symbols that use them: all that gives a ground formula its meaning."""
    finite = {name: sort for name, sort in signature.sorts.items() if sort.members is not None}
    lines = []
    for name, sort in finite.items():
        members = sort.members if isinstance(sort.members, range) else tuple(map(term_of, sort.members or ()))
        lines.append(" ".join([name, "=", show_domain(members), *sort.names]))
    for symbol in signature.symbols.values():
        if symbol.declared or finite.keys() & {*symbol.arguments, symbol.result}:
            lines.append(f"{symbol.name}({', '.join(symbol.arguments)}): {symbol.result}")
    return lines


def _statement(statement: Statement) -> str:
    heads = "assume " * statement.assumed + "default " * statement.default
    return f"{heads}{statement.label}: {show(statement.written)}"


def show_theory(theory: Theory) -> str:
    lines: list[tuple[str, str | None]] = [(f"semantics {theory.semantics}", None)] if theory.semantics else []
    lines += [(f"sort {show_sort(sort)}", sort.quote) for sort in theory.sorts]
    for symbol in theory.symbols:
        head = f"{symbol.name}({', '.join(symbol.arguments)})" if symbol.arguments else symbol.name
        lines.append((f"pred {head}" if symbol.result == BOOL else f"fun {head}: {symbol.result}", symbol.quote))
    for definition in theory.definitions:
        parameters = f"({show_binders(definition.parameters)})" if definition.parameters else ""
        lines.append((f"define {definition.name}{parameters} := {show(definition.body)}", definition.quote))
    lines += [(_statement(statement), statement.quote) for statement in theory.statements]
    lines += [(f"prefer {p.label}: {p.winner} > {', '.join(p.losers)}", p.quote) for p in theory.preferences]
    lines += [(f"skip {quoted(skip.reason)}", skip.quote) for skip in theory.skips]
    for question in theory.questions:
        lines += [(f"given {_statement(given)}", given.quote) for given in question.given]
        lines += [(f"without {', '.join(without.labels)}", without.quote) for without in question.without]
        lines.append((show_question(question), question.quote))
    return "".join(f"{line}\n" if quote is None else f"{line} @ {quoted(quote)}\n" for line, quote in lines)
