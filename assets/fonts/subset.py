"""Remakes NotoSansSC-Subset.otf: GB 2312, full-width forms and CJK punctuation.

Needs fontTools, and the path of NotoSansCJK-Regular.ttc (Debian: fonts-noto-cjk).
"""
import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

SIMPLIFIED_CHINESE_FACE = 2
OUTPUT = Path(__file__).with_name("NotoSansSC-Subset.otf")

rows = [0xA1, *range(0xB0, 0xF8)]
pairs = (bytes([row, cell]) for row in rows for cell in range(0xA1, 0xFF))
text = "".join(pair.decode("gb2312", "ignore") for pair in pairs)
subset.main([
    sys.argv[1],
    f"--font-number={SIMPLIFIED_CHINESE_FACE}",
    f"--text={text}",
    "--unicodes=3000-3011,FF01-FF5E",
    "--layout-features=",
    "--no-hinting",
    "--name-IDs=0,1,2,3,4,5,6,13,14",
    f"--output-file={OUTPUT}",
])

# egui centres a fallback font on the line, so only with DejaVu's heights do the two share a baseline.
font = TTFont(OUTPUT, recalcBBoxes=False, recalcTimestamp=False)
font["hhea"].ascent, font["hhea"].descent = 928, -236
font.save(OUTPUT)
