import { defineBackground } from 'wxt/utils/define-background';
import { keepToolbarButton } from '@/platform/toolbar-button';

export default defineBackground(keepToolbarButton);
