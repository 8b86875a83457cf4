"""Opens raw LZ4 blocks with the reference library.

Reads lines of `size hex`. For each, writes the output in hex, or `refused`.
"""

import ctypes
import sys

lz4 = ctypes.CDLL("liblz4.so.1")

for line in sys.stdin:
    size, digits = line.split()
    block = bytes.fromhex(digits)
    output = ctypes.create_string_buffer(int(size))
    written = lz4.LZ4_decompress_safe(block, output, len(block), len(output))
    print(output.raw.hex() if written == len(output) else "refused")
