import { resolve } from 'node:path';

/** The folder of the build that is tested. Set `DIST` to test another one. */
export const DIST = resolve(process.env.DIST ?? 'dist');
