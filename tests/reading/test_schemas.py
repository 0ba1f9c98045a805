"""The schemas as an editor uses them: from their files, with an ordinary YAML reader."""

import pytest
from jsonschema import Draft202012Validator
from reading.editors import schemas_in, validate_as_an_editor
from support import REPOSITORY

SCHEMAS = schemas_in(REPOSITORY / "schemas")
SHIPPED = sorted([*REPOSITORY.glob("cards/*/*.yaml"), *REPOSITORY.glob("layouts/*.yaml")])


def undescribed(schema, path=""):
    for key, part in schema.items() if isinstance(schema, dict) else ():
        if key == "properties":
            yield from (
                f"{path}/{name}" for name, each in part.items() if not {"description", "$ref"} & set(each)
            )
            for name, each in part.items():
                yield from undescribed(each, f"{path}/{name}")
        elif key != "if":
            yield from undescribed(part, f"{path}/{key}")


@pytest.mark.parametrize("name", SCHEMAS)
def test_each_schema_is_valid_and_describes_every_key(name):
    Draft202012Validator.check_schema(SCHEMAS[name])
    assert list(undescribed(SCHEMAS[name])) == []


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_each_shipped_file_meets_the_schema_that_it_names(path):
    validate_as_an_editor(path)
