import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { catalogues, chunkFileNames } from './scripts/catalogues.js';
import { covers } from './scripts/covers.ts';
import { appLicences } from './scripts/licences.js';
import { ruleCount } from './scripts/rule-count.ts';

const offline = VitePWA({
  // src/web/app/offline.ts registers the worker, and decides when an update is applied.
  injectRegister: false,
  includeManifestIcons: false,
  manifest: {
    name: 'Overrule',
    short_name: 'Overrule',
    description: 'Board-game house rules as switches.',
    theme_color: '#12131a',
    background_color: '#12131a',
    icons: [192, 512].flatMap((size) =>
      ['any', 'maskable'].map((purpose) => ({
        src: `icon-${size}.png`,
        sizes: `${size}x${size}`,
        type: 'image/png',
        purpose,
      })),
    ),
  },
  workbox: {
    globPatterns: ['**/*'],
    // Plug-ins are the host's to change, and a device needs one language. Those that it fetches are kept, for use offline.
    globIgnores: ['plugins.json', 'manifest.webmanifest', 'locales/*'],
    runtimeCaching: [
      {
        urlPattern: /\/plugins(\.json|\/\d+\.js)$|\/locales\/[\w-]+\.js$/,
        handler: 'NetworkFirst',
        options: { cacheName: 'plugins', networkTimeoutSeconds: 3 },
      },
    ],
    maximumFileSizeToCacheInBytes: 8 * 1024 * 1024,
    ignoreURLParametersMatching: [/./],
    navigateFallback: null,
    importScripts: ['notifications.js'],
    clientsClaim: true,
    inlineWorkboxRuntime: true,
  },
});

const licences = appLicences('licences.txt');

// How long plug-ins took is no news to someone who only wants to play.
const rolldownOptions = { checks: { bundlerTimings: false } };

export default defineConfig({
  root: `${import.meta.dirname}/src/web`,
  cacheDir: `${import.meta.dirname}/.cache/vite`,
  // Relative URLs let one build run from any path of any host.
  base: './',
  plugins: [covers, ruleCount, catalogues, react(), licences.collect, licences.emit, offline],
  worker: { format: 'es', plugins: () => [catalogues, licences.collect], rolldownOptions },
  build: {
    outDir: `${import.meta.dirname}/dist/web`,
    emptyOutDir: true,
    rolldownOptions: { ...rolldownOptions, output: { chunkFileNames } },
    // A strict content security policy allows no data: URLs for fonts.
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 2000,
  },
});
