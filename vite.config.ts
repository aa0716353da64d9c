import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { shadowTailwind } from './scripts/build/shadow-tailwind.ts';

export default defineConfig({
  base: './',
  plugins: [react(), shadowTailwind()],
  build: { outDir: 'dist/site' },
});
