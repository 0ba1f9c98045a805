"""Validates a YAML file as an editor does, by the schema that its first line names."""

import json

import yaml
from jsonschema import Draft202012Validator
from referencing import Registry, Resource


def schemas_in(folder):
    return {path.name: json.loads(path.read_text("utf-8")) for path in sorted(folder.glob("*.json"))}


def validate_as_an_editor(path):
    text = path.read_text("utf-8")
    named = path.parent / text.splitlines()[0].removeprefix("# yaml-language-server: $schema=")
    schemas = schemas_in(named.parent)
    registry = Registry().with_resources((name, Resource.from_contents(s)) for name, s in schemas.items())
    # Editors read YAML 1.2, and see every key as text.
    data = json.loads(json.dumps(yaml.safe_load(text)))
    Draft202012Validator(schemas[named.name], registry=registry).validate(data)
