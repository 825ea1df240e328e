import { useId, useMemo, useState, type ReactElement } from 'react';
import { ArenaPicture } from '../../../../art/slagpit/index.ts';
import {
  ARENA_LIMITS,
  MODES,
  readArena,
  withFeatures,
  FEATURES,
  TEAM_COLOURS,
  type Arena,
} from '../../../../games/slagpit/arena/index.ts';
import { ARENAS, DEFAULT_ARENA } from '../../../../games/slagpit/arenas/index.ts';
import type { Settings as Chosen } from '../../../../games/slagpit/content/request.ts';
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
} from '../../../ui/index.ts';
import type { SettingsProps } from '../../screen.ts';
import styles from './setup.module.css';

/** The arena, the number of teams, and what is left to chance. */
export function Settings({ definition, draft, onChange }: SettingsProps): ReactElement {
  const group = useId();
  const [trouble, setTrouble] = useState<string>();
  const settings: Chosen = draft.settings;
  const change = (changes: Chosen) => onChange({ ...settings, ...changes });
  const mode = MODES.find((each) => each === draft.mode) ?? MODES[0];
  const { map = DEFAULT_ARENA[mode], teams = 2, randomSpawns = false } = settings;

  const features = useMemo(() => {
    const on = definition.rules.filter(
      ({ id }) => draft.rules === 'all' || (draft.rules !== 'none' && draft.rules.includes(id)),
    );
    return FEATURES.filter((feature) => on.some((rule) => rule.features.includes(feature)));
  }, [definition, draft.rules]);

  const choices: [string | Arena, Arena][] = Object.entries(ARENAS).filter(
    ([id, { modes }]) => id === map || modes.includes(mode),
  );
  if (typeof map !== 'string') choices.unshift([map, map]);
  const chosen = choices.find(([value]) => value === map)?.[1];

  async function open(file: File): Promise<void> {
    try {
      change({ map: readArena(await readFile(file, ARENA_LIMITS)) });
      setTrouble(undefined);
    } catch (error) {
      setTrouble(`${file.name}: ${messageOf(error)}`);
    }
  }

  return (
    <Stack>
      <h2>Arena</h2>
      <div className={styles.tiles} role="radiogroup" aria-label="Arena">
        {choices.map(([value, arena]) => (
          <label key={typeof value === 'string' ? value : ''} className={styles.tile}>
            <input type="radio" name={group} checked={value === map} onChange={() => change({ map: value })} />
            <ArenaPicture arena={withFeatures(arena, features)} />
            <b>{arena.name}</b>
            <small>
              {arena.fighters.min} to {arena.fighters.max} fighters
            </small>
          </label>
        ))}
      </div>
      <small>{chosen?.description}</small>
      <Row>
        <FileButton size="small" icon="upload" accept=".json,application/json" onFile={(file) => void open(file)}>
          Open an arena file
        </FileButton>
        <ButtonLink size="small" icon="map" to="/editor">
          Draw your own
        </ButtonLink>
      </Row>
      {trouble && <Notice tone="error">{trouble}</Notice>}
      {(mode === 'teams' || mode === 'domination' || (mode === 'capture-the-flag' && teams !== 2)) && (
        <NumberField
          label="Teams"
          value={teams}
          min={2}
          max={TEAM_COLOURS.length}
          onChange={(teams) => change({ teams })}
        />
      )}
      <Switch
        label="Deal the first spawns at random"
        value={randomSpawns}
        onChange={(randomSpawns) => change({ randomSpawns })}
      />
    </Stack>
  );
}
