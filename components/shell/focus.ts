import { nextTick } from 'vue';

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

/** Call before a change that may remove the focused control, so that the keyboard is not lost. */
export async function keepFocus(): Promise<void> {
  const focused = document.activeElement;
  await nextTick();
  const gone = !focused?.isConnected && document.activeElement === document.body;
  if (gone || focused?.closest('[inert]')) focusMainControl();
}

/** For a button after which the next thing to do is on the board. */
export async function thenFocusBoard(action: unknown): Promise<void> {
  await action;
  await nextTick();
  focusMainControl();
}
