/** A drawing for `raisedWord` at a smaller scale. Each pixel takes the sign that covers most of it. */
export function smallerDrawing(drawing: string, scale: number): string {
  const rows = drawing.trim().split(/\s+/);
  const signAt = (x: number, y: number): string => {
    const samples = Array.from(
      { length: 16 },
      (_, at) =>
        rows[Math.floor((y + ((at >> 2) + 0.5) / 4) / scale)]?.[Math.floor((x + ((at % 4) + 0.5) / 4) / scale)],
    );
    return ['#', 'r'].find((sign) => samples.filter((sample) => sample === sign).length >= 7) ?? '.';
  };
  return Array.from({ length: Math.ceil(rows.length * scale) }, (_row, y) =>
    Array.from({ length: Math.ceil(rows[0].length * scale) }, (_column, x) => signAt(x, y)).join(''),
  ).join(' ');
}
