"""Prints seeded questions about types, one a line: generate.py SEED COUNT.

COUNT is the number of subtyping and method-selection questions; a fifth as many about
intersection, typejoin and unions come with them. Each type is a generalisation of a concrete
one, so that the two sides of a question are close enough to make it hard.
"""

import random
import sys
from typing import NamedTuple


class Term(NamedTuple):
    head: str
    params: "tuple[Term, ...] | None" = None

    def __str__(self) -> str:
        return self.head if self.params is None else f"{self.head}{{{','.join(map(str, self.params))}}}"


def term(head: str, *params: Term) -> Term:
    return Term(head, params)


ANY, ONE, TWO = Term("Any"), Term("1"), Term("2")
PARENTS = {
    "Int64": "Signed", "Int8": "Signed", "UInt8": "Unsigned", "Bool": "Integer", "Signed": "Integer",
    "Unsigned": "Integer", "Integer": "Real", "Float64": "AbstractFloat", "Float32": "AbstractFloat",
    "AbstractFloat": "Real", "Real": "Number", "String": "AbstractString", "Slice": "AbstractString",
    "Circle": "Shape", "Square": "Polygon", "Triangle": "Polygon", "Polygon": "Shape", "G": "Function",
    "Frac": "Real", "Cplx": "Number",
}
GENERIC_PARENTS = {
    "Arr": "Dense", "Dense": "AbsArr", "Span": "AbsRange", "Map": "AbsMap", "Leaf": "Tree", "Fork": "Tree",
}
INTEGERS = ["Int64", "Int64", "Int64", "Int8", "UInt8", "Bool"]
REALS = INTEGERS + ["Float64", "Float64", "Float32"]
ATOMS = REALS + ["String", "String", "Slice", "Symbol", "Char", "Nothing", "Absent", "Circle", "Square",
                 "Triangle", "Version", "G"]


def parent(t: Term) -> Term:
    params = t.params
    if not params:
        return term("Ordered", t) if t.head == "Version" else Term(PARENTS.get(t.head, "Any"))
    if t.head in GENERIC_PARENTS:
        return term(GENERIC_PARENTS[t.head], *params)
    match t.head:
        case "AbsRange":
            return term("AbsArr", params[0], ONE)
        case "Diag":
            return term("AbsArr", params[0], TWO)
        case "Bits":
            return term("AbsArr", Term("Bool"), params[0])
    return Term(PARENTS.get(t.head, "Any"))


def chance(p: float) -> bool:
    return random.random() < p


def ancestor(t: Term, climb: float) -> Term:
    while chance(climb) and parent(t) != ANY:
        t = parent(t)
    return t


def parameter(depth: int) -> Term:
    t = concrete(depth)
    if chance(0.1):
        return parent(t)
    return term("Union", t, Term(random.choice(["Nothing", "Absent", "String"]))) if chance(0.07) else t


def concrete(depth: int) -> Term:
    if depth == 0 or chance(0.4):
        return Term(random.choice(ATOMS))
    real, rank = Term(random.choice(REALS)), Term(random.choice("11123"))
    x, y = parameter(depth - 1), parameter(depth - 1)
    item = concrete(depth - 1)
    return random.choice([
        term("Arr", x, rank), term("Arr", x, ONE), term("Arr", real, rank), term("Bits", rank), term("Map", x, y),
        term("Span", real), term("Diag", real, term("Arr", real, ONE)), term("Cplx", real), term("Cell", x),
        term("Frac", Term(random.choice(INTEGERS))), term("Two", x, y), term("Two", x, x), term("Leaf", x),
        term("Fork", x), term("Tag", random.choice([rank, Term(":a")])),
        term("Tuple", *[item] * random.randrange(4)), term("Tuple", item, concrete(depth - 1)),
    ])


def argument() -> Term:
    if not chance(0.15):
        return concrete(2)
    t = parameter(1)
    return term("Type", Term(t.head) if chance(0.15) and t.head != "Union" else t)


def arguments() -> list[Term]:
    args = [argument()]
    for _ in range(random.choice([0, 1, 1, 1, 2, 2, 3])):
        earlier = random.choice(args)
        related = [earlier, term("Arr", earlier, ONE), term("Type", earlier), *(earlier.params or ())]
        related = [t for t in related if t.head[0].isalpha() and t.head not in ("Any", "Union")]
        args.append(random.choice(related) if chance(0.5) and earlier.head != "Type" else argument())
    return [leaf(t) for t in args]


def leaf(t: Term) -> Term:
    abstract = {*PARENTS.values(), *GENERIC_PARENTS.values(), "Ordered"}
    return concrete(0) if t.head in abstract else t


def vary(args: list[Term]) -> list[Term]:
    """Nearly the same arguments."""
    args, i = list(args), random.randrange(len(args))
    params = args[i].params
    if chance(0.25):
        return args[:-1] if len(args) > 1 and chance(0.5) else args + [args[-1]]
    if params and args[i].head in ("Arr", "Map", "Two", "Cell", "Leaf", "Type", "Tuple") and chance(0.7):
        args[i] = term(args[i].head, concrete(1), *params[1:])
    else:
        args[i] = Term(random.choice(REALS)) if args[i].head in REALS else argument()
    return args


