import { useState, type ReactElement, type ReactNode } from 'react';
import { t } from '../../app/language.ts';
import { Button, ButtonLink, download, Icon, IconButton, Row, spendInput, Tag, toast } from '../../ui/index.ts';
import { attempt } from './attempt.ts';
import type { ExampleCard, OwnCard, Summary } from './cards.ts';
import { playRoute, setUpRoute, sharedRoute } from './links.ts';
import { ShareRule, ShareSet } from './share-dialog.tsx';
import styles from './shelf.module.css';
import { copyOf, newKey, readShelf, shelve, unshelve } from './shelf.ts';

type Words = Omit<Summary, 'game'> & Partial<Pick<Summary, 'game'>>;

function Frame({
  game,
  title,
  text,
  isFaulty,
  children,
}: Words & { isFaulty?: boolean; children: ReactNode }): ReactElement {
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

export function Example({ play, remix, ...summary }: ExampleCard): ReactElement {
  return (
    <Frame {...summary}>
      <ButtonLink size="small" icon="play" to={play}>
        {t('Play')}
      </ButtonLink>
      <ButtonLink size="small" icon="pencil" to={remix}>
        {t('Remix')}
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
  if (!playable) return <Faulty entry={entry.key} contents={JSON.stringify(entry.file, null, 2)} {...summary} />;
  const { set, brief, rule } = playable;
  return (
    <Frame {...summary}>
      <ButtonLink size="small" icon="play" to={playRoute(brief)}>
        {t('Play')}
      </ButtonLink>
      <ButtonLink size="small" icon="pencil" to={edit}>
        {t('Edit')}
      </ButtonLink>
      <Button size="small" icon="link" onClick={() => setSharing(true)}>
        {t('Share')}
      </Button>
      <span className={styles.more}>
        <ButtonLink size="small" variant="quiet" icon="sliders" to={setUpRoute(brief)}>
          {t('Set up')}
        </ButtonLink>
        <IconButton size="small" icon="copy" label={t('Make a copy')} onClick={copy} />
        <Delete entry={entry.key} title={summary.title} />
      </span>
      {sharing &&
        (rule ? (
          <ShareRule rule={rule} onClose={close} />
        ) : (
          <ShareSet set={set} route={sharedRoute(brief)} onClose={close} />
        ))}
    </Frame>
  );
}

interface FaultyProps extends Words {
  /** Its key. */
  entry: string;
  contents: string;
}

/** An entry that cannot be played or edited, but can still be taken away as a file. */
export function Faulty({ entry, contents, ...words }: FaultyProps): ReactElement {
  return (
    <Frame {...words} isFaulty>
      <Button size="small" icon="download" onClick={() => download('shelf-entry.json', contents)}>
        {t('Save as a file')}
      </Button>
      <Delete entry={entry} title={words.title} />
    </Frame>
  );
}

function Delete({ entry, title }: { entry: string; title: string }): ReactElement {
  const remove = (): void => {
    spendInput();
    attempt(() => {
      const putBack = unshelve(entry);
      toast(t('Deleted {title}.', { title }), { action: { label: t('Undo'), run: () => attempt(putBack) } });
    });
  };
  return <IconButton size="small" icon="trash" label={t('Delete')} onClick={remove} />;
}
