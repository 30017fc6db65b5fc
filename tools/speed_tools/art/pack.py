"""Packs the sprites in the panel's own format, and writes the firmware's index of them."""

import sys
from pathlib import Path

from PIL import Image

from speed_tools.art.sheet import compose
from speed_tools.errors import UserError
from speed_tools.panel import DATA_FOLLOWS

_STRIP_START = bytes([DATA_FOLLOWS])
# The firmware counts on to these from the frame before, and every name costs it heap.
_COUNTED_TO = ("SET", "SPEED", "PIPS_2", "PIPS_3")
_INDEX_HEAD = '''"""Where each sprite lies in art.bin. `make art` writes both files from art/.

A sprite is (offset, width, pages). Its frames follow each other, and each page of a frame is
the panel's data byte and then one byte a column, so that it goes to the bus without copying.
The second half of the file repeats the first, with every page turned for the far view.
"""

# fmt: off
'''


def pack(folder: Path) -> tuple[bytes, str]:
    """The contents of art.bin and of sprites.py."""
    upright, turned, index = bytearray(), bytearray(), [_INDEX_HEAD]
    for name, sprite in compose(folder).items():
        width, height = sprite.frames[0].size
        index.append(f"{name} = ({len(upright)}, {width}, {height // 8})\n")
        for frame in sprite.frames:
            for top in range(0, height, 8):
                page = frame.crop((0, top, width, top + 8))
                upright += _STRIP_START + _columns(page)
                turned += _STRIP_START + _columns(page.rotate(180))
        index += [
            f"{name}_{frame} = {place}\n"
            for place, frame in enumerate(sprite.frame_names)
            if frame not in _COUNTED_TO
        ]
        if sprite.widths:
            digits = "".join(map(str, sprite.widths))
            index.append(f'{name}_WIDTHS = (\n    b"{digits}"\n)\n')
    index.append(f"TURNED = {len(upright)}\n")
    return bytes(upright + turned), "".join(index)


def _columns(page: Image.Image) -> bytes:
    return page.transpose(Image.Transpose.TRANSPOSE).tobytes("raw", "1;R")


def main() -> None:
    try:
        art, index = pack(Path("art"))
    except UserError as error:
        sys.exit(str(error))
    Path("firmware/lib/speed/ui/art.bin").write_bytes(art)
    Path("firmware/lib/speed/ui/sprites.py").write_text(index, newline="\n")
    print(f"Packed {len(art):,} bytes of art.")


if __name__ == "__main__":
    main()
