"""Usage: fetch_reference.py FOLDER ROWS:ROW:BLOCKS...

Prints known answers of the private fetch, as the reference implementation fetch.py in FOLDER computes them. The
reference draws from numpy's generator and has no encodings, so this supplies the specification's streams and bytes.
"""

import hashlib
import importlib
import itertools
import json
import sys

import numpy as np

sys.dont_write_bytecode = True
sys.path.insert(0, sys.argv[1])
reference = importlib.import_module("fetch")
N, BLOCK = reference.N, reference.BLOCK


def xof(label: bytes, seed: bytes, index: int, size: int) -> bytes:
    return hashlib.shake_256(b"Rainforest-fetch-1/" + label + seed + index.to_bytes(4, "little")).digest(size)


class Streams:
    """Stands in for the generator. The reference draws the secret, and then each sample's a and noise."""

    def __init__(self, seed: bytes) -> None:
        self.seed, self.public_seed, self.sample = seed, xof(b"p", seed, 0, 32), -1

    def binomial(self, *_: object) -> np.ndarray:
        label, index = (b"s", 0) if self.sample < 0 else (b"e", self.sample)
        bits = np.unpackbits(np.frombuffer(xof(label, self.seed, index, N // 2), np.uint8), bitorder="little")
        return bits.reshape(N, 4) @ np.array([1, 1, -1, -1]) + 2

    def integers(self, _low: int, primes: np.ndarray, _shape: object) -> np.ndarray:
        self.sample += 1
        streams = (xof(b"a", self.public_seed, 3 * self.sample + i, 5 * N) for i in range(len(primes)))
        words = (np.frombuffer(stream, "<u4").astype(np.int64) % 2**27 for stream in streams)
        return np.stack([each[each < prime][:N] for each, prime in zip(words, primes, strict=True)])


def packed(values: np.ndarray, width: int) -> bytes:
    return np.packbits(
        (values[..., None] >> np.arange(width) & 1).astype(np.uint8), bitorder="little"
    ).tobytes()


def known_answer(rows: int, row: int, blocks: int) -> dict[str, object]:
    """Row i is the start of SHAKE256 of i in decimal. It falls short of whole blocks by 1,000 i, modulo their size."""
    size = blocks * BLOCK
    crowd = [hashlib.shake_256(b"%d" % i).digest(size - 1000 * i % size) for i in range(rows)]
    streams = Streams(bytes(range(32)))
    secret, query = reference.ask(row, rows, streams)
    rounded = reference.answer(query, crowd, blocks)
    opened, _ = reference.open_answer(secret, rounded)
    samples = itertools.chain(query.keys.reshape(-1, 2, 3, N), query.selectors)
    header = b"\1Q" + rows.to_bytes(2, "little") + streams.public_seed
    encodings = {
        "query": header + b"".join(packed(b, 27) for _, b in samples),
        "answer": b"".join(packed(a, 23) + packed(b, 17) for a, b in rounded),
        "opened": opened,
    }
    hashes = {name: hashlib.sha3_256(data).hexdigest() for name, data in encodings.items()}
    return {"rows": rows, "row": row, "blocks": blocks, **hashes}


print(json.dumps([known_answer(*map(int, case.split(":"))) for case in sys.argv[2:]], indent=2))
