"""`frozen` is held to what the standard library's dataclass does."""

from dataclasses import FrozenInstanceError, dataclass, field, replace
from itertools import product

import pytest

from cardtable.rules.values import frozen


def samples(decorate):
    @decorate
    class Bare:
        pass

    class Plain(Bare):
        pass

    @decorate
    class One(Bare):
        first: int

    @decorate
    class Three(One):
        second: str = field(repr=False)
        third: int = field(compare=False, default=0)

    return [Bare(), Bare(), Plain(), One(1), One(1), One(2), (1,)] + [
        Three(1, second, third) for second, third in ("a0", "a1", "b0")
    ]


def behaviour(values):
    return [(one == other, hash(one), repr(one)) for one, other in product(values, repeat=2)]


def test_values_compare_hash_and_print_as_dataclasses_do():
    assert behaviour(samples(frozen)) == behaviour(samples(dataclass(frozen=True)))


def test_a_value_can_be_copied_with_a_change_but_not_changed():
    value = samples(frozen)[-1]
    assert (replace(value, first=5).first, value.first) == (5, 1)
    with pytest.raises(FrozenInstanceError):
        value.first = 5
