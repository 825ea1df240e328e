import { useState, type ReactElement } from 'react';
import { t } from '../app/language.ts';
import { Choices, Dialog, IconButton } from '../ui/index.ts';
import { NotifySwitch } from './attention.tsx';
import { Chat, ChatPreview, useUnread } from './chat.tsx';
import { isHost, type InRoom } from './connection.ts';
import { NameField } from './name-field.tsx';
import styles from './online.module.css';
import { PaceFields } from './pace-fields.tsx';
import { Seats } from './seats.tsx';
import { Invitation } from './share-link.tsx';

const TABS = [
  { value: 'chat', label: 'Chat' },
  { value: 'players', label: 'Players' },
  { value: 'invite', label: 'Invite' },
] as const;

/** The header's way to the chat, the players and the invitation, once a game has started. */
export function RoomButton(inRoom: InRoom): ReactElement {
  const { client, state, room } = inRoom;
  const [tab, setTab] = useState<(typeof TABS)[number]['value']>();
  const lines = useUnread(state.chat, state.me?.id, tab === 'chat');
  const unread = lines.length;
  return (
    <>
      <IconButton
        icon="people"
        label={unread > 0 ? t('Chat and players: {unread} new', { unread }) : t('Chat and players')}
        className={styles.badged}
        data-count={unread > 0 ? unread : undefined}
        onClick={() => setTab('chat')}
      />
      <ChatPreview line={lines.at(-1)} onOpen={() => setTab('chat')} />
      {tab && (
        <Dialog title={t('Room {code}', { code: room.code })} onClose={() => setTab(undefined)}>
          <Choices label={t('Show')} hideLabel items={TABS} value={tab} onChange={setTab} />
          {tab === 'chat' && <Chat {...inRoom} askName />}
          {tab === 'players' && (
            <>
              <Seats {...inRoom} />
              {state.me && <NameField onDone={(name) => client.join(name)} />}
              {isHost(inRoom) && (
                <PaceFields pace={room.pace} onChange={(pace) => client.tell({ type: 'pace', pace })} />
              )}
              <NotifySwitch />
            </>
          )}
          {tab === 'invite' && <Invitation code={room.code} />}
        </Dialog>
      )}
    </>
  );
}
