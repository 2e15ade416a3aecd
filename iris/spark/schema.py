"""The JSON Schema of a mission file, for editors: `python -m iris.spark.schema` prints it."""

import ast
import inspect
import json
from itertools import pairwise
from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from iris.files.schema import Written, as_list
from iris.spark.effects import as_line
from iris.spark.mission import Mission


class _AsWritten(GenerateJsonSchema):
    """Also allows the short forms that the loader expands."""

    def function_before_schema(
        self, schema: core_schema.BeforeValidatorFunctionSchema
    ) -> JsonSchemaValue:
        full = super().function_before_schema(schema)
        expand: object = schema["function"]["function"]
        if expand is as_list:
            return {"anyOf": [full, full["items"]]}
        return {"anyOf": [full, {"type": "string"}]} if expand is as_line else full

    def enum_schema(self, schema: core_schema.EnumSchema) -> JsonSchemaValue:
        full = super().enum_schema(schema)
        spaced = [name.replace("_", " ") for name in full["enum"] if "_" in name]
        return full | {"enum": full["enum"] + spaced}

    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        full = super().model_schema(schema)
        for model in schema["cls"].__mro__:
            if issubclass(model, Written):
                for key, text in _attribute_docstrings(model).items():
                    full["properties"][key]["description"] = text
        return full

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def _attribute_docstrings(model: type[Written]) -> dict[str, str]:
    # Pydantic can do this itself, but would then read our source at every start.
    [definition] = ast.parse(inspect.getsource(model)).body
    found = {}
    for statements in pairwise(ast.iter_child_nodes(definition)):
        match statements:
            case ast.AnnAssign(target=ast.Name(key)), ast.Expr(ast.Constant(str(text))):
                found[key] = text
    return found


def mission_schema() -> dict[str, Any]:
    schema = Mission.model_json_schema(schema_generator=_AsWritten)
    return {"$schema": _AsWritten.schema_dialect, **schema}


if __name__ == "__main__":
    print(json.dumps(mission_schema(), indent=1))
