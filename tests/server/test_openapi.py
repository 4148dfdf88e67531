"""Schemathesis on the OpenAPI description: no crash, and no answer that it lacks."""

import pytest
import schemathesis
from hypothesis import given, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from support.players import PATIENCE, open_table, sit

CHECKS = [
    not_a_server_error,
    status_code_conformance,
    content_type_conformance,
    response_schema_conformance,
]


@pytest.mark.slow
def test_every_route(server, new_browser, subtests):
    """As a stranger, then as the host of a real table, so as to get past the first checks."""
    http = new_browser()
    schema = schemathesis.openapi.from_url(f"{server.url}/openapi.json", timeout=PATIENCE)
    operations = [found.ok() for found in schema.get_all_operations()]
    assert len(operations) > 25

    def try_cases(operation, table):
        @given(st.one_of(operation.as_strategy(mode) for mode in schemathesis.GenerationMode))
        @settings(max_examples=15)
        def check(case):
            case.call_and_validate(checks=CHECKS, timeout=PATIENCE)
            if "table_id" in (case.path_parameters or {}):
                case.path_parameters["table_id"] = table
            case.call_and_validate(checks=CHECKS, cookies=dict(http.cookies), timeout=PATIENCE)

        check()

    for operation in operations:
        table = open_table(http, "cassino", ["human", "random"]).table
        sit(http, table, 0)
        with subtests.test(operation.label):
            try_cases(operation, table)
