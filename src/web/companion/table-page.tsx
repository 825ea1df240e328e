import { useCallback, type ReactElement } from 'react';
import { useParams } from 'wouter';
import type { MatchClient } from '../match/client.ts';
import { openMatch } from '../match/local/index.ts';
import { Rescue } from '../play/rescue.tsx';
import { Loading, useLoaded } from '../ui/index.ts';
import { MoveToServer } from './moves.tsx';
import { TableScreen } from './table-screen.tsx';

const close = (client: MatchClient): void => client.close();

/** A table that this device hosts. */
export function TablePage(): ReactElement {
  const { id } = useParams<{ id: string }>();
  const { value: client, error } = useLoaded(
    useCallback(() => openMatch(id), [id]),
    close,
  );
  if (error) return <Rescue id={id} error={error} />;
  return client ? <TableScreen client={client} move={<MoveToServer id={id} />} /> : <Loading />;
}
