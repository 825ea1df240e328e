import { useState, type ReactElement, type ReactNode } from 'react';
import { Button, ButtonLink, download, Icon, IconButton, Row, spendInput, Tag, toast } from '../../ui/index.ts';
import { attempt } from './attempt.ts';
import type { ExampleCard, OwnCard, Summary } from './cards.ts';
import { playRoute, setUpRoute, sharedRoute } from './links.ts';
import { ShareRule, ShareSet } from './share-dialog.tsx';
import styles from './shelf.module.css';
import { copyOf, newKey, readShelf, shelve, unshelve, type Unreadable } from './shelf.ts';

function Frame({ game, title, text, isFaulty, children }: Partial<Summary> & FrameProps): ReactElement {
  return (
    <li className={styles.card} aria-label={title} data-theme={game?.id}>
      <div className={styles.head}>
        <h3>{title}</h3>
        {game && <Tag>{game.title}</Tag>}
      </div>
      <p className={isFaulty ? styles.fault : undefined}>
        {isFaulty && <Icon name="warning" size={16} />} {text}
      </p>
      <Row className={styles.actions}>{children}</Row>
    </li>
  );
}

interface FrameProps {
  isFaulty?: boolean;
  children: ReactNode;
}

export function Example({ play, remix, ...summary }: ExampleCard): ReactElement {
  return (
    <Frame {...summary}>
      <ButtonLink size="small" icon="play" to={play}>
        Play
      </ButtonLink>
      <ButtonLink size="small" icon="pencil" to={remix}>
        Remix
      </ButtonLink>
    </Frame>
  );
}

export function Own({ entry, edit, playable, ...summary }: OwnCard): ReactElement {
  const [sharing, setSharing] = useState(false);
  const close = (): void => setSharing(false);
  const copy = (): void => {
    // The copy goes first, so that another card is under the pointer for a second press.
    spendInput();
    attempt(() => shelve(newKey(), copyOf(entry.file, readShelf())));
  };
  return (
    <Frame {...summary} isFaulty={!playable}>
      {playable && (
        <ButtonLink size="small" icon="play" to={playRoute(playable.brief)}>
          Play
        </ButtonLink>
      )}
      <ButtonLink size="small" icon="pencil" to={edit}>
        Edit
      </ButtonLink>
      {playable ? (
        <Button size="small" icon="link" onClick={() => setSharing(true)}>
          Share
        </Button>
      ) : (
        <SaveAsItIs text={JSON.stringify(entry.file, null, 2)} />
      )}
      <span className={styles.more}>
        {playable && (
          <ButtonLink size="small" variant="quiet" icon="sliders" to={setUpRoute(playable.brief)}>
            Set up
          </ButtonLink>
        )}
        <IconButton size="small" icon="copy" label="Make a copy" onClick={copy} />
        <Delete entry={entry.key} title={summary.title} />
      </span>
      {sharing && playable?.rule && <ShareRule rule={playable.rule} onClose={close} />}
      {sharing && playable && !playable.rule && (
        <ShareSet set={playable.set} route={sharedRoute(playable.brief)} onClose={close} />
      )}
    </Frame>
  );
}

export function Unread({ entry: { key, name, problem, text } }: { entry: Unreadable }): ReactElement {
  return (
    <Frame title={name} text={problem} isFaulty>
      <SaveAsItIs text={text} />
      <Delete entry={key} title={name} />
    </Frame>
  );
}

function SaveAsItIs({ text }: { text: string }): ReactElement {
  return (
    <Button size="small" icon="download" onClick={() => download('shelf-entry.json', text)}>
      Save as a file
    </Button>
  );
}

function Delete({ entry, title }: { entry: string; title: string }): ReactElement {
  const remove = (): void => {
    spendInput();
    attempt(() => {
      const putBack = unshelve(entry);
      toast(`Deleted ${title}.`, { action: { label: 'Undo', run: () => attempt(putBack) } });
    });
  };
  return <IconButton size="small" icon="trash" label="Delete" onClick={remove} />;
}
