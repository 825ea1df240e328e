import { useState, type ReactElement } from 'react';
import { caption, inOwnWords, t } from '../app/language.ts';
import type { MatchCard } from '../match/local/store.ts';
import { routeOf } from '../match/route.ts';
import { downloadSave } from '../match/save-file.ts';
import { Button, Confirm, IconButton, report, when } from '../ui/index.ts';
import styles from './home.module.css';

const SHOWN_AT_FIRST = 4;

async function exportFile({ id, game }: MatchCard): Promise<void> {
  const { exportMatch } = await import('../match/local/index.ts');
  downloadSave(game, await exportMatch(id));
}

interface SavedListProps {
  cards: readonly MatchCard[];
  onDelete: (card: MatchCard) => void;
}

export function SavedList({ cards, onDelete }: SavedListProps): ReactElement {
  const [doomed, setDoomed] = useState<MatchCard>();
  const [showAll, setShowAll] = useState(false);
  const remove = (card: MatchCard): void => {
    setDoomed(undefined);
    onDelete(card);
  };
  return (
    <>
      <ul className={styles.saves}>
        {cards
          .slice(0, showAll ? undefined : SHOWN_AT_FIRST)
          .map(inOwnWords)
          .map((card) => (
            <li key={card.id} data-theme={card.game}>
              <a href={`#${routeOf(card)}`}>
                <b>
                  {card.title} <small>{caption(card.modeTitle)}</small>
                </b>
                <span>{card.result ?? t('Resume: {names}', { names: card.names.join(', ') })}</span>
                <small>
                  {card.round > 0 && `${t('Round {round}', { round: card.round })} · `}
                  {when(card.updated)}
                </small>
              </a>
              <IconButton icon="download" label={t('Export')} onClick={() => void exportFile(card).catch(report)} />
              <IconButton icon="trash" label={t('Delete')} onClick={() => setDoomed(card)} />
            </li>
          ))}
      </ul>
      {cards.length > SHOWN_AT_FIRST && !showAll && (
        <Button onClick={() => setShowAll(true)}>{t('Show all {count}', { count: cards.length })}</Button>
      )}
      {doomed && (
        <Confirm
          title={t('Delete this game?')}
          yes={t('Delete for good')}
          no={t('Keep it')}
          onYes={() => remove(doomed)}
          onNo={() => setDoomed(undefined)}
        >
          {t('{title} with {names}, last played {when}.', {
            title: doomed.title,
            names: doomed.names.join(', '),
            when: when(doomed.updated),
          })}
        </Confirm>
      )}
    </>
  );
}
