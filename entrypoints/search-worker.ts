import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { serveJobs } from '@/platform/engine/worker/serve';

// An unlisted script, because `new Worker(new URL(...))` crashes the page under `wxt dev`.
export default defineUnlistedScript(serveJobs);
