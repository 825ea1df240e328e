import type { ReactElement } from 'react';
import { findMode, LEVELS, msg, must, Rng, SETUP_LIMITS, type SeatSetup, type Text } from '../../kernel/index.ts';
import { t } from '../app/language.ts';
import { randomWord } from '../match/random-word.ts';
import { Button, IconButton, Row, Select, Stack, TextField } from '../ui/index.ts';
import { BOT_SEAT, sitsOut } from './draft.ts';
import type { SetupFormProps } from './setup-form.tsx';
import styles from './setup.module.css';

type Kind = Pick<SeatSetup, 'player' | 'level'>;

const KINDS: readonly (Kind & { label: Text })[] = [
  { player: 'human', label: msg('Person') },
  { player: 'heuristic', label: msg('Bot') },
  { player: 'random', label: msg('Random bot') },
  ...LEVELS.map((level) => ({
    player: 'search' as const,
    level,
    label: msg('Search bot, {level, select, easy {easy} hard {hard} other {normal}}', { level }),
  })),
];

const keyOf = ({ player, level = 'normal' }: Kind): string => (player === 'search' ? `${player}-${level}` : player);

export function SeatList({
  definition,
  screen: { Picks },
  draft,
  onChange,
  people = true,
  online = false,
}: SetupFormProps): ReactElement {
  const mode = findMode(definition.modes, draft.mode);
  const { min, max } = mode.seats;
  const { seats } = draft;
  const kinds = KINDS.filter(({ player }) => people || player !== 'human');
  const setSeats = (next: readonly SeatSetup[]): void => onChange({ ...draft, seats: next });

  return (
    <Stack>
      <ol className={styles.seats}>
        {seats.map((seat, index) => {
          const change = (fields: Partial<SeatSetup>): void => setSeats(seats.with(index, { ...seat, ...fields }));
          const setKind = (key: string): void => {
            const { player, level } = must(kinds.find((kind) => keyOf(kind) === key));
            change({ player, level, ...(online && [player, seat.player].includes('human') && { name: '' }) });
          };
          const name = t('Player {seat}', { seat: index + 1 });
          const isOpen = online && seat.player === 'human';
          return (
            <li key={index} data-out={index >= max}>
              <TextField
                label={t('{name}: name', { name })}
                hideLabel
                placeholder={isOpen ? t('Whoever sits here') : name}
                disabled={isOpen}
                maxLength={SETUP_LIMITS.nameLength}
                value={seat.name}
                onChange={(text) => change({ name: text })}
              />
              <Select
                label={t('{name}: played by', { name })}
                hideLabel
                items={kinds.map((kind) => ({ value: keyOf(kind), label: kind.label }))}
                value={keyOf(seat)}
                onChange={setKind}
              />
              <IconButton
                icon="close"
                label={t('Remove player {index}', { index: index + 1 })}
                disabled={seats.length <= min}
                onClick={() => setSeats(seats.toSpliced(index, 1))}
              />
              {index >= max && <small className={styles.picks}>{sitsOut(mode)}</small>}
              {Picks && (
                <div className={styles.picks}>
                  <Picks definition={definition} draft={draft} seat={index} onChange={(picks) => change({ picks })} />
                </div>
              )}
            </li>
          );
        })}
      </ol>
      <Row>
        {seats.length < max && (
          <Button icon="plus" onClick={() => setSeats([...seats, BOT_SEAT])}>
            {t('Add a player')}
          </Button>
        )}
        {people && Math.min(seats.length, max) > 1 && (
          <Button icon="dice" onClick={() => setSeats(Rng.from(randomWord()).shuffle([...seats]))}>
            {t('Deal the turn order')}
          </Button>
        )}
      </Row>
    </Stack>
  );
}
