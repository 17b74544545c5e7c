"""Random theories in each fragment. Each function takes a `random.Random` and returns a theory's text."""


def connected(pick, depth, atom, quantified=None):
    def inner():
        return connected(pick, depth - 1, atom, quantified)

    if depth <= 0 or pick.random() < 0.25:
        return atom()
    if quantified and pick.random() < 0.3:
        return quantified(depth - 1)
    if pick.random() < 0.2:
        return f"not ({inner()})"
    return f"({inner()} {pick.choice(['and', 'or', 'or', '->', '->', '<->', 'xor'])} {inner()})"


def finite(pick):
    """Functions over finite sorts, nested terms, counting, sums and questions about all models."""
    extra = pick.choice(["pred p(E)", "fun g(N): E", "fun k: N\npred p(Two)", "fun day: D\nfun k: Odd"])
    scope = {"E": [], "N": []}

    def bind(sort, body):
        name = f"{sort.lower()}{len(scope[sort])}"
        scope[sort].append(name)
        domain = pick.choice({"E": ["E", "E", "Two", "{b, c}"], "N": ["N", "0..2", "{1, 3}"]}[sort])
        text = f"{name}: {domain}. {body()}"
        scope[sort].pop()
        return text

    def member(depth):
        if "g(" in extra and depth > 0 and pick.random() < 0.4:
            return f"g({number(depth - 1)})"
        return pick.choice(["a", "b", "c", *scope["E"] * 3])

    def number(depth):
        leaves = [str(pick.randint(-1, 4)), f"f({member(depth)})", f"f({member(0)})", *scope["N"]]
        leaves += ["k"] * ("k:" in extra) + ["day + 0", "tue * 1"] * ("day" in extra)
        if depth <= 0 or pick.random() < 0.45:
            return pick.choice(leaves)
        a, b = number(depth - 1), number(depth - 1)
        return pick.choice([
            lambda: f"({a} {pick.choice(['+', '-', '*', '/', 'mod'])} {b})",
            lambda: f"({a} {pick.choice(['+', '-'])} {b})",
            lambda: f"({a}) ** {pick.choice([0, 2, -1])}",
            lambda: f"{pick.choice(['abs', 'floor', 'ceil', 'round'])}(({a}) / 2)",
            lambda: f"{pick.choice(['min', 'max'])}({a}, {b})",
            lambda: f"(if {formula(0)} then {a} else {b})",
            lambda: f"count({bind('E', lambda: formula(0))})",
            lambda: f"count({formula(0)}, {formula(0)})",
            lambda: f"sum({bind(pick.choice('EN'), lambda: number(depth - 1))})",
        ])()  # fmt: skip

    def atom(depth):
        options = [
            lambda: f"{number(depth)} {pick.choice(['=', '!=', '<', '<=', '>', '>='])} {number(depth)}",
            lambda: f"f({member(depth)}) {pick.choice(['=', '!=', '<'])} {number(0)}",
            lambda: f"{member(depth)} {pick.choice(['=', '!='])} {member(depth)}",
            lambda: f"{number(depth)} in {pick.choice(['N', '{1, 2}', '2..4'])}",
        ]
        options += [lambda: f"p({member(depth)})"] * 2 * ("p(" in extra)
        options += [lambda: f"day {pick.choice(['=', '<', '>='])} {pick.choice(['mon', 'tue'])}"] * ("day" in extra)
        if depth > 0:
            options += [
                lambda: f"distinct({bind('E', lambda: number(0))})",
                lambda: f"distinct({number(0)}, {number(0)})",
            ]
        return pick.choice(options)()

    def formula(depth):
        def quantified(rest):
            return f"({pick.choice(['forall', 'exists'])} {bind(pick.choice('EN'), lambda: formula(rest))})"

        return connected(pick, depth, lambda: atom(depth), quantified)

    lines = [
        "sort E = {a, b, c}",
        "sort Two = {a, b}",
        "sort N = 1..3",
        "sort Odd = {1, 5}",
        "sort D = [mon, tue, wed]",
    ]
    lines += ["fun f(E): N", extra, *(formula(2) for _ in range(pick.randint(1, 3)))]
    lines += [f"ask {formula(1)}", f"given {formula(0)}", f"value {number(1)}"]
    lines += [
        f"value {pick.choice(['lowest', 'highest'])}({number(1)})",
        f"which {bind('E', lambda: f'could({formula(1)})')}",
    ]
    lines.append(
        f"choose {{ A: must({formula(1)}), B: not could({formula(1)}), C: could({formula(0)}) and {formula(0)} }}"
    )
    return "\n".join(lines)


