/** Gives the keyboard somewhere to be: the button of a card over the board, or else the board. */
export function focusMainControl(): void {
  const control =
    document.querySelector<HTMLElement>('[data-first-focus]') ??
    document.querySelector<HTMLElement>('[role="gridcell"][tabindex="0"]');
  control?.focus();
}
