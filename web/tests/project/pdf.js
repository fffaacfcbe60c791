// Typesets puzzles as a PDF, for the scanner to read.

export const SOUND =
  "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..";
const CELL = 40;
const MARGIN = 60;

/** The x and y of the bottom left of the cell at `position`, which counts from 0 in reading order. */
function cornerOf(position) {
  return [MARGIN + (position % 9) * CELL, MARGIN + (8 - Math.floor(position / 9)) * CELL];
}

function digitAt(position, digit) {
  const [x, y] = cornerOf(position);
  return `BT /F 26 Tf ${x + 13} ${y + 11} Td (${digit}) Tj ET\n`;
}

/** Draws a block of ink that could hide any digit, and is too wide to pass for one. */
export function blotAt(position) {
  const [x, y] = cornerOf(position);
  return `${x + 8} ${y + 10} 24 20 re f\n`;
}

/** Draws a 9 × 9 grid with the digits of `line`. */
export function grid(line) {
  const end = MARGIN + 9 * CELL;
  const rules = Array.from({ length: 10 }, (_, nth) => {
    const at = MARGIN + nth * CELL;
    return `${nth % 3 ? 0.7 : 2.5} w ${at} ${MARGIN} m ${at} ${end} l ${MARGIN} ${at} m ${end} ${at} l S\n`;
  });
  const digits = [...line].map((digit, at) => (digit === "." ? "" : digitAt(at, digit)));
  return [...rules, ...digits].join("");
}

/** A file with a page for each drawing. */
export function pdf(...drawings) {
  const font = "<< /Font << /F << /Type /Font /Subtype /Type1 /BaseFont /Helvetica >> >> >>";
  const kids = drawings.map((_, nth) => `${3 + 2 * nth} 0 R`).join(" ");
  const objects = [
    "<< /Type /Catalog /Pages 2 0 R >>",
    `<< /Type /Pages /Kids [${kids}] /Count ${drawings.length} >>`,
    ...drawings.flatMap((drawing, nth) => [
      `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 480 800] /Resources ${font} /Contents ${4 + 2 * nth} 0 R >>`,
      `<< /Length ${drawing.length} >>\nstream\n${drawing}\nendstream`,
    ]),
  ];
  let text = "%PDF-1.4\n";
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [nth, object] of objects.entries()) {
    table += `${String(text.length).padStart(10, "0")} 00000 n \n`;
    text += `${nth + 1} 0 obj\n${object}\nendobj\n`;
  }
  const trailer = `trailer\n<< /Size ${objects.length + 1} /Root 1 0 R >>\nstartxref\n${text.length}\n%%EOF`;
  return Buffer.from(text + table + trailer);
}
