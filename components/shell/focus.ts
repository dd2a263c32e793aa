/** Someone playing by mouse or touch has no use for a focus mark that they did not ask for. */
let usingKeyboard = false;
addEventListener('keydown', () => (usingKeyboard = true), true);
addEventListener('pointerdown', () => (usingKeyboard = false), true);

/** Gives the keyboard somewhere to be: the button of a card over the board, or else the board. */
export function focusMainControl(): void {
  const control =
    document.querySelector<HTMLElement>('[data-first-focus]') ??
    document.querySelector<HTMLElement>('[role="gridcell"][tabindex="0"]');
  control?.focus({ focusVisible: usingKeyboard });
}
