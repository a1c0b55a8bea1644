/** Straight strokes as x1 y1 x2 y2, on a grid from 0 to 9 that counts from the top left. No font is needed. */
const STROKES = {
  一: '0494',
  二: '1282 0898',
  三: '1181 2474 0898',
  十: '0494 4049',
  工: '1181 4148 0898',
  上: '4048 4383 0898',
  下: '0191 4149 5375',
  口: '1181 1119 8189 1888',
  日: '2070 2029 7079 2474 2878',
  中: '1282 1216 8286 1585 4049',
  山: '4048 1218 8289 1888',
  出: '4048 1114 7174 1474 0508 8589 0888',
  业: '3038 6068 0898 0215 9275',
};

/** Writes lines in these few characters, from (72, 700) down. */
export function drawChinese(page, lines) {
  const step = 1.25;
  for (const [row, text] of lines.entries()) {
    for (const [column, character] of Array.from(text).entries()) {
      const point = (x, y) => ({ x: 72 + 14 * column + step * x, y: 710 - 22 * row - step * y });
      for (const stroke of STROKES[character].split(' ')) {
        const [x1, y1, x2, y2] = Array.from(stroke, Number);
        page.drawLine({ start: point(x1, y1), end: point(x2, y2), thickness: 0.9, lineCap: 2 });
      }
    }
  }
}
