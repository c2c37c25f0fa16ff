// The iframe and the script need the Lab's files as they are. VitePress publishes
// whatever lies in public/, so they end up at /blog/lab/.
import { cpSync } from 'node:fs';

cpSync(new URL('.', import.meta.resolve('instancing-lab')), 'public/lab', { recursive: true });
