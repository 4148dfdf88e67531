"""Writes the page's types for `tsc`, from the server's OpenAPI description."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pukka.server.app import routes

FILE = Path(__file__).parents[1] / "build" / "answers.d.ts"
PLAIN = {"string": "string", "integer": "number", "number": "number", "boolean": "boolean"}


def written(schema: Any) -> str:
    """A JSON schema as a TypeScript type."""
    match schema:
        case {"$ref": reference}:
            return str(reference.rpartition("/")[2])
        case {"anyOf": choices}:
            return " | ".join(map(written, choices))
        case {"enum": values}:
            return " | ".join(map(json.dumps, values))
        case {"const": value}:
            return json.dumps(value)
        case {"type": "array", "items": items}:
            return f"({written(items)})[]"
        case {"properties": fields}:
            required = schema.get("required", ())
            lines = (
                f"  {k}{'?' * (k not in required)}: {written(v)};\n" for k, v in fields.items()
            )
            return f"{{\n{''.join(lines)}}}"
        case {"additionalProperties": values}:
            return f"Record<string, {written(values)}>"
        case {"type": kind}:
            return PLAIN.get(kind, "null")
    return "any"


def answers(description: Any) -> Iterator[tuple[str, str]]:
    """Each route and its answer. A wildcard matches slashes too, so longer paths come first."""
    for path in sorted(description["paths"], key=lambda p: (-p.count("/"), p.count("{"))):
        pattern = re.sub(r"\{\w+\}", "${string}", path)
        for method, operation in description["paths"][path].items():
            answer = next(r for status, r in operation["responses"].items() if status[0] == "2")
            schema = answer["content"]["application/json"]["schema"]
            query = any(each["in"] == "query" for each in operation.get("parameters", ()))
            yield f"`{method.upper()} {pattern}{'${string}' * query}`", written(schema)


def main() -> None:
    description = routes().openapi()
    schemas = description["components"]["schemas"]
    types = [f"export type {name} = {written(schema)};" for name, schema in schemas.items()]
    choices = "".join(f"  R extends {route} ? {kind} :\n" for route, kind in answers(description))
    FILE.parent.mkdir(exist_ok=True)
    FILE.write_text("\n".join([*types, f"export type AnswerTo<R> =\n{choices}  any;\n"]), "utf-8")


if __name__ == "__main__":
    main()
