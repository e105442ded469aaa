import pytest

from elo_desk.store import statements
from elo_desk.store.codec import RECORD_TYPES


@pytest.mark.parametrize("name", RECORD_TYPES)
def test_a_tables_columns_are_its_records_fields(name):
    assert tuple(statements.metadata().tables[name].columns.keys()) == RECORD_TYPES[name]._fields
