/* The rules again, as plainly as they can be put: a grid of letters, and no bit tricks. */

const numberOf = (row, column) => row * 4 + Math.floor(column / 2) + 1;
const onBoard = (row, column) => row >= 0 && row < 8 && column >= 0 && column < 8;
const cells = Array.from({ length: 64 }, (_, index) => [Math.floor(index / 8), index % 8]).filter(
  ([row, column]) => (row + column) % 2 === 1,
);

function directions(piece) {
  const rows = { b: [1], w: [-1], B: [1, -1], W: [1, -1] }[piece];
  return rows.flatMap((row) => [
    [row, -1],
    [row, 1],
  ]);
}

/** `board` has a letter or a dot for each of the 32 squares; capitals are kings. */
export function naiveMoves(board, turn, rule) {
  const at = (row, column) => (onBoard(row, column) ? board[numberOf(row, column) - 1] : '#');
  const enemy = turn === 'b' ? 'w' : 'b';
  const steps = [];
  const jumps = [];

  function finish(piece, path, captures, row) {
    const crowns = piece === turn && row === (turn === 'b' ? 7 : 0);
    const after = [...board];
    for (const square of [path[0], ...captures]) after[square - 1] = '.';
    after[path.at(-1) - 1] = crowns ? piece.toUpperCase() : piece;
    return { path, captures, crowns, after: after.join('') };
  }

  function jumpOn(piece, row, column, path, captures) {
    const onward = directions(piece).filter(([down, right]) => {
      const [toRow, toColumn] = [row + 2 * down, column + 2 * right];
      if (!onBoard(toRow, toColumn) || at(row + down, column + right).toLowerCase() !== enemy)
        return false;
      const free = at(toRow, toColumn) === '.' || numberOf(toRow, toColumn) === path[0];
      return free && !captures.includes(numberOf(row + down, column + right));
    });
    if (onward.length === 0 && captures.length > 0) jumps.push(finish(piece, path, captures, row));
    for (const [down, right] of onward) {
      const [toRow, toColumn] = [row + 2 * down, column + 2 * right];
      const taken = numberOf(row + down, column + right);
      jumpOn(piece, toRow, toColumn, [...path, numberOf(toRow, toColumn)], [...captures, taken]);
    }
  }

  for (const [row, column] of cells) {
    const piece = at(row, column);
    if (piece.toLowerCase() !== turn) continue;
    jumpOn(piece, row, column, [numberOf(row, column)], []);
    for (const [down, right] of directions(piece)) {
      if (at(row + down, column + right) !== '.') continue;
      const path = [numberOf(row, column), numberOf(row + down, column + right)];
      steps.push(finish(piece, path, [], row + down));
    }
  }
  return rule === 'compulsory' && jumps.length > 0 ? jumps : [...jumps, ...steps];
}
