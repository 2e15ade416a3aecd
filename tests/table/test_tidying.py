import gc
import weakref

import pytest

from iris.table.tidying import LULL, Tidier


class Knot:
    def __init__(self):
        self.itself = self


@pytest.fixture
def litter():
    gc.disable()
    yield weakref.ref(Knot())
    gc.enable()


def test_she_tidies_up_only_in_a_lull(litter):
    tidier = Tidier()
    tidier.note(True, 0)
    tidier.note(False, LULL - 1)
    tidier.note(True, LULL + 1)
    assert litter() is not None
    tidier.note(False, 2 * LULL + 2)
    assert litter() is None