class Signature:
    """Builds one tuple type that holds, or nearly holds, some arguments."""

    def __init__(self) -> None:
        self.declarations: list[str] = []
        self.variables: dict[Term, Term] = {}
        self.generic = random.choice([0, 0.2, 0.5, 0.8])

    def variable(self, t: Term) -> Term:
        if t not in self.variables or (chance(0.15) and len(self.declarations) < 5):
            is_value = not t.head[0].isalpha()
            bound = "" if is_value or chance(0.5) else f"<:{self.widen(t, False)}"
            bound = f">:{t}" if not is_value and chance(0.02) else bound
            name = ("N" if is_value else "T") + str(len(self.declarations))
            self.declarations.append(name + bound)
            self.variables[t] = Term(name)
        return self.variables[t]

    def invariant(self, t: Term) -> Term:
        if chance(self.generic) or (t in self.variables and chance(0.7)):
            return self.variable(t)
        if t.head[0].isalpha() and chance(0.35):
            return Term(f">:{t}" if chance(0.05) else f"<:{self.widen(t, False)}")
        if t.head == "Union" and t.params and chance(self.generic):
            return term("Union", self.variable(t.params[0]), *t.params[1:])
        if t.params and t.head in ("Arr", "Two", "Cell", "Map", "Cplx", "Tuple") and chance(0.4):
            return term(t.head, *(self.variable(p) if chance(self.generic) else p for p in t.params))
        return t

    def widen(self, t: Term, may_be_variable: bool = True) -> Term:
        if may_be_variable and (chance(self.generic / 2) or (t in self.variables and chance(0.6))):
            return self.variable(t)
        if chance(0.1):
            return ANY
        if chance(0.13):
            other = ancestor(concrete(1), 0.3) if chance(0.6) else Term("Nothing")
            return term("Union", self.widen(t, may_be_variable), other)
        if t.head == "Union":
            return t
        if t.head == "Type" and chance(0.1):
            return Term("DataType")
        t = ancestor(t, 0.5)
        if t.params is None or chance(0.25):
            return Term(t.head)
        if t.head == "Tuple":
            return term("Tuple", *self.elements(list(t.params)))
        if t.head == "Arr" and t.params[1] in (ONE, TWO) and chance(0.1):
            return term("VecOrMat", self.invariant(t.params[0]))
        params = t.params[:1] if chance(0.25) else t.params
        return term(t.head, *map(self.invariant, params))

    def elements(self, args: list[Term]) -> list[Term]:
        if not chance(0.25):
            return [self.widen(t) for t in args]
        fixed = random.randint(0, len(args))
        params = [self.widen(t) for t in args[:fixed]]
        rest = [ANY if chance(0.3) or not args else self.widen(args[-1])]
        if chance(0.3):
            rest.append(self.variable(Term(str(len(args) - fixed))))
        return params + [term("Vararg", *rest)]


def signature(args: list[Term], callee: tuple[Term, ...] = ()) -> str:
    builder = Signature()
    body = term("Tuple", *callee, *builder.elements(args))
    return f"{body} where {{{','.join(builder.declarations)}}}" if builder.declarations else str(body)


def single(t: Term) -> str:
    builder = Signature()
    body = builder.widen(t)
    return f"({body} where {{{','.join(builder.declarations)}}})" if builder.declarations else str(body)


def pair() -> tuple[str, str]:
    args = arguments()
    other = vary(args) if chance(0.2) else args
    if chance(0.35):
        a, b = single(args[0]), single(other[0])
        return random.choice([(a, b)] * 4 + [(f"Cell{{{a}}}", f"Cell{{{b}}}"), (f"Cell{{{a}}}", f"Cell{{<:{b}}}")])
    a = str(term("Tuple", *args)) if chance(0.25) else signature(args)
    return a, f"Union{{{signature(other)},{signature(vary(args))}}}" if chance(0.1) else signature(other)


def main(seed: int, count: int) -> None:
    random.seed(seed)
    for _ in range(count // 2):
        print("subtype", *pair(), sep="\t")
    callee, calls = (Term("F"),), 5
    for _ in range(count // 2 // calls):
        args = arguments()
        near = [args, vary(args), vary(args)]
        print("function")
        for _ in range(random.randint(2, 6)):
            print("method", signature(args if chance(0.7) else random.choice(near), callee), sep="\t")
        for call in near + [vary(args), vary(near[1])]:
            print("call", term("Tuple", *callee, *call), sep="\t")
    for _ in range(count // 15):
        print("intersect", *pair(), sep="\t")
        t = argument()
        print("join", t, vary([t])[0], sep="\t")
        print("union", term("Union", *(ancestor(concrete(2), 0.2) for _ in range(3)), t, vary([t])[0]), sep="\t")


if __name__ == "__main__":
    main(int(sys.argv[1]), int(sys.argv[2]))
