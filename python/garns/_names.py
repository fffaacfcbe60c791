# `cargo xtask types` writes this file. Do not edit it.
"""The names that options take, and that results give."""

from typing import Literal

AddedColumn = Literal["solution", "clue_count", "grade", "se", "effort", "hardest", "canonical", "reason"]
Claim = Literal["status", "redundant", "conflict", "culprits", "solutions", "differing", "add"]
Diagonal = Literal["main", "anti"]
DiffStatus = Literal["same", "changed", "moved", "missing", "added"]
ErratumPlace = Literal["puzzle", "answer"]
ErrorKind = Literal["argument", "input", "limit", "loss", "io"]
Grade = Literal["easy", "medium", "hard", "expert", "extreme"]
HintLevel = Literal["where", "technique", "full"]
InputFormat = Literal["sized", "line", "grid", "csv", "json", "opensudoku", "link"]
Lang = Literal["en", "es"]
LayoutName = Literal["samurai", "windmill", "butterfly", "flower", "sohei", "gattai-8", "sumo", "shogun"]
Marking = Literal["colours", "fog"]
OutputFormat = Literal["sized", "line", "grid", "csv", "json", "fpuzzles", "svg", "pencilmarks", "sdx", "candidates", "hodoku", "link"]
Paper = Literal["a4", "letter", "a5", "legal", "6x9"]
RatingStatus = Literal["rated", "unsound", "stuck"]
RepairStatus = Literal["clean", "asymmetric", "damaged", "beyond-repair", "unknown"]
Rule = Literal["range", "row", "column", "box", "diagonal", "cage", "sum", "entry", "variant"]
ScanStatus = Literal["sure", "doubtful", "unreadable"]
Status = Literal["unique", "unsolvable", "ambiguous", "unknown"]
StepStatus = Literal["step", "mistake", "solved", "unsound", "stuck"]
Symmetry = Literal["rotate180", "rotate90", "mirror", "flip", "diagonal", "antidiagonal"]
UnitKind = Literal["row", "column", "box", "region", "diagonal", "cage"]
