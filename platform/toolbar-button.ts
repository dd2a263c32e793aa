import { browser } from 'wxt/browser';
import { firefoxSidebar } from './firefox-sidebar';
import { localArea } from './storage/area';
import { parseStored } from './storage/format';
import type { Settings } from './storage/save';

/** Chooses what the toolbar button opens. The keyboard shortcut presses that button, so it follows. */
export async function pointToolbarButton(target: Settings['toolbarOpens']): Promise<void> {
  const panel = target === 'panel';
  await browser.action.setPopup({ popup: panel ? '' : '/popup.html' });
  if (!import.meta.env.FIREFOX) {
    await browser.sidePanel.setPanelBehavior({ openPanelOnActionClick: panel });
  }
}

/** The background's only work: the browser forgets `setPopup` on a restart or an update. */
export function keepToolbarButton(): void {
  const restore = async (): Promise<void> => {
    const reading = parseStored(await localArea.read());
    await pointToolbarButton(
      reading.kind === 'newer' ? 'popup' : reading.save.settings.toolbarOpens,
    );
  };
  browser.runtime.onStartup.addListener(restore);
  browser.runtime.onInstalled.addListener(restore);
  if (import.meta.env.FIREFOX) {
    // Fires only while the button has no popup.
    browser.action.onClicked.addListener(() => void firefoxSidebar().toggle());
  }
}
