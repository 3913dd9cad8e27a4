import pytest

from cardtable.storage.results import Results


@pytest.fixture
def results(home):
    return Results(home)
