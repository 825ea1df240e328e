import type { ReactElement } from 'react';
import {
  AUTOMATIC_KINDS,
  DIRECTIONS,
  MAX_MARK_NAME,
  MOUNT_KINDS,
  TEAM_COLOURS,
  TELEPORTER_LETTERS,
} from '../../games/slagpit/arena/index.ts';
import { t } from '../app/language.ts';
import { Button, Row, Select, Switch, TextField, type Item } from '../ui/index.ts';
import styles from './editor.module.css';
import { copy, cut, paste, remove, setBrush, useEditor } from './store.ts';
import { ToolPicture } from './tool-picture.tsx';
import { titled, TOOL_ORDER, TOOLS } from './tools.ts';

export function Palette(): ReactElement {
  const chosen = useEditor(({ brush }) => brush.tool);
  return (
    <div role="radiogroup" aria-label={t('Tool')} className={styles.palette}>
      {TOOL_ORDER.map((tool) => (
        <label key={tool}>
          <input type="radio" name="tool" checked={tool === chosen} onChange={() => setBrush({ tool })} />
          <ToolPicture tool={tool} />
          {TOOLS[tool].label}
        </label>
      ))}
    </div>
  );
}

const itemsOf = <Value extends string>(values: readonly Value[]): Item<Value>[] =>
  values.map((value) => ({ value, label: titled(value) }));

const NETWORKS = [
  { value: 'pairs', label: 'A letter for each pair' },
  { value: '', label: 'Plain, with no letter' },
  ...itemsOf(TELEPORTER_LETTERS),
];

/** How to use the tool in hand, and its settings. */
export function ToolSettings(): ReactElement {
  const brush = useEditor((editor) => editor.brush);
  const { hint, settings = [] } = TOOLS[brush.tool];
  const needsTeam = brush.tool === 'flag-base';
  const fields = {
    team: (
      <Select
        label={t('Team')}
        items={itemsOf(needsTeam ? TEAM_COLOURS : (['anyone', ...TEAM_COLOURS] as const))}
        value={TEAM_COLOURS[brush.team ?? -1] ?? (needsTeam ? 'red' : 'anyone')}
        onChange={(colour) => setBrush({ team: colour === 'anyone' ? undefined : TEAM_COLOURS.indexOf(colour) })}
      />
    ),
    direction: (
      <Select
        label={t('Facing')}
        items={itemsOf(DIRECTIONS)}
        value={brush.direction}
        onChange={(direction) => setBrush({ direction })}
      />
    ),
    solid: <Switch label={t('Solid')} value={brush.solid} onChange={(solid) => setBrush({ solid })} />,
    oneWay: <Switch label={t('One-way')} value={brush.oneWay} onChange={(oneWay) => setBrush({ oneWay })} />,
    mark: (
      <TextField
        label={t('Name')}
        maxLength={MAX_MARK_NAME}
        value={brush.mark}
        onChange={(mark) => setBrush({ mark })}
      />
    ),
    network: (
      <Select
        label={t('Network')}
        items={NETWORKS}
        value={brush.network}
        onChange={(network) => setBrush({ network })}
      />
    ),
    mount: (
      <Select
        label={t('Weapon')}
        items={itemsOf(MOUNT_KINDS)}
        value={brush.mount}
        onChange={(mount) => setBrush({ mount })}
      />
    ),
    automatic: (
      <Select
        label={t('Weapon')}
        items={itemsOf(AUTOMATIC_KINDS)}
        value={brush.automatic}
        onChange={(automatic) => setBrush({ automatic })}
      />
    ),
  };
  return (
    <div className={styles.settings}>
      <p>{hint}</p>
      {brush.tool === 'select' && <SelectionButtons />}
      {settings.map((setting) => (
        <div key={setting}>{fields[setting]}</div>
      ))}
    </div>
  );
}

function SelectionButtons(): ReactElement {
  const hasSelection = useEditor(({ selection }) => selection !== undefined);
  const hasClip = useEditor(({ clip }) => clip !== undefined);
  return (
    <Row className={styles.whole}>
      {Object.entries({ Copy: copy, Cut: cut, Paste: paste, Clear: remove }).map(([label, run]) => (
        <Button key={label} size="small" disabled={run === paste ? !hasClip : !hasSelection} onClick={run}>
          {label}
        </Button>
      ))}
    </Row>
  );
}
