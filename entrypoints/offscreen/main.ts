import { serveViews } from '@/platform/engine/offscreen-server';

serveViews();
