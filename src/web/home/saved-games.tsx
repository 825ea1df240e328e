import { lazy, Suspense, useState, type ReactElement, type ReactNode } from 'react';
import { navigate } from '../app/location.ts';
import { phrase } from '../app/phrases.ts';
import { deleteMatch, listMatches, type MatchCard } from '../match/local/store.ts';
import { routeOf } from '../match/route.ts';
import { downloadSave } from '../match/save-file.ts';
import {
  Button,
  ButtonLink,
  FileButton,
  IconButton,
  messageOf,
  Notice,
  report,
  Row,
  Stack,
  useLoaded,
  when,
} from '../ui/index.ts';
import styles from './home.module.css';

// Dialogs bring a library that the front page can do without.
const Confirm = lazy(async () => ({ default: (await import('../ui/confirm.tsx')).Confirm }));

const SHOWN_AT_FIRST = 4;

async function importFile(file: File): Promise<void> {
  const { importSaveFile } = await import('../match/import-file.ts');
  navigate(routeOf(await importSaveFile(file)));
}

async function exportFile({ id, game }: MatchCard): Promise<void> {
  const { exportMatch } = await import('../match/local/index.ts');
  downloadSave(game, await exportMatch(id));
}

/** Puts the latest unfinished game above `children`, and the list of all saved games beneath them. */
export function SavedGames({ children }: { children: ReactNode }): ReactElement {
  const { value: stored = [], error } = useLoaded(listMatches);
  const [deleted, setDeleted] = useState<readonly string[]>([]);
  const [doomed, setDoomed] = useState<MatchCard>();
  const [showAll, setShowAll] = useState(false);
  const cards = stored.filter(({ id }) => !deleted.includes(id));
  const latest = cards.find(({ result }) => result === null);

  const remove = ({ id }: MatchCard): void => {
    setDoomed(undefined);
    deleteMatch(id).then(() => setDeleted((ids) => [...ids, id]), report);
  };

  return (
    <>
      {latest && (
        <ButtonLink className={styles.resume} data-theme={latest.game} icon="play" to={routeOf(latest)}>
          Carry on with {latest.title}
          {latest.round > 0 && `, round ${latest.round}`}
        </ButtonLink>
      )}
      {children}
      <Stack role="region" aria-label={phrase('Your games')}>
        <Row className={styles.heading}>
          <h2>{phrase('Your games')}</h2>
          <FileButton
            icon="upload"
            onFile={(file) =>
              void importFile(file).catch((cause: unknown) => report(`${file.name}: ${messageOf(cause)}`))
            }
          >
            {phrase('Import a save')}
          </FileButton>
        </Row>
        {error !== undefined && <Notice tone="error">{messageOf(error)}</Notice>}
        <ul className={styles.saves}>
          {cards.slice(0, showAll ? undefined : SHOWN_AT_FIRST).map((card) => (
            <li key={card.id} data-theme={card.game}>
              <a href={`#${routeOf(card)}`}>
                <b>
                  {card.title} <small>{card.modeTitle}</small>
                </b>
                <span>{card.result ?? phrase('Resume: {names}', { names: card.names.join(', ') })}</span>
                <small>
                  {card.round > 0 && `Round ${card.round} · `}
                  {when(card.updated)}
                </small>
              </a>
              <IconButton
                icon="download"
                label={phrase('Export')}
                onClick={() => void exportFile(card).catch(report)}
              />
              <IconButton icon="trash" label="Delete" onClick={() => setDoomed(card)} />
            </li>
          ))}
        </ul>
        {cards.length > SHOWN_AT_FIRST && !showAll && (
          <Button onClick={() => setShowAll(true)}>{phrase('Show all {count}', { count: cards.length })}</Button>
        )}
        <small>
          {phrase(
            'Games are saved in this browser after every choice. A browser may clear what it stores, so export any that you want to keep.',
          )}
        </small>
      </Stack>
      {doomed && (
        <Suspense>
          <Confirm
            title={phrase('Delete this game?')}
            yes={phrase('Delete for good')}
            no={phrase('Keep it')}
            onYes={() => remove(doomed)}
            onNo={() => setDoomed(undefined)}
          >
            {phrase('{title} with {names}, last played {when}.', {
              title: doomed.title,
              names: doomed.names.join(', '),
              when: when(doomed.updated),
            })}
          </Confirm>
        </Suspense>
      )}
    </>
  );
}
