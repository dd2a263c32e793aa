import type { Component } from 'vue';

/** Something that a menu or the toolbar offers. */
export interface Action {
  readonly label: string;
  readonly icon: Component;
  readonly run: () => unknown;
}