def first_order(pick, relational=False):
    """Two properties, or with `relational` a relation, a function and equality too."""
    variables = []

    def term():
        name = pick.choice(["ann", "bob", *variables * 3])
        return f"h({name})" if functions and pick.random() < 0.15 else name

    def atom():
        options = [lambda: f"p({term()})", lambda: f"q({term()})"]
        options += [lambda: f"r({term()}, {term()})"] * 2 * (relational and not functions)
        options += [lambda: f"{term()} = {term()}"] * equality
        return pick.choice(options)()

    def quantified(depth):
        variables.append(f"x{len(variables)}")
        body = connected(pick, depth, atom, quantified)
        return f"({pick.choice(['forall', 'forall', 'exists'])} {variables.pop()}. {body})"

    functions, equality = (relational and pick.random() < chance for chance in (0.25, 0.6))
    statements = [pick.choice([quantified(2), connected(pick, 2, atom, quantified)]) for _ in range(pick.randint(1, 4))]
    return "\n".join(
        [*statements, f"ask {connected(pick, 2, atom, quantified)}", f"ask {quantified(1)}", f"ask {atom()}"]
    )


def relational(pick):
    return first_order(pick, relational=True)


def horn(pick):
    def atom(*terms):
        return f"{pick.choice('pq')}({pick.choice(terms)})"

    def statement():
        body = " and ".join(atom("x", "x", "ann") for _ in range(pick.randint(1, 2)))
        return pick.choice([
            atom("ann", "bob"), f"not {atom('ann', 'bob')}", f"forall x. {body} -> {atom('x', 'bob')}",
            f"forall x. {body} -> not {atom('x')}", f"forall x. not ({body} and {atom('x')})", f"forall x. {atom('x')}",
            f"(exists x. {body}) or {atom('bob')} -> {atom('ann')}",
        ])  # fmt: skip

    questions = [atom("ann", "bob"), f"{atom('ann')} and not {atom('bob')}", f"exists x. {atom('x')} and {atom('x')}"]
    questions.append(f"forall x. {atom('x')} -> {atom('x', 'ann')}")
    return "\n".join([*(statement() for _ in range(pick.randint(1, 4))), *(f"ask {q}" for q in questions)])


def arithmetic(pick):
    def term(depth):
        if depth <= 0 or pick.random() < 0.3:
            return pick.choice(["x", "y", "z", "x", str(pick.randint(0, 3)), "0.5"])
        if pick.random() < 0.1:
            return f"{pick.choice(['abs', 'floor'])}({term(depth - 1)})"
        return f"({term(depth - 1)} {pick.choice('+-+-*/')} {term(depth - 1)})"

    lines = ["fun x, y, z: Real", f"x = {pick.randint(0, 2)}" if pick.random() < 0.6 else "x * x = 4"]
    lines += [f"{term(1)} {pick.choice(['=', '=', '=', '=', '<', '!='])} {term(1)}" for _ in range(pick.randint(1, 3))]
    return "\n".join([*lines, f"value {term(1)}", f"ask {term(1)} {pick.choice(['=', '<=', '!='])} {term(1)}"])


def rules(pick, defaults=False):
    """Facts and rules for the semantics that fire forward."""

    def literal(*terms, denied=0.25):
        predicate = pick.choice("pqst")
        atom = (
            f"is_a({pick.choice(terms)}, {pick.choice(['k', 'm'])})"
            if pick.random() < 0.1
            else f"{predicate}({pick.choice(terms)})"
        )
        return f"not {atom}" if pick.random() < denied else atom

    def condition():
        return pick.choice([
            *[literal("x", "x", "x", "ann")] * 6, f"({literal('x')} or {literal('x')})", "x != bob",
            f"(exists y. link(x, y) and {literal('y')})", "(exists n. age(x, n) and n * 2 > 5)",
        ])  # fmt: skip

    lines = [literal("ann", "bob", denied=0.1) for _ in range(pick.randint(1, 4))]
    lines += pick.sample(["link(ann, bob)", "age(ann, 2.5)", "age(bob, 3000000000)", "is_a(k, m)", "link(bob, bob)"], 2)
    count = pick.randint(2, 8)
    for number in range(count):
        body = " and ".join(condition() for _ in range(pick.choice([1, 1, 1, 2])))
        head = "default " if defaults and (not number or pick.random() < 0.7) else ""
        lines.append(f"{head}r{number}: forall x. {body} -> {literal('x', denied=0.45 if defaults else 0.1)}")
    if defaults:
        lines += ["prefer r{} > r{}".format(*sorted(pick.sample(range(count), 2))) for _ in range(pick.randint(0, 2))]
    lines += [f"ask {predicate}({name})" for predicate in "pqst" for name in ("ann", pick.choice(["bob", "cy"]))]
    lines += [f"ask exists x. {literal('x')} and {literal('x')}", f"ask forall x. {literal('x')} -> {literal('x')}"]
    return "\n".join(lines)


def defaults(pick):
    return rules(pick, defaults=True)
