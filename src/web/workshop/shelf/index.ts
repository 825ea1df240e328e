export * from './attempt.ts';
export * from './keep-button.tsx';
export * from './links.ts';
export * from './share-dialog.tsx';
export * from './shelf.ts';
