"""What the networks are asked. `src/cells`, `src/cages.rs` and `src/caption` read the answers."""

SYMBOLS = ["", *"123456789", "0", *"ABCDEFG", *map(str, range(10, 17)), "?"]
"""What a cell can show. A letter may be in either case. Pencil marks count as nothing, and `?` is
anything that no board has."""

CELL_HEADS = [len(SYMBOLS), 2, 4, 2, 2]
"""The symbol; whether it is handwritten; its quarter turns clockwise; whether a rule is drawn;
whether the symbol is as small as a pencil mark."""

CAGE_HEADS = [10, 11, 2]
"""A sum's tens (0 for none); its units (10 for no sum); whether an edge is a cage's border."""

CAPTION_HEADS = [11]
"""The digit in the middle of a crop of text, or 10 for anything else."""

NO_SUM = NO_DIGIT = 10
UNKNOWN = -1
"""A label that is left out of the loss."""

CROP = 32
"""The side of a crop, in pixels."""

CELL_WINDOW = (-0.05, -0.05, 1.1)
"""A crop's left, top and side, in cells from the top left corner of its cell."""
SUM_WINDOW = (-0.06, -0.06, 0.62)
EDGE_WINDOW = (-0.35, 0.2, 0.7)
"""Across the left edge of a cell. For a top edge the board is transposed."""

GLYPH_WINDOW = 1.9
"""The side of a crop of text, in heights of the glyph that is in its middle."""
