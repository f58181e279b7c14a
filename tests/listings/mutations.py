"""Makes one small change at a time to Python source."""

import ast
from collections.abc import Iterator

OPERATORS: dict[type, list[type]] = {
    ast.Add: [ast.Sub, ast.Mult],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Add],
    ast.Div: [ast.Mult],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
    ast.Lt: [ast.LtE, ast.Gt],
    ast.LtE: [ast.Lt, ast.GtE],
    ast.Gt: [ast.GtE, ast.Lt],
    ast.GtE: [ast.Gt, ast.LtE],
    ast.Eq: [ast.NotEq, ast.LtE],
    ast.NotEq: [ast.Eq],
}
TWINS = [("x", "y"), ("w", "h"), ("a", "b"), ("c", "d"), ("u", "v"), ("p", "q"), ("0", "1"), ("min", "max")]


def replacements(node: ast.AST, names: set[str]) -> Iterator[ast.AST]:
    """Another operator, constant or name, or the node with a term dropped."""
    if isinstance(node, (ast.operator, ast.boolop, ast.cmpop)):
        yield from (operator() for operator in OPERATORS.get(type(node), []))
    elif isinstance(node, ast.Constant) and isinstance(node.value, bool):
        yield ast.Constant(not node.value)
    elif isinstance(node, ast.Constant) and isinstance(node.value, (int, float)):
        yield from (ast.Constant(node.value + step) for step in (-1, 1))
    elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load):
        twins = {node.id.replace(old, new) for pair in TWINS for old, new in (pair, pair[::-1])}
        yield from (ast.Name(twin, ast.Load()) for twin in sorted(twins & names - {node.id}))
    elif isinstance(node, ast.BinOp):
        yield from (node.left, node.right)
    elif isinstance(node, ast.BoolOp):
        yield from node.values
    elif isinstance(node, ast.UnaryOp):
        yield node.operand
    elif isinstance(node, ast.Call) and ast.unparse(node.func) in ("min", "max", "abs", "sorted"):
        yield from node.args
    elif isinstance(node, ast.If):
        yield ast.Pass()


def places(node: ast.AST) -> Iterator[tuple[ast.AST, str, int | None]]:
    """Each child below the node, as its parent, the field, and its index if the field is a list."""
    for parent in ast.walk(node):
        for field, value in ast.iter_fields(parent):
            if isinstance(value, list):
                yield from ((parent, field, index) for index in range(len(value)))
            else:
                yield parent, field, None


def mutants(program: str, functions: set[str]) -> list[str]:
    """Each differs from the program in one place in one of the functions. No two are the same."""
    tree, found = ast.parse(program), []
    for function in tree.body:
        if not isinstance(function, ast.FunctionDef) or function.name not in functions:
            continue
        names = {node.id for node in ast.walk(function) if isinstance(node, ast.Name)} | {"min", "max"}
        for parent, field, index in list(places(function)):
            before = getattr(parent, field)
            for new in replacements(before if index is None else before[index], names):
                changed = new if index is None else [*before[:index], new, *before[index + 1 :]]
                setattr(parent, field, changed)
                found.append(ast.unparse(tree))
                setattr(parent, field, before)
    return list(dict.fromkeys(found))
