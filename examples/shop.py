"""Turns a shop's paid orders into deposits, each exactly once, through `rainforest gateway`.

    shop.py paid ORDER ACCOUNT CENTS    what a payment provider's notice would call
    shop.py settle                      sends what is still waiting; run it from cron

GATEWAY_URL and GATEWAY_TOKEN_FILE say where the gateway is. Orders are kept in orders.sqlite.
"""

import argparse
import json
import os
import sqlite3
import sys
import urllib.request
from http.client import HTTPException
from pathlib import Path
from typing import Any

DEPOSIT = """mutation ($account: String!, $amount: Int!, $reference: String!) {
  deposit(account: $account, amount: $amount, reference: $reference) { deposit account amount }
}"""


class RefusedError(Exception):
    """The gateway answered with an error."""


def digits(account: str) -> str:
    return "".join(filter(str.isdigit, account))


def call_gateway(query: str, **variables: object) -> Any:
    token = Path(os.environ["GATEWAY_TOKEN_FILE"]).read_text().strip()
    request = urllib.request.Request(
        os.environ.get("GATEWAY_URL", "http://127.0.0.1:4780/graphql"),
        json.dumps({"query": query, "variables": variables}).encode(),
        {"Content-Type": "application/json", "Authorization": f"Bearer {token}"},
    )
    # A proxy from the environment must not be shown the token.
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with opener.open(request, timeout=120) as response:
        answer = json.load(response)
    if "errors" in answer:
        raise RefusedError(answer["errors"][0]["message"])
    return answer["data"]


def settle(orders: sqlite3.Connection) -> bool:
    """Returns whether nothing is left waiting."""
    settled = True
    waiting = orders.execute("SELECT id, account, cents FROM orders WHERE deposit IS NULL").fetchall()
    for order, account, cents in waiting:
        try:
            # The library takes a reference once, so a crash or a lost answer here only causes a harmless repeat.
            deposit = call_gateway(DEPOSIT, account=account, amount=cents, reference=f"shop/{order}")[
                "deposit"
            ]
            if deposit["amount"] != cents or digits(deposit["account"]) != digits(account):
                raise RefusedError("The library has another amount or account under this order's number.")
        except (OSError, HTTPException, RefusedError) as error:
            print(f"Order {order} waits: {error}", file=sys.stderr)
            settled = False
            continue
        orders.execute("UPDATE orders SET deposit = ? WHERE id = ?", (deposit["deposit"], order))
        print(f"Order {order} is deposit {deposit['deposit']}.")
    return settled


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    verbs = parser.add_subparsers(dest="verb", required=True)
    verbs.add_parser("settle")
    paid = verbs.add_parser("paid")
    paid.add_argument("order")
    paid.add_argument("account")
    paid.add_argument("cents", type=int)
    call = parser.parse_args()

    orders = sqlite3.connect("orders.sqlite", isolation_level=None)
    orders.execute(
        "CREATE TABLE IF NOT EXISTS orders (id TEXT PRIMARY KEY, account TEXT, cents INT, deposit TEXT)"
    )
    if call.verb == "paid":
        # Providers repeat their notices. The order is stored first, so that it outlives a gateway that is down.
        orders.execute(
            "INSERT OR IGNORE INTO orders VALUES (?, ?, ?, NULL)", (call.order, call.account, call.cents)
        )
    return 0 if settle(orders) else 1


if __name__ == "__main__":
    sys.exit(main())
