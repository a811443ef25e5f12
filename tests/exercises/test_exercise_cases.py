"""The cases themselves: a solution with one thing changed must fail them, if it differs at all."""

import ast
import copy
import inspect
import random

import pytest
import reference

import mastermind_kit as mm
from mastermind_kit import exercises
from mastermind_kit.exercises.judge import Large
from mastermind_kit.exercises.source import source

OPERATORS = {
    ast.Eq: [ast.NotEq, ast.GtE, ast.LtE],
    ast.Add: [ast.Sub, ast.Mult],
    ast.Sub: [ast.Add],
}
NAMES = {"min": ["max"], "max": ["min", "sum"], "set": ["list"], "guess": ["secret", "code"]}
NAMES |= {"secret": ["guess"], "code": ["guess"]}


def changes(node):
    """What might stand in a node's place."""
    yield from (other() for other in OPERATORS.get(type(node), []))
    if isinstance(node, ast.Constant) and type(node.value) is int:
        yield from (ast.Constant(node.value + step) for step in (-1, 1))
    if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load):
        yield from (ast.Name(name, ast.Load()) for name in NAMES.get(node.id, []))
        for cut in "[1:]", "[:-1]", "[:4]", "[:10]", "[::-1]":
            yield ast.parse(node.id + cut, mode="eval").body
    if isinstance(node, ast.Return):
        for end in " or None", " or codes", " or 1":
            yield ast.parse(ast.unparse(node) + end).body[0]
    if isinstance(node, ast.AugAssign):
        yield ast.Assign([node.target], node.value)


def mutants(text):
    for place, node in enumerate(ast.walk(ast.parse(text))):
        for change in changes(node):
            tree = ast.parse(text)
            target = list(ast.walk(tree))[place]

            class Swap(ast.NodeTransformer):
                def visit(self, each, target=target, change=change):
                    return change if each is target else self.generic_visit(each)

            yield ast.unparse(ast.fix_missing_locations(Swap().visit(tree)))


def other_cases(solution):
    """Arguments that owe nothing to the exercise's own cases."""
    rng = random.Random(0)
    for _ in range(150):
        rules = rng.choice(reference.PRESETS)
        codes = [reference.random_code(rng, rules, True) for _ in range(rng.randint(3, 14))]
        values = {"guess": codes[0], "secret": codes[1], "code": codes[1]}
        values |= {"codes": sorted(set(codes[1:]))}
        values |= {"response": mm.Response(*reference.respond(codes[0], rng.choice(codes[:3])))}
        yield tuple(values[name] for name in inspect.signature(solution).parameters)


def fails(task, function, cases):
    try:
        return not all(
            task.accepts(c, function(*copy.deepcopy(c)), task.solution(*c))
            for c in cases
            if not isinstance(c, Large)
        )
    except Exception:
        return True


@pytest.mark.parametrize("name", sorted(set(exercises.__all__) - {"Exercise", "solver"}))
def test_every_mutant_that_differs_is_caught(name):
    task = getattr(exercises, name)._task
    caught, others = 0, list(other_cases(task.solution))
    for text in mutants(source(task.solution)):
        namespace = {}
        exec(text, namespace)
        if fails(task, namespace[name], task.cases()):
            caught += 1
        else:
            assert not fails(task, namespace[name], others), text
    assert caught >= 10
