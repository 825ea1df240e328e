import { useState, type ReactElement } from 'react';
import { CODE_LENGTH, readCode, type ServerInfo } from '../../protocol/index.ts';
import { t } from '../app/language.ts';
import { navigate } from '../app/location.ts';
import { GAMES } from '../games/index.ts';
import { Button, ButtonLink, Card, Form, Loading, Notice, Page, TextField, useLoaded } from '../ui/index.ts';
import { NotifySwitch } from './attention.tsx';
import { listTickets } from './memory.ts';
import { NoServer } from './no-server.tsx';
import styles from './online.module.css';
import { RoomList } from './room-list.tsx';
import { findServer, routeOfRoom } from './server.ts';

const look = async (): Promise<{ server?: ServerInfo }> => ({ server: await findServer() });

export function OnlinePage(): ReactElement {
  const { value } = useLoaded(look);
  const [isBack] = useState(() => listTickets().length > 0);
  if (!value) return <Loading />;
  if (!value.server) return <NoServer />;
  const { keepDays } = value.server;
  const games = (
    <>
      <h2>{t('Your online games')}</h2>
      <RoomList />
    </>
  );
  return (
    <Page
      title={t('Play online')}
      lead={t('From your own devices, in one evening or over a week. No accounts.')}
      width="narrow"
    >
      {isBack && games}
      <Card>
        <h2>{t('Make a room')}</h2>
        <div className={styles.pair}>
          {GAMES.map(({ id, title }) => (
            <ButtonLink key={id} variant="primary" size="large" icon="plus" data-theme={id} to={`/online/new/${id}`}>
              {title}
            </ButtonLink>
          ))}
        </div>
      </Card>
      <Card>
        <h2>{t('Join one')}</h2>
        <CodeForm />
      </Card>
      {!isBack && games}
      <NotifySwitch />
      {keepDays > 0 && (
        <small>
          {t('This server deletes a room that nobody has opened for {keepDays, plural, one {# day} other {# days}}.', {
            keepDays,
          })}
        </small>
      )}
    </Page>
  );
}

function CodeForm(): ReactElement {
  const [typed, setTyped] = useState('');
  const [isWrong, setWrong] = useState(false);
  return (
    <>
      <Form
        className={styles.entry}
        onSubmit={() => {
          // A whole link may be pasted in place of its code.
          const code = readCode(/\/room\/(\w+)/.exec(typed)?.[1] ?? typed);
          if (code) navigate(routeOfRoom(code));
          setWrong(!code);
        }}
      >
        <TextField
          label={t('Room code')}
          autoCapitalize="characters"
          spellCheck={false}
          value={typed}
          onChange={setTyped}
        />
        <Button type="submit">{t('Join')}</Button>
      </Form>
      {isWrong && (
        <Notice tone="error">
          {t('A code is {codeLength} letters and digits, with no vowel, 0 or 1.', { codeLength: CODE_LENGTH })}
        </Notice>
      )}
    </>
  );
}
