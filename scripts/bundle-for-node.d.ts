import type { Rolldown } from 'vite';

export function bundleInMemory(file: string): Promise<Rolldown.SourceDescription>;
