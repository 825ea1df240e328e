import type { ReactElement } from 'react';

/** Strokes on a grid of 24. */
const PATHS = {
  back: 'M15 5l-7 7 7 7',
  next: 'M9 5l7 7-7 7',
  up: 'M5 15l7-7 7 7',
  down: 'M5 9l7 7 7-7',
  close: 'M6 6l12 12M18 6L6 18',
  check: 'M5 13l4 4L19 7',
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  menu: 'M12 4a1 1 0 100 2 1 1 0 000-2M12 11a1 1 0 100 2 1 1 0 000-2M12 18a1 1 0 100 2 1 1 0 000-2',
  play: 'M8 5l11 7-11 7z',
  skip: 'M4 6l7 6-7 6zM13 6l7 6-7 6z',
  pause: 'M9 5v14M15 5v14',
  undo: 'M8 5L4 9l4 4M4 9h10a5 5 0 010 10h-4',
  redo: 'M16 5l4 4-4 4M20 9H10a5 5 0 000 10h4',
  log: 'M9 7h11M9 12h11M9 17h7M4 7h1M4 12h1M4 17h1',
  book: 'M12 7c-2-2-5-2-8-2v13c3 0 6 0 8 2 2-2 5-2 8-2V5c-3 0-6 0-8 2v13',
  sound: 'M4 10v4h3l5 4V6l-5 4zM16 9a4 4 0 010 6M18.5 6a8 8 0 010 12',
  muted: 'M4 10v4h3l5 4V6l-5 4zM16 9l5 6M21 9l-5 6',
  download: 'M12 4v11M7 11l5 5 5-5M5 20h14',
  upload: 'M12 16V5M7 9l5-5 5 5M5 20h14',
  link: 'M9 15l6-6M11 7l2-2a4 4 0 016 6l-2 2M13 17l-2 2a4 4 0 01-6-6l2-2',
  pencil: 'M4 20l1-5L16 4l4 4L9 19zM14 6l4 4',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  trash: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  lock: 'M6 11h12v9H6zM9 11V8a3 3 0 016 0v3',
  eye: 'M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 10a2 2 0 100 4 2 2 0 000-4',
  search: 'M10 4a6 6 0 100 12 6 6 0 000-12M15 15l5 5',
  sliders: 'M4 8h16M4 16h16M9 5v6M15 13v6',
  flag: 'M6 21V4h12l-3 4 3 4H6',
  warning: 'M12 4l9 16H3zM12 10v4M12 17v.1',
  dice: 'M7 4h10a3 3 0 013 3v10a3 3 0 01-3 3H7a3 3 0 01-3-3V7a3 3 0 013-3M8.5 8.5v.1M12 12v.1M15.5 15.5v.1',
  people: 'M9 5a3 3 0 100 6 3 3 0 000-6M3 20c0-8 12-8 12 0M16 5a3 3 0 010 6M18 15c2 1 3 2 3 5',
  language: 'M3 6h10M8 4v2M11 6c-1 4-4 7-8 9M5 9c1 3 4 5 6 6M12 21l4.5-11L21 21M13.6 17.5h5.8',
  globe: 'M12 3a9 9 0 100 18 9 9 0 000-18M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18',
  phone: 'M8 3h8a1 1 0 011 1v16a1 1 0 01-1 1H8a1 1 0 01-1-1V4a1 1 0 011-1M11 18h2',
  printer: 'M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z',
  flask: 'M9 3h6M10 3v7l-5 10h14l-5-10V3M8 15h8',
  map: 'M4 4h16v16H4zM4 10h6v5M14 4v6h3M14 20v-5h6',
  terminal: 'M3 5h18v14H3zM7 10l3 2-3 2M13 15h4',
  learn: 'M2 9l10-5 10 5-10 5zM6 12v5c3 3 9 3 12 0v-5',
  thumbUp: 'M4 11h3v9H4zM7 12l4-8c2 0 3 1 2.5 3L13 10h5a2 2 0 012 2.4l-1.2 6a2 2 0 01-2 1.6H7',
  thumbDown: 'M4 13h3V4H4zM7 12l4 8c2 0 3-1 2.5-3L13 14h5a2 2 0 002-2.4l-1.2-6a2 2 0 00-2-1.6H7',
  pin: 'M8 4h8M10 4v6l-3 4h10l-3-4V4M12 14v7',
  trophy: 'M8 4h8v6a4 4 0 01-8 0zM8 6H4c0 3 1 5 4 5M16 6h4c0 3-1 5-4 5M12 14v6M8 20h8',
} as const;

export type IconName = keyof typeof PATHS;

/** A small picture in the colour of the text. Screen readers skip it, so it goes beside words or a label. */
export function Icon({ name, size = 20 }: { name: IconName; size?: number }): ReactElement {
  return (
    <svg
      aria-hidden
      width={size}
      height={size}
      viewBox="0 0 24 24"
      fill="none"
      stroke="currentColor"
      strokeWidth={2}
      strokeLinecap="round"
      strokeLinejoin="round"
      style={{ flex: 'none' }}
    >
      <path d={PATHS[name]} />
    </svg>
  );
}
