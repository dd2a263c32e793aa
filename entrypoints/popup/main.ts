import { mountApp } from '@/components/mount';

void mountApp('popup');
