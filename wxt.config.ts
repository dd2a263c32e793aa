import { defineConfig } from 'wxt';

export default defineConfig({
  modules: ['@wxt-dev/module-vue', '@wxt-dev/webextension-polyfill'],
  manifestVersion: 3,
  imports: false,
  manifest: ({ browser }) => ({
    name: 'Kingfisher Canal Checkers',
    short_name: 'Kingfisher',
    commands: {
      'open-game': { suggested_key: { default: 'Alt+Shift+K' }, description: 'Open the game' },
    },
    ...(browser === 'firefox'
      ? {
          permissions: ['storage'],
          browser_specific_settings: {
            gecko: {
              id: '{5d0c1f6e-8a47-4b39-9c52-6e1b7a3f04d8}',
              strict_min_version: '142.0',
              data_collection_permissions: { required: ['none'] },
            },
          },
        }
      : { permissions: ['storage', 'sidePanel', 'offscreen'], minimum_chrome_version: '123' }),
  }),
});
