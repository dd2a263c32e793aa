import type { Level } from '@/engine/search/types';

export const LEVEL_NAMES: Record<Level, string> = {
  gentle: 'Gentle',
  steady: 'Steady',
  sharp: 'Sharp',
};
