/** As the first of `act`'s numbers: a square on offer if there is one, or else a control. */
export const ON_THE_BOARD = 0.5;

/**
 * Does one thing that a player might, chosen by three numbers from 0 to 1, and says what it was.
 * It runs inside the page, so it can use nothing from outside itself.
 */
export function act([kind, first, second]: number[]): string {
  const root = document.querySelector('dialog[open]') ?? document;
  if (kind < 0.1) {
    const keys = ['u', 'h', 'l', 'p', 'm', 'Escape', 'Backspace', 'ArrowLeft', 'ArrowRight', 'End'];
    const key = keys[Math.floor(first * keys.length)];
    const event = new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true });
    (document.activeElement ?? document.body).dispatchEvent(event);
    return `key ${key}`;
  }

  const landings = '[data-mark=destination], [data-mark=capture-landing]';
  const offered = root.querySelector(landings)
    ? landings
    : '[data-mark=can-move], [data-mark=must-jump]';
  const controls = 'button, input, textarea, select, summary, [role=option], [role=treeitem]';
  const wanted = kind < 0.15 ? '[role=gridcell]' : kind < 0.55 ? offered : controls;
  const targets = [...root.querySelectorAll(root.querySelector(wanted) ? wanted : controls)]
    .flatMap((found) => found.closest<HTMLElement>(`${controls}, [role=gridcell]`) ?? [])
    .filter((control) => control.checkVisibility() && !control.closest('[inert]'))
    // These leave the view for another window or a file picker, where the monkey cannot follow.
    .filter(
      (control) =>
        !control.matches('[type=file]') &&
        !/fullscreen|side panel|download|back ?up|restore|file/i.test(
          control.ariaLabel ?? control.textContent,
        ),
    );
  const target = targets.at(Math.floor(first * targets.length));
  if (!target) return 'nothing';
  const name = (target.ariaLabel ?? (target.closest('label') ?? target).textContent).trim();
  // Another language would hide from it the names above.
  if (target.closest('[data-language]')) return 'nothing';

  target.focus();
  if (target instanceof HTMLSelectElement) {
    target.selectedIndex = Math.floor(second * target.length);
    target.dispatchEvent(new Event('change', { bubbles: true }));
  } else if (target.matches('textarea, input:is(:not([type]), [type=text], [type=search])')) {
    const texts = [
      'c3-d4',
      '22-18',
      'threats',
      'row 9',
      '11-15 22-18 15x22',
      'W:WK29,K30:BK1',
      '{',
    ];
    const field = target as HTMLInputElement;
    field.value = texts[Math.floor(second * texts.length)];
    field.dispatchEvent(new Event('input', { bubbles: true }));
    field.form?.requestSubmit();
  } else {
    target.click();
    if (second < 0.1) target.click();
  }
  return `${target.role === 'gridcell' ? 'square' : 'press'} ${name}`;
}
