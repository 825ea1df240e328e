import { useId, useLayoutEffect, useState, type ReactElement } from 'react';
import { ArenaPicture } from '../../../../art/slagpit/index.ts';
import {
  ARENA_LIMITS,
  readArena,
  withFeatures,
  FEATURES,
  TEAM_COLOURS,
  type Arena,
} from '../../../../games/slagpit/arena/index.ts';
import { ARENAS } from '../../../../games/slagpit/arenas/index.ts';
import type { Settings as Chosen } from '../../../../games/slagpit/content/request.ts';
import { equal } from '../../../../kernel/index.ts';
import { caption, t } from '../../../app/language.ts';
import { originOf, useShelf } from '../../../editor/shelf.ts';
import { effectiveChoice } from '../../../rules/choice.ts';
import {
  ButtonLink,
  FileButton,
  messageOf,
  Notice,
  NumberField,
  readFile,
  Row,
  Stack,
  Switch,
  when,
} from '../../../ui/index.ts';
import type { SettingsProps } from '../../screen.ts';
import { fightersOf, mapOf, modeOf } from './cautions.ts';
import styles from './setup.module.css';

interface Tile {
  readonly arena: Arena;
  readonly map: string | Arena;
  readonly origin?: string;
  readonly changed?: number;
}

/** A built-in arena's words are translated, and an author's stay as typed. */
const said = ({ arena, map }: Tile, key: 'name' | 'description'): string =>
  typeof map === 'string' ? caption(arena[key]) : arena[key];

/** The arena, the number of teams, and what is left to chance. */
export function Settings({ definition, draft, onChange }: SettingsProps): ReactElement {
  const group = useId();
  const [trouble, setTrouble] = useState<string>();
  const settings: Chosen = draft.settings;
  const change = (changes: Chosen) => onChange({ ...draft, settings: { ...settings, ...changes } });
  const choose = ({ map, origin }: Omit<Tile, 'arena'>) =>
    onChange({ ...draft, settings: { ...settings, map }, origin });
  const [mode, map] = [modeOf(draft), mapOf(draft)];
  const { teams = 2, randomSpawns = false } = settings;

  const shelf = useShelf();
  const own = typeof map === 'string' ? undefined : originOf(shelf, map, draft.origin);
  // The editor may have changed the arena since it was chosen, in this tab or another. A passive effect could run
  // after Back, and write to the page that comes before.
  useLayoutEffect(() => {
    if (own && (own.id !== draft.origin || !equal(own.arena, map))) choose({ map: own.arena, origin: own.id });
  });

  const on = effectiveChoice(definition, mode, draft).rules;
  const features = FEATURES.filter((feature) =>
    definition.rules.some(({ id, features }) => on.includes(id) && features.includes(feature)),
  );

  const isChosen = (tile: Tile): boolean => (own ? tile.origin === own.id : tile.map === map);
  const tiles = [
    ...(typeof map === 'string' || own ? [] : [{ arena: map, map }]),
    ...shelf.map(({ id, arena, changed }) => ({ arena, map: arena, origin: id, changed })),
    ...Object.entries(ARENAS).map(([id, arena]) => ({ arena, map: id })),
  ].filter((tile: Tile) => isChosen(tile) || tile.arena.modes.includes(mode));

  async function open(file: File): Promise<void> {
    try {
      choose({ map: readArena(await readFile(file, ARENA_LIMITS)) });
      setTrouble(undefined);
    } catch (error) {
      setTrouble(`${file.name}: ${messageOf(error)}`);
    }
  }

  return (
    <Stack>
      <h2>{t('Arena')}</h2>
      <div className={styles.tiles} role="radiogroup" aria-label={t('Arena')}>
        {tiles.map((tile: Tile) => (
          <label key={typeof tile.map === 'string' ? tile.map : (tile.origin ?? '')} className={styles.tile}>
            <input type="radio" name={group} checked={isChosen(tile)} onChange={() => choose(tile)} />
            <ArenaPicture arena={withFeatures(tile.arena, features)} />
            <b>{said(tile, 'name')}</b>
            <small>
              {tile.origin ? t('Yours, for {fighters}', { fighters: fightersOf(tile.arena) }) : fightersOf(tile.arena)}
            </small>
            {tile.changed !== undefined && <small>{when(tile.changed)}</small>}
          </label>
        ))}
      </div>
      <small>{tiles.filter(isChosen).map((tile) => said(tile, 'description'))}</small>
      <Row>
        <FileButton size="small" icon="upload" accept=".json,application/json" onFile={(file) => void open(file)}>
          {t('Open an arena file')}
        </FileButton>
        <ButtonLink size="small" icon="map" to="/editor">
          {t('Draw your own')}
        </ButtonLink>
      </Row>
      {trouble && <Notice tone="error">{trouble}</Notice>}
      {(mode === 'teams' || mode === 'domination' || (mode === 'capture-the-flag' && teams !== 2)) && (
        <NumberField
          label={t('Teams')}
          value={teams}
          min={2}
          max={TEAM_COLOURS.length}
          onChange={(teams) => change({ teams })}
        />
      )}
      <Switch
        label={t('Deal the first spawns at random')}
        value={randomSpawns}
        onChange={(randomSpawns) => change({ randomSpawns })}
      />
    </Stack>
  );
}
