import { useEffect, useRef, useState, type ReactElement } from 'react';
import { LIMITS, type ChatLine } from '../../protocol/index.ts';
import { t } from '../app/language.ts';
import { Button, Form, report, Stack, TextField } from '../ui/index.ts';
import type { InRoom } from './connection.ts';
import { NameField, nameOr } from './name-field.tsx';
import styles from './online.module.css';

export function Chat({ client, state: { chat, unsent, me }, askName }: InRoom & { askName?: boolean }): ReactElement {
  const [text, setText] = useState('');
  const box = useRef<HTMLDivElement>(null);
  const sending = unsent.flatMap(({ id, command }) => (command.type === 'chat' ? [{ id, text: command.text }] : []));
  useEffect(() => {
    box.current?.scrollTo(0, box.current.scrollHeight);
  }, [chat, sending.length]);

  const send = (): void => {
    if (text.trim() === '') return;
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
        {chat.map(({ id, at, author, text }) => (
          <p key={id} data-notice={!author} title={new Date(at).toLocaleString()}>
            {author && <b>{author.name}: </b>}
            {text}
          </p>
        ))}
        {sending.map(({ id, text }) => (
          <p key={id} data-notice>
            {t('Sending: {text}', { text })}
          </p>
        ))}
      </div>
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
        <Button type="submit">{t('Send')}</Button>
      </Form>
    </Stack>
  );
}

/** The lines that came while the chat was shut. Those from before the page are old. */
export function useUnread(chat: readonly ChatLine[], myId: number | undefined, isOpen: boolean): ChatLine[] {
  const lastId = chat.at(-1)?.id ?? 0;
  const [read, setRead] = useState(lastId);
  if (isOpen && read !== lastId) setRead(lastId);
  return isOpen ? [] : chat.filter(({ id, author }) => id > read && (!author || author.id !== myId));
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
            {line.text}
          </span>
        </button>
      )}
    </div>
  );
}
