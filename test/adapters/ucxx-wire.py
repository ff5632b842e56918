"""Prints, as JSON, what UCXX would put on the wire. Usage: ucxx-wire.py BASES USER_TAGS SIZES"""
import hashlib
import json
import struct
import sys


def digest(*values):
    return int.from_bytes(hashlib.sha1(repr(values).encode()).digest()[:8], "big")


def side(base):
    return {
        "hello": struct.pack("QQ", base, digest(base)).hex(),
        "tags": [str(digest(base, hash(tag))) for tag in user_tags],
    }


def multi_header(first):
    own = sizes[first : first + 100]
    padded = own + [0] * (100 - len(own))
    return struct.pack("<?Q100i100Q", first + 100 < len(sizes), len(own), *[0] * 100, *padded).hex()


bases, user_tags, sizes = ([int(word) for word in text.split(",")] for text in sys.argv[1:])
wire = {
    "sides": [side(base) for base in bases],
    "lengths": [struct.pack("Q", size).hex() for size in sizes],
    "multiHeaders": [multi_header(first) for first in range(0, len(sizes), 100)],
    "activeHeader": struct.pack("<i?BQ", 0, False, 0, 0).hex(),
}
print(json.dumps(wire))
