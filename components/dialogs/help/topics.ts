/**
 * A corner of a board. A space is a light square and `.` a dark one; `c` and `s` are cookies and
 * `C` a king; `o` is where a step ends and `x` where a jump lands.
 */
export interface Diagram {
  readonly rows: readonly string[];
  readonly alt: string;
}

export interface Topic {
  readonly title: string;
  readonly text: string;
  readonly diagram?: Diagram;
}

export const HOW_TO_PLAY: readonly Topic[] = [
  {
    title: 'The aim',
    text: 'Take all the other side’s cookies, or leave them with no move. Chocolate goes first, and your own side is at the bottom.',
  },
  {
    title: 'Step',
    text: 'A cookie moves one dark square diagonally forward. Those that can move wear a ring.',
    diagram: { rows: ['o o', ' c ', '. .'], alt: 'A cookie with the two squares ahead of it lit.' },
  },
  {
    title: 'Jump',
    text: 'Hop over a neighbouring cookie onto the empty square beyond to take it. If you can jump, you must, and if the same cookie can jump again, it carries on.',
    diagram: {
      rows: ['x . .', ' s . ', '. x .', ' s . ', 'c . .'],
      alt: 'A chocolate cookie jumps two shortbreads in a zigzag.',
    },
  },
  {
    title: 'Crown',
    text: 'A cookie that reaches the far row becomes a king, which steps and jumps backwards too.',
    diagram: { rows: ['o o', ' C ', 'o o'], alt: 'A king with all four neighbouring squares lit.' },
  },
];

export const EXACT_RULES: readonly Topic[] = [
  {
    title: 'American checkers',
    text: 'Also called English draughts: 8×8, twelve pieces a side. Uncrowned pieces never go backwards, and kings go one square at a time; they do not fly.',
  },
  {
    title: 'Choosing a jump',
    text: 'Any jump will do, not only the longest, but it must be finished. No piece is jumped twice. Being crowned ends the move, even in mid-jump.',
  },
  {
    title: 'Draws',
    text: 'The game is drawn when a position comes up for the third time with the same side to move, or after forty moves each with no capture and no uncrowned piece moved. The last ten are counted down. A side with no move loses even then.',
  },
  {
    title: 'House rule',
    text: 'With “Captures optional” in Settings you may pass up a jump. One that you start must still be finished.',
  },
];

export const TIPS: readonly Topic[] = [
  {
    title: 'Hold your back row',
    text: 'Nobody is crowned on a square you still guard. If you keep only two at home, keep the bridge: the second and fourth from your left.',
    diagram: {
      rows: [' . . . .', '. c . c '],
      alt: 'The bridge: cookies on the second and fourth squares of the back row.',
    },
  },
  {
    title: 'Head for the centre',
    text: 'A cookie in the middle has two ways forward. At the side it has one.',
  },
  {
    title: 'Look before you step',
    text: 'Check what could jump you next. A cookie with a friend right behind it cannot be jumped that way, so travel in pairs. One on the edge cannot be jumped at all.',
    diagram: {
      rows: ['. s', ' c ', 'c .'],
      alt: 'A chocolate cookie is safe from a shortbread because another stands behind it.',
    },
  },
  {
    title: 'Give one, take two',
    text: 'Jumps are forced, so a gift can drag a cookie to just where you want it.',
    diagram: {
      rows: [' . . ', '. s s', ' . o ', '. c c', ' c . '],
      alt: 'Chocolate steps in front of a shortbread, which must jump it and land where a second chocolate takes it and one more.',
    },
  },
  {
    title: 'Trade when ahead',
    text: 'One extra cookie matters little at twelve against eleven, and a great deal at three against two.',
  },
  {
    title: 'Race for a king',
    text: 'The first king can come up behind cookies that cannot turn round.',
  },
  {
    title: 'Learn as you go',
    text: 'Hint shows what Otis would play and why. Undo is free, as often as you like.',
  },
];

export const KEYS: Readonly<Record<string, string>> = {
  Arrows: 'Move around the board',
  'Enter or Space': 'Pick up, put down',
  'Esc or Backspace': 'Put a piece back, or take back an unfinished jump',
  U: 'Undo',
  H: 'Hint',
  L: 'Repeat the last move',
  P: 'List the pieces',
  'Alt+Shift+K': 'Open the game from any page',
};
