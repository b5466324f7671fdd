"""Checks requests against Discord's own OpenAPI description, where that lies beside the project."""

import json
import re
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from tests.rig.wire import Json, invalid

SPEC = Path(__file__).parents[3] / "shared" / "discord-openapi.json"


def check_request(method: str, path: str, query: Mapping[str, str], body: Any) -> None:
    """`path` is a route's template. Refuses a query or a body that the description does not allow."""
    operation = _operations()[method, _blanked(path)]
    known = {parameter["name"] for parameter in operation.get("parameters", ())}
    if unknown := set(query) - known:
        raise invalid(f"by Discord's OpenAPI description, there is no query parameter {min(unknown)}")
    if "requestBody" in operation and (error := next(_validator(method, path).iter_errors(body), None)):
        while error.context:
            error = max(error.context, key=lambda inner: len(inner.absolute_path))
        raise invalid(f"by Discord's OpenAPI description, {error.json_path}: {error.message[-200:]}")


@cache
def _spec() -> Json:
    spec = json.loads(SPEC.read_text(encoding="utf-8"))
    # Discord takes an id as a number too, which is how discord.py sends some.
    spec["components"]["schemas"]["SnowflakeType"]["type"] = ["string", "integer"]
    return spec


@cache
def _operations() -> dict[tuple[str, str], Json]:
    paths = _spec()["paths"].items()
    return {(method.upper(), _blanked(path)): item[method] for path, item in paths for method in item}


def _blanked(path: str) -> str:
    return re.sub(r"\{\w+\}", "{}", path)


@cache
def _validator(method: str, path: str) -> Any:
    from jsonschema import Draft202012Validator, validators  # The benchmarks run without it.

    def by_type(keyword: str) -> Any:
        def check(validator: Any, branches: list[Json], value: Any, schema: Json) -> Iterator[Any]:
            """Trying every kind of component on each would take ten times as long."""
            fitting = [branch for branch in branches if _may_fit(branch, value)] or branches
            if len(fitting) == 1:
                return validator.descend(value, fitting[0])
            return Draft202012Validator.VALIDATORS[keyword](validator, fitting, value, schema)

        return check

    quick = validators.extend(Draft202012Validator, {each: by_type(each) for each in ("oneOf", "anyOf")})
    content = _operations()[method, _blanked(path)]["requestBody"]["content"]
    return quick(_inlined(content["application/json"]["schema"]))


def _may_fit(branch: Json, value: Any) -> bool:
    if "const" in branch:
        return bool(branch["const"] == value)
    if branch.get("type") == "null":
        return value is None
    types = branch.get("properties", {}).get("type", {}).get("enum")
    return not (types and isinstance(value, dict) and "type" in value) or value["type"] in types


def _inlined(schema: Any) -> Any:
    if isinstance(schema, list):
        return [_inlined(each) for each in schema]
    if not isinstance(schema, dict):
        return schema
    named = _named(schema["$ref"].rpartition("/")[2]) if "$ref" in schema else {}
    return named | {key: _inlined(each) for key, each in schema.items() if key != "$ref"}


@cache
def _named(name: str) -> Json:
    return _inlined(_spec()["components"]["schemas"][name])
