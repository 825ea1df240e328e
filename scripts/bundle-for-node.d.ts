import type { Plugin } from 'vite';

export function bundleForNode(request: {
  entries: Record<string, string>;
  outDir: string;
  external: true | string[];
  plugins?: Plugin[];
  sourcemap?: boolean;
}): Promise<string[]>;
