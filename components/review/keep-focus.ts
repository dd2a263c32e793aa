import { nextTick } from 'vue';
import { focusMainControl } from '../shell/focus';

/** Call before a change that may remove the focused button, so that the keyboard is not lost. */
export async function keepFocus(): Promise<void> {
  const focused = document.activeElement;
  await nextTick();
  if (!focused?.isConnected && document.activeElement === document.body) focusMainControl();
}
