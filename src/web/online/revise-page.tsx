import type { ReactElement } from 'react';
import type { Proposal } from '../../protocol/index.ts';
import { t } from '../app/language.ts';
import type { Playable } from '../games/load.ts';
import { Page } from '../ui/index.ts';
import { linkTrouble, type InRoom } from './connection.ts';
import { displacedBy, originsOf, revisionOf, upToDate, type Revision } from './revision.ts';
import { RoomForm } from './room-form.tsx';

interface ReviseProps extends InRoom {
  playable: Playable;
  revision: Revision;
  /** With `null`, gives the changes up. */
  onChange: (revision: Revision | null) => void;
}

/** The host's form for a lobby's set-up. It has an entry of its own in the history, so Back leads to the lobby. */
export function RevisePage({ client, state, room, playable, revision, onChange }: ReviseProps): ReactElement {
  const { definition } = playable;
  const draft = upToDate(revision, room);
  const displaced = displacedBy(definition, draft, room).map(({ name }) => name);
  const unseating = t(
    '{count, plural, one {This takes the seat of {names}, who can only move to a free one or watch.} other {This takes the seats of {names}, who can only move to free ones or watch.}}',
    { count: displaced.length, names: displaced },
  );
  const address = location.href;
  const close = (): void => {
    onChange(null);
    // The server may answer after the host has gone Back.
    if (location.href === address) history.back();
  };
  const propose = async (proposal: Proposal): Promise<void> => {
    await client.ask({ type: 'propose', proposal, terms: room.terms, origins: originsOf(definition, draft, room) });
    close();
  };
  return (
    <Page title={t('Change the set-up')} lead={t('Everyone will be asked to agree again.')} theme={definition.id}>
      <RoomForm
        playable={playable}
        draft={draft}
        onChange={(next) => onChange(revisionOf(room, next))}
        warning={linkTrouble(state) ?? (displaced.length > 0 ? unseating : undefined)}
        action={t('Propose this')}
        onSubmit={propose}
        onCancel={close}
      />
    </Page>
  );
}
