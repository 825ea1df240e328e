import type { ReactElement } from 'react';
import {
  AUTOMATIC_KINDS,
  DIRECTIONS,
  MAX_MARK_NAME,
  MOUNT_KINDS,
  TEAM_COLOURS,
  TELEPORTER_LETTERS,
  weaponTitle,
} from '../../games/slagpit/arena/index.ts';
import { capitalised, msg, type Text } from '../../kernel/index.ts';
import { inWords, t } from '../app/language.ts';
import { Button, Row, Select, Switch, TextField, type Item } from '../ui/index.ts';
import styles from './editor.module.css';
import { copy, cut, paste, remove, setBrush, useEditor } from './store.ts';
import { ToolPicture } from './tool-picture.tsx';
import { TOOL_ORDER, TOOLS } from './tools.ts';

export function Palette(): ReactElement {
  const chosen = useEditor(({ brush }) => brush.tool);
  return (
    <div role="radiogroup" aria-label={t('Tool')} className={styles.palette}>
      {TOOL_ORDER.map((tool) => (
        <label key={tool}>
          <input type="radio" name="tool" checked={tool === chosen} onChange={() => setBrush({ tool })} />
          <ToolPicture tool={tool} />
          {inWords(TOOLS[tool].label)}
        </label>
      ))}
    </div>
  );
}

const itemsOf = <Value extends string>(values: readonly Value[], title: (value: Value) => Text): Item<Value>[] =>
  values.map((value) => ({ value, label: capitalised(title(value)) }));

const teamTitle = (colour: string): Text =>
  msg('{colour, select, red {Red} blue {Blue} green {Green} yellow {Yellow} other {Anyone}}', { colour });

const directionTitle = (direction: string): Text =>
  msg('{direction, select, north {North} east {East} south {South} other {West}}', { direction });

const NETWORKS = [
  { value: 'pairs', label: msg('A letter for each pair') },
  { value: '', label: msg('Plain, with no letter') },
  ...itemsOf(TELEPORTER_LETTERS, String),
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
        items={itemsOf(needsTeam ? TEAM_COLOURS : (['anyone', ...TEAM_COLOURS] as const), teamTitle)}
        value={TEAM_COLOURS[brush.team ?? -1] ?? (needsTeam ? 'red' : 'anyone')}
        onChange={(colour) => setBrush({ team: colour === 'anyone' ? undefined : TEAM_COLOURS.indexOf(colour) })}
      />
    ),
    direction: (
      <Select
        label={t('Facing')}
        items={itemsOf(DIRECTIONS, directionTitle)}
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
        items={itemsOf(MOUNT_KINDS, weaponTitle)}
        value={brush.mount}
        onChange={(mount) => setBrush({ mount })}
      />
    ),
    automatic: (
      <Select
        label={t('Weapon')}
        items={itemsOf(AUTOMATIC_KINDS, weaponTitle)}
        value={brush.automatic}
        onChange={(automatic) => setBrush({ automatic })}
      />
    ),
  };
  return (
    <div className={styles.settings}>
      <p>{inWords(hint)}</p>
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
  const actions = [
    { label: t('Copy'), run: copy },
    { label: t('Cut'), run: cut },
    { label: t('Paste'), run: paste },
    { label: t('Clear'), run: remove },
  ];
  return (
    <Row className={styles.whole}>
      {actions.map(({ label, run }) => (
        <Button key={label} size="small" disabled={run === paste ? !hasClip : !hasSelection} onClick={run}>
          {label}
        </Button>
      ))}
    </Row>
  );
}
