function star(points: number, outer: number, inner: number): string {
  const corners = Array.from({ length: points * 2 }, (_, index) => {
    const radius = index % 2 ? inner : outer;
    const angle = (index / points) * Math.PI;
    return `${(radius * Math.sin(angle)).toFixed(1)} ${(radius * Math.cos(angle)).toFixed(1)}`;
  });
  return `M${corners.join('L')}Z`;
}

const circle = (r: number): string =>
  `M0-${r}a${r} ${r} 0 0 1 0 ${2 * r}a${r} ${r} 0 0 1 0-${2 * r}Z`;

/**
 * One outline for each mark, so that none rests on colour. A square runs from -50 to 50 and a
 * cookie covers a radius of about 38.
 */
export const MARK_SHAPES = {
  'can-move': circle(44),
  'must-jump': star(16, 51, 44) + circle(38.5),
  selected: 'M-31-45h62q14 0 14 14v62q0 14-14 14h-62q-14 0-14-14v-62q0-14 14-14Z',
  destination: circle(14),
  'capture-landing': star(4, 33, 12),
  'last-move': 'M-44-44h16l-16 16ZM44-44v16l-16-16ZM44 44h-16l16-16ZM-44 44v-16l16 16Z',
  hint: 'M-44-44h88v88h-88Z',
  focus: 'M-47-22v-25h25M22-47h25v25M47 22v25h-25M-22 47h-25v-25',
};

export type MarkKind = keyof typeof MARK_SHAPES;
