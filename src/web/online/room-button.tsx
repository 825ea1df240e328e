import { useState, type ReactElement } from 'react';
import { t } from '../app/language.ts';
import { Choices, Dialog, IconButton, type Item } from '../ui/index.ts';
import { NotifySwitch } from './attention.tsx';
import { Chat, ChatPreview } from './chat.tsx';
import { isHost, type InRoom } from './connection.ts';
import { NameField } from './name-field.tsx';
import styles from './online.module.css';
import { PaceFields } from './pace-fields.tsx';
import { Seats } from './seats.tsx';
import { Invitation } from './share-link.tsx';
import { useUnread } from './unread.ts';

type Tab = 'chat' | 'players' | 'invite';

/** The header's way to the players and the invitation once a game has started, and to the chat unless that is on show. */
export function RoomButton({ hasChat, ...inRoom }: InRoom & { hasChat: boolean }): ReactElement {
  const { client, state, room } = inRoom;
  const tabs: Item<Tab>[] = [
    ...(hasChat ? [{ value: 'chat', label: t('Chat') } as const] : []),
    { value: 'players', label: t('Players') },
    { value: 'invite', label: t('Invite') },
  ];
  const [wanted, setTab] = useState<Tab>();
  const tab = wanted === 'chat' && !hasChat ? 'players' : wanted;
  const { count, fresh } = useUnread(room.code, state);
  const unread = hasChat ? count : 0;
  return (
    <>
      <IconButton
        icon="people"
        label={unread > 0 ? t('Chat and players: {unread} new', { unread }) : t('Chat and players')}
        className={styles.badged}
        data-count={unread > 0 ? unread : undefined}
        onClick={() => setTab('chat')}
      />
      <ChatPreview line={hasChat ? fresh : undefined} onOpen={() => setTab('chat')} />
      {tab && (
        <Dialog title={t('Room {code}', { code: room.code })} onClose={() => setTab(undefined)}>
          <Choices label={t('Show')} hideLabel items={tabs} value={tab} onChange={setTab} />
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
