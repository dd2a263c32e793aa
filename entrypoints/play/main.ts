import { mountApp } from '@/components/mount';

void mountApp('play');
