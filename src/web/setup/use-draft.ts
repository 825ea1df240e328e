import { useLayoutEffect, useMemo, useState } from 'react';
import type { GameDefinition } from '../../kernel/index.ts';
import { navigate, useHashLocation, useHistoryEntry, useQuery } from '../app/location.ts';
import { useScreenState } from '../app/screen-state.ts';
import type { Draft, GameScreen } from '../games/screen.ts';
import { followShelf } from '../rules/follow-shelf.ts';
import { messageOf } from '../ui/index.ts';
import { useShelf } from '../workshop/shelf/shelf.ts';
import { draftSchema } from './draft.ts';
import { withLink } from './link.ts';

interface Drafting {
  readonly draft: Draft;
  readonly setDraft: (draft: Draft) => void;
  /** What there is to say about the link, as props for a `Notice`. */
  readonly notice?: { readonly tone: 'info' | 'error'; readonly children: string };
}

/**
 * A page's set-up: what `first` gives, with whatever the page's link says laid over it. A bad link changes nothing.
 * Changes survive a reload and Back, and a rule from the shelf follows its edits.
 */
export function useDraft(definition: GameDefinition, first: () => Draft, screen?: GameScreen): Drafting {
  const [path] = useHashLocation();
  const entry = useHistoryEntry();
  const query = useQuery();
  const open = (): Omit<Drafting, 'setDraft'> & { entry: string } => {
    try {
      const { draft, putAside } = withLink({ definition, screen }, first(), query);
      return { entry, draft, notice: putAside === undefined ? undefined : { tone: 'info', children: putAside } };
    } catch (error) {
      return { entry, draft: first(), notice: { tone: 'error', children: messageOf(error) } };
    }
  };
  const [opening, setOpening] = useState(open);
  if (opening.entry !== entry) setOpening(open());

  const [changed, keep] = useScreenState<Draft | undefined>(
    `draft:${definition.id}`,
    draftSchema(definition),
    undefined,
  );
  const setDraft = (next: Draft): void => {
    keep(next);
    // The link no longer says what the page shows.
    if (query.size > 0) navigate(path, { replace: true });
  };
  const held = changed ?? opening.draft;
  const shelf = useShelf();
  const draft = useMemo(() => followShelf(definition, held, shelf), [definition, held, shelf]);
  // Where its rules came from must be known on the way back from the builder.
  useLayoutEffect(() => {
    if (draft !== held) keep(draft);
  }, [draft, held, keep]);
  return { draft, setDraft, notice: opening.notice };
}
