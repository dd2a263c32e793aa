export type MarkKind =
  | 'can-move'
  | 'must-jump'
  | 'selected'
  | 'destination'
  | 'capture-landing'
  | 'last-move'
  | 'hint'
  | 'focus';
