import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import type { Outcome } from '../../kernel/index.ts';
import { t } from '../app/language.ts';
import type { Playable } from '../games/load.ts';
import { namesOf } from '../games/words.ts';
import type { MatchClient, Snapshot } from '../match/client.ts';
import { playTones, type Tone } from '../sound/index.ts';
import { Boundary, Button, ButtonLink, Dialog, Icon, isOccupied, Row, Stack, Tag } from '../ui/index.ts';
import { busiestRules } from './busiest-rules.ts';
import { ChanceChart, useChances } from './chance-chart.tsx';
import styles from './ending.module.css';
import { useTempo } from './preferences.tsx';
import { Bar } from './stage.tsx';

interface EndingProps extends Playable {
  client: MatchClient;
  snapshot: Snapshot;
  outcome: Outcome;
  /** Whether it ended before this page's eyes, and so deserves its pause and its fanfare. */
  witnessed: boolean;
  offer?: ReactNode;
  onRematch?: () => void;
  /** With a step, the replay opens on it. */
  onReplay: (step?: number) => void;
}

const FANFARE = { won: [392, 494, 587, 784], lost: [330, 294, 247, 196] };

function playFanfare(won: boolean): void {
  const notes = FANFARE[won ? 'won' : 'lost'];
  playTones(
    ...notes.map((frequency, index): Tone => ({ frequency, seconds: 0.6, wave: 'triangle', delay: index * 0.14 })),
  );
}

function headlineOf({ view, seats }: Snapshot, { winners }: Outcome): string {
  if (winners.length === 0) return t('Nobody wins');
  if (winners.length === view.seats.length && winners.length > 1) return t('Everyone wins');
  if (seats.length === 1 && seats.every((seat) => winners.includes(seat))) return t('You win');
  return `${namesOf(view, ...winners)} ${winners.length === 1 ? 'wins' : 'win'}`;
}

/** The end screen, which gives way to a bar so that the last position can be studied. */
export function Ending({
  definition,
  screen,
  client,
  snapshot,
  outcome,
  witnessed,
  offer,
  onRematch,
  onReplay,
}: EndingProps): ReactElement | null {
  const { view, log, seats, skipped, haste = 1 } = snapshot;
  const tempo = useTempo();
  const [pause] = useState(() => (witnessed && !skipped ? tempo * haste * screen.beat(log.at(-1)?.events ?? []) : 0));
  const [told, setTold] = useState(!witnessed);
  const [open, setOpen] = useState(!witnessed);
  const won = outcome.winners.some((seat) => seats.length === 0 || seats.includes(seat));
  useEffect(() => {
    if (!witnessed) return;
    const timer = setTimeout(() => {
      setTold(true);
      setOpen(!isOccupied());
      playFanfare(won);
    }, pause);
    return () => clearTimeout(timer);
  }, [witnessed, pause, won]);
  const chances = useChances(client);
  if (!told) return null;

  const busiest = busiestRules(definition.rules, log);
  const headline = headlineOf(snapshot, outcome);

  return (
    <Bar>
      <p>
        <b>{headline}.</b>
      </p>
      <Button size="small" variant="primary" onClick={() => setOpen(true)}>
        {t('Show the result')}
      </Button>
      {open && (
        <Dialog
          title={t('Game over')}
          unasked
          wide
          onClose={() => setOpen(false)}
          actions={
            <>
              <ButtonLink to={`/new/${definition.id}`}>{t('New game')}</ButtonLink>
              <Button onClick={() => onReplay()}>{t('Replay')}</Button>
              {onRematch && (
                <Button variant={offer ? 'plain' : 'primary'} onClick={onRematch}>
                  {t('Rematch')}
                </Button>
              )}
            </>
          }
        >
          <div className={styles.columns}>
            <Stack>
              <div className={styles.verdict} data-won={won}>
                <Icon name={won ? 'trophy' : 'flag'} size={48} />
                <h3>{headline}</h3>
                <p>{outcome.reason}</p>
              </div>
              {offer}
              <Boundary resetOn={view} fallback={() => null}>
                {screen.Result && <screen.Result view={view} log={log} />}
              </Boundary>
            </Stack>
            <Stack>
              <ChanceChart {...{ screen, snapshot, chances, onReplay }} />
              {busiest.length > 0 && (
                <>
                  <small>{t('The house rules that did the most')}</small>
                  <Row>
                    {busiest.map(({ title, count }) => (
                      <Tag key={title}>
                        {title} × {count}
                      </Tag>
                    ))}
                  </Row>
                </>
              )}
            </Stack>
          </div>
        </Dialog>
      )}
    </Bar>
  );
}
