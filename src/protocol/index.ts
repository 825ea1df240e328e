export * from './api.ts';
export * from './client-messages.ts';
export * from './code.ts';
export * from './limits.ts';
export * from './room-client.ts';
export * from './room-state.ts';
export * from './routes.ts';
export * from './server-messages.ts';
