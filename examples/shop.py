"""Turns a shop's paid orders into deposits, each exactly once, through `rainforest gateway`.

    shop.py paid ORDER ACCOUNT CENTS    what a payment provider's notice would call
    shop.py settle                      sends what is still waiting; run it from cron

An order that the library refuses for good, as for a mistyped account, is set aside in the table `refused`, and holds
up no other. To correct it, call `paid` again with the same order.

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
  deposit(account: $account, amount: $amount, reference: $reference) { deposit differs }
}"""

# These are about the order. Any other error is about the shop or the library, and may pass.
FAULTS_OF_THE_ORDER = {"BAD_INPUT", "NOT_FOUND", "TOO_LARGE"}

TABLES = """
CREATE TABLE IF NOT EXISTS orders (id TEXT PRIMARY KEY, account TEXT, cents INT, deposit TEXT);
CREATE TABLE IF NOT EXISTS refused (id TEXT PRIMARY KEY, cause TEXT);
"""


class RefusedError(Exception):
    """Sending the same order again would not help."""


class NotNowError(Exception):
    """The gateway answered with another error."""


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
        error = answer["errors"][0]
        is_final = error["extensions"]["code"] in FAULTS_OF_THE_ORDER
        raise (RefusedError if is_final else NotNowError)(error["message"])
    return answer["data"]


def send(orders: sqlite3.Connection, order: str, account: str, cents: int) -> bool:
    """Returns whether the library has the order."""
    try:
        # The library takes a reference once, so a crash or a lost answer here only causes a harmless repeat.
        deposit = call_gateway(DEPOSIT, account=account, amount=cents, reference=f"shop/{order}")["deposit"]
        if deposit["differs"]:
            raise RefusedError("The library has another amount or account under this order's number.")
    except RefusedError as error:
        orders.execute("REPLACE INTO refused VALUES (?, ?)", (order, str(error)))
        print(f"Order {order} is set aside: {error}", file=sys.stderr)
        return False
    except (OSError, HTTPException, NotNowError) as error:
        print(f"Order {order} waits: {error}", file=sys.stderr)
        return False
    orders.execute(
        "UPDATE orders SET account = ?, cents = ?, deposit = ? WHERE id = ?",
        (account, cents, deposit["deposit"], order),
    )
    print(f"Order {order} is deposit {deposit['deposit']}.")
    return True


def take(orders: sqlite3.Connection, order: str, account: str, cents: int) -> bool:
    # The order is stored first, so that it outlives a gateway that is down.
    orders.execute("DELETE FROM refused WHERE id = ?", (order,))
    orders.execute(
        """INSERT INTO orders VALUES (?, ?, ?, NULL)
        ON CONFLICT (id) DO UPDATE SET account = excluded.account, cents = excluded.cents WHERE deposit IS NULL""",
        (order, account, cents),
    )
    # Providers repeat their notices.
    known = "SELECT 1 FROM orders WHERE id = ? AND account = ? AND cents = ? AND deposit IS NOT NULL"
    is_done = orders.execute(known, (order, account, cents)).fetchone() is not None
    return is_done or send(orders, order, account, cents)


def settle(orders: sqlite3.Connection) -> bool:
    waiting = orders.execute(
        "SELECT id, account, cents FROM orders WHERE deposit IS NULL AND id NOT IN (SELECT id FROM refused)"
    ).fetchall()
    outcomes = [send(orders, *order) for order in waiting]
    return all(outcomes)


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
    orders.executescript(TABLES)
    is_done = take(orders, call.order, call.account, call.cents) if call.verb == "paid" else settle(orders)
    return 0 if is_done else 1


if __name__ == "__main__":
    sys.exit(main())
