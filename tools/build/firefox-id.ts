/** The add-on's identity, and the key to its stored games: it must never change. */
export const FIREFOX_ID = '{5d0c1f6e-8a47-4b39-9c52-6e1b7a3f04d8}';
