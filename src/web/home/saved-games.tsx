import { Suspense, useState, type ReactElement, type ReactNode } from 'react';
import { later, wholeLanguage } from '../app/later.ts';
import { navigate } from '../app/location.ts';
import { phrase, usePhrases } from '../app/phrases.ts';
import { deleteMatch, listMatches, type MatchCard } from '../match/local/store.ts';
import { isQuickHack, routeOf } from '../match/route.ts';
import { ButtonLink, FileButton, messageOf, Notice, report, Row, Stack, useLoaded } from '../ui/index.ts';
import styles from './home.module.css';

const SavedList = later(async () => (await import('./saved-list.tsx')).SavedList);

/** Why storage fails is among the words that come after the front page's own. */
function listOrExplain(): Promise<MatchCard[]> {
  return listMatches().catch(async (error: unknown) => {
    await wholeLanguage();
    throw error;
  });
}

async function importFile(file: File): Promise<void> {
  const [{ importSaveFile }] = await Promise.all([import('../match/import-file.ts'), wholeLanguage()]);
  navigate(routeOf(await importSaveFile(file)));
}

/** Puts the latest unfinished game above `children`, and the list of all saved games beneath them. */
export function SavedGames({ children }: { children: ReactNode }): ReactElement {
  const { value: stored = [], error } = useLoaded(listOrExplain);
  const [deleted, setDeleted] = useState<readonly string[]>([]);
  const cards = stored.filter(({ id }) => !deleted.includes(id));
  // A table's title is among the words that come after the front page's own.
  usePhrases();
  const latest = cards.find((card) => card.result === null && !isQuickHack(card));
  const remove = ({ id }: MatchCard): void =>
    void deleteMatch(id).then(() => setDeleted((ids) => [...ids, id]), report);

  return (
    <>
      {latest && (
        <ButtonLink className={styles.resume} data-theme={latest.game} icon="play" to={routeOf(latest)}>
          {latest.round > 0
            ? phrase('Carry on with {title}, round {round}', { title: phrase(latest.title), round: latest.round })
            : phrase('Carry on with {title}', { title: phrase(latest.title) })}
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
        <Suspense>{cards.length > 0 && <SavedList cards={cards} onDelete={remove} />}</Suspense>
        <small>
          {phrase(
            'Games are saved in this browser after every choice. A browser may clear what it stores, so export any that you want to keep.',
          )}
        </small>
      </Stack>
    </>
  );
}
