import helmet from '@fastify/helmet';
import files from '@fastify/static';
import type { FastifyInstance } from 'fastify';

/** A table connects over plain http, so nothing here may ask a browser for https. That is a proxy's job. */
export async function addSecurityHeaders(app: FastifyInstance): Promise<void> {
  await app.register(helmet, {
    contentSecurityPolicy: {
      directives: {
        upgradeInsecureRequests: null,
        // Older Safari does not count a socket as 'self'.
        connectSrc: ["'self'", 'ws:', 'wss:', 'data:', 'blob:'],
        // The decoder for Tiled's zstd layers is WebAssembly. Scripts still cannot be made from text.
        scriptSrc: ["'self'", "'wasm-unsafe-eval'"],
        imgSrc: ["'self'", 'data:', 'blob:'],
        // On plain http, a silent film keeps a table's screen awake.
        mediaSrc: ["'self'", 'data:'],
        styleSrc: ["'self'", "'unsafe-inline'"],
        fontSrc: ["'self'", 'data:'],
      },
    },
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
  });
}

/** Serves the built app, and the plug-ins that the server's owner loaded. */
export async function addSite(app: FastifyInstance, root: string, plugins: readonly string[]): Promise<void> {
  await app.register(files, {
    root,
    cacheControl: false,
    setHeaders(reply, path) {
      // Files in assets/ are named for their content. The rest must be asked for again, or an update never arrives.
      const isHashed = /[\\/]assets[\\/]/.test(path.slice(root.length - 1));
      reply.header('cache-control', isHashed ? 'public, max-age=31536000, immutable' : 'no-cache');
    },
  });
  app.get('/plugins.json', (_request, reply) =>
    reply.header('cache-control', 'no-store').send(plugins.map((_, index) => `plugins/${index}.js`)),
  );
  plugins.forEach((source, index) => {
    app.get(`/plugins/${index}.js`, (_request, reply) =>
      reply.header('cache-control', 'no-store').type('text/javascript; charset=utf-8').send(source),
    );
  });
}
