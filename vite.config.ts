import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  root: `${import.meta.dirname}/src/web`,
  cacheDir: `${import.meta.dirname}/.cache/vite`,
  // Relative URLs let one build run from any path of any host.
  base: './',
  plugins: [react()],
  worker: { format: 'es' },
  build: {
    outDir: `${import.meta.dirname}/dist/web`,
    emptyOutDir: true,
    license: { fileName: 'licences.txt' },
    // A strict content security policy allows no data: URLs for fonts.
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 2000,
  },
});
