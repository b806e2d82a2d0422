"""What Schemathesis cannot learn from the GraphQL schema."""

import base64

import schemathesis
from hypothesis import strategies
from schemathesis.graphql import nodes

schemathesis.graphql.scalar(
    "Base64",
    strategies.binary().map(lambda value: nodes.String(base64.b64encode(value).decode())),
)

REFUSALS = {"BAD_INPUT", "TOO_LARGE", "NOT_FOUND", "FORBIDDEN"}


@schemathesis.check
def refusals_are_typed(_context, response, _case):
    """Stands in for the stock check, which takes any GraphQL error for a fault."""
    assert response.status_code < 500, f"status {response.status_code}"
    answer = response.json()
    codes = {error["extensions"]["code"] for error in answer.get("errors", [])}
    assert codes <= REFUSALS, f"error codes {codes}"
    assert codes or answer["data"], "neither data nor an error"
