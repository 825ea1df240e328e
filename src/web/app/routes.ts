import { lazy, type ComponentType } from 'react';
import type { IconName } from '../ui/index.ts';
import { later } from './later.ts';
import { phrase } from './phrases.ts';

export interface AppRoute {
  /** A wouter pattern. The page reads its parts with `useParams`, and its query with `useQuery`. */
  readonly path: string;
  readonly page: ComponentType;
  /** Its card on the front page, which leads to `to`, or else to `path`. */
  readonly card?: () => {
    readonly title: string;
    readonly text: string;
    readonly icon: IconName;
    readonly to?: string;
  };
}

function page<Name extends string>(
  load: () => Promise<Record<NoInfer<Name>, ComponentType>>,
  name: Name,
): ComponentType {
  return later(async () => (await load())[name]);
}

/** Every page of the app. Cards are shown in this order. */
export const ROUTES: readonly AppRoute[] = [
  // Playing on this device.
  { path: '/', page: lazy(async () => ({ default: (await import('../home/home-page.tsx')).HomePage })) },
  { path: '/start/:game', page: page(() => import('../setup/start-page.tsx'), 'StartPage') },
  { path: '/new/:game', page: page(() => import('../setup/setup-page.tsx'), 'SetupPage') },
  { path: '/play/:id', page: page(() => import('../play/play-page.tsx'), 'PlayPage') },
  { path: '/replay/:id', page: page(() => import('../replay/replay-page.tsx'), 'ReplayPage') },
  { path: '/watch/:game', page: page(() => import('../replay/replay-page.tsx'), 'ReplayPage') },
  { path: '/rules/:game?', page: page(() => import('../rules/reference-page.tsx'), 'ReferencePage') },
  {
    path: '/workshop',
    page: page(() => import('../workshop/shelf/workshop-page.tsx'), 'WorkshopPage'),
    card: () => ({
      title: phrase('Workshop'),
      text: phrase('Make a house rule with no code, or remix one from the gallery.'),
      icon: 'pencil',
    }),
  },
  { path: '/learn/:game', page: page(() => import('../learn/lesson-page.tsx'), 'LessonPage') },
  { path: '/learn/:game/:rule', page: page(() => import('../learn/scene-page.tsx'), 'ScenePage') },
  {
    path: '/learn',
    page: page(() => import('../learn/learn-page.tsx'), 'LearnPage'),
    card: () => ({
      title: phrase('Learn by playing'),
      text: phrase('A guided first game, and every house rule with and without.'),
      icon: 'learn',
    }),
  },
  { path: '/credits', page: page(() => import('../home/credits-page.tsx'), 'CreditsPage') },
  {
    path: '/hack',
    page: page(() => import('../hack/practice-page.tsx'), 'PracticePage'),
    card: () => ({
      title: phrase('Deep-hack practice'),
      text: phrase('Break into Brinelock’s terminals against the clock.'),
      icon: 'terminal',
    }),
  },

  // Playing online.
  {
    path: '/online',
    page: page(() => import('../online/online-page.tsx'), 'OnlinePage'),
    card: () => ({
      title: phrase('Play online'),
      text: phrase('Make a room, or join friends from your own device.'),
      icon: 'globe',
    }),
  },
  { path: '/online/new/:game', page: page(() => import('../online/create-page.tsx'), 'CreatePage') },
  { path: '/room/:code', page: page(() => import('../online/room-page.tsx'), 'RoomPage') },

  // At a real table.
  { path: '/table/:id', page: page(() => import('../companion/table-page.tsx'), 'TablePage') },
  { path: '/companion/:table', page: page(() => import('../companion/setup-page.tsx'), 'TableSetupPage') },
  {
    path: '/companion',
    page: page(() => import('../companion/companion-page.tsx'), 'CompanionPage'),
    card: () => ({
      title: phrase('Table companion'),
      text: phrase('Trackers, referees and the hacking timer, for a table with its own box.'),
      icon: 'phone',
    }),
  },
  { path: '/books/import', page: page(() => import('../book/import-page.tsx'), 'ImportPage') },
  { path: '/book/:book/rule/:id', page: page(() => import('../book/rule-page.tsx'), 'BookRulePage') },
  { path: '/book/:id', page: page(() => import('../book/book-page.tsx'), 'BookPage') },
  { path: '/book', page: page(() => import('../book/sent-book-page.tsx'), 'SentBookPage') },
  {
    path: '/books',
    page: page(() => import('../book/books-page.tsx'), 'BooksPage'),
    card: () => ({
      title: phrase('Rulebooks'),
      text: phrase('Your house rules for any game on the shelf: to play with, send and print.'),
      icon: 'book',
    }),
  },
  {
    path: '/print/:kit?',
    page: page(() => import('../print/print-page.tsx'), 'PrintPage'),
    card: () => ({
      title: phrase('Print and play'),
      text: phrase('Tokens, cards, player aids and maps, as PDFs.'),
      icon: 'printer',
      to: '/print',
    }),
  },

  // Making and measuring.
  { path: '/workshop/:game/set/:key', page: page(() => import('../workshop/shelf/set-page.tsx'), 'SetPage') },
  { path: '/shared/:game', page: page(() => import('../workshop/shelf/shared-page.tsx'), 'SharedPage') },
  { path: '/workshop/:game/new', page: page(() => import('../workshop/builder/builder-page.tsx'), 'NewRulePage') },
  {
    path: '/workshop/:game/rule/:key',
    page: page(() => import('../workshop/builder/builder-page.tsx'), 'BuilderPage'),
  },
  {
    path: '/editor',
    page: page(() => import('../editor/editor-page.tsx'), 'EditorPage'),
    card: () => ({
      title: phrase('Arena editor'),
      text: phrase('Draw a Slagpit arena, or import one from Tiled or a virtual tabletop.'),
      icon: 'map',
    }),
  },
  { path: '/try/:game', page: page(() => import('../workshop/trial/trial-page.tsx'), 'TrialPage') },
  { path: '/result/:game', page: page(() => import('../lab/result-page.tsx'), 'ResultPage') },
  { path: '/pair/:game', page: page(() => import('../lab/pair/pair-page.tsx'), 'PairPage') },
  {
    path: '/lab/:game?',
    page: page(() => import('../lab/lab-page.tsx'), 'LabPage'),
    card: () => ({
      title: phrase('Balance lab'),
      text: phrase('Is that house rule any good? Let bots play it a thousand times.'),
      icon: 'flask',
      to: '/lab',
    }),
  },
];
