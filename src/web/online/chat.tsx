import { useEffect, useRef, useState, type ReactElement } from 'react';
import { LIMITS, textIn, type ChatLine } from '../../protocol/index.ts';
import { inWords, t } from '../app/language.ts';
import { Button, Form, report, Stack, TextField, when } from '../ui/index.ts';
import type { InRoom } from './connection.ts';
import { NameField, nameOr } from './name-field.tsx';
import styles from './online.module.css';
import { useReading } from './unread.ts';

/** What a person wrote is shown as it is. */
const wordsOf = (line: ChatLine): string => (line.author ? line.text : inWords(textIn(line, 'text')));

export function Chat({ client, state: { chat, unsent, me }, askName }: InRoom & { askName?: boolean }): ReactElement {
  const [text, setText] = useState('');
  const box = useRef<HTMLDivElement>(null);
  useReading(client.code, chat);
  const sending = unsent.flatMap(({ id, command }) => (command.type === 'chat' ? [{ id, text: command.text }] : []));
  useEffect(() => {
    box.current?.scrollTo(0, box.current.scrollHeight);
  }, [chat, sending.length]);

  const send = (): void => {
    if (text.trim() === '' || me?.muted) return;
    if (!me) client.join(nameOr(t('Spectator')));
    client.ask({ type: 'chat', text }).catch((error: unknown) => {
      setText(text);
      report(error);
    });
    setText('');
  };

  return (
    <Stack>
      <div ref={box} className={styles.chat} role="log" aria-label={t('Chat')} tabIndex={0}>
        {chat.length + sending.length === 0 && <small>{t('Nothing has been said yet.')}</small>}
        {chat.map((line) => (
          <p key={line.id} data-notice={!line.author} title={when(line.at)}>
            {line.author && <b>{line.author.name}: </b>}
            {wordsOf(line)}
          </p>
        ))}
        {sending.map(({ id, text }) => (
          <p key={id} data-notice>
            {t('Sending: {text}', { text })}
          </p>
        ))}
      </div>
      {me?.muted && <small>{t('You cannot chat here until the host allows it.')}</small>}
      {askName && !me && <NameField />}
      <Form className={styles.entry} onSubmit={send}>
        <TextField
          label={t('Message')}
          hideLabel
          placeholder={t('Say something')}
          enterKeyHint="send"
          maxLength={LIMITS.chatLength}
          value={text}
          onChange={setText}
        />
        <Button type="submit" disabled={me?.muted}>
          {t('Send')}
        </Button>
      </Form>
    </Stack>
  );
}

/** The chat beside the board. `onShown` is told when there is room for it, and when there no longer is. */
export function SideChat({ onShown, ...inRoom }: InRoom & { onShown: (isShown: boolean) => void }): ReactElement {
  useEffect(() => {
    onShown(true);
    return () => onShown(false);
  }, [onShown]);
  return (
    <div className={styles.side}>
      <Chat {...inRoom} askName />
    </div>
  );
}

const PREVIEW_MS = 5000;

/** The start of a new line, shown for a moment over the page's title, where it hides nothing of the game. */
export function ChatPreview({ line, onOpen }: { line: ChatLine | undefined; onOpen: () => void }): ReactElement {
  const [spent, setSpent] = useState<ChatLine>();
  useEffect(() => {
    const timer = setTimeout(() => setSpent(line), PREVIEW_MS);
    return () => clearTimeout(timer);
  }, [line]);
  return (
    <div className={styles.preview} role="status" aria-label={t('New in the chat')}>
      {line && line !== spent && (
        <button type="button" onClick={onOpen}>
          <span>
            {line.author && <b>{line.author.name}: </b>}
            {wordsOf(line)}
          </span>
        </button>
      )}
    </div>
  );
}
