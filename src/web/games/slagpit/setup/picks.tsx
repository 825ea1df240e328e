import { useId, useState, type ReactElement } from 'react';
import { TEAM_COLOURS } from '../../../../games/slagpit/arena/index.ts';
import { capitalised } from '../../../../kernel/index.ts';
import { STANDARD } from '../../../../games/slagpit/content/tunings.ts';
import type { Picks as Picked, Settings } from '../../../../games/slagpit/content/request.ts';
import { dealTeams } from '../../../../games/slagpit/content/teams.ts';
import { t } from '../../../app/language.ts';
import { Button, Dialog, Select } from '../../../ui/index.ts';
import type { PicksProps } from '../../screen.ts';
import { Portrait } from '../portrait.tsx';
import { PointBuy, START_BUILD } from './point-buy.tsx';
import styles from './setup.module.css';

const ANY_TEAM = 'any';

/** A seat's frame and, in a mode with teams, its team. */
export function Picks({ draft, seat, onChange }: PicksProps): ReactElement {
  const [open, setOpen] = useState(false);
  const { team, ...build }: Picked = draft.seats[seat]?.picks ?? {};
  const { teams = 2 }: Settings = draft.settings;
  const teamCount = { 'free-for-all': 0, 'capture-the-flag': 2 }[draft.mode] ?? teams;
  const picked = draft.seats.map(({ picks = {} }: { picks?: Picked }) => picks.team);
  const figure = { seat, team: teamCount > 0 ? (dealTeams(picked, teamCount)[seat] ?? null) : null };
  const dealt = team === undefined && figure.team !== null ? ` (${TEAM_COLOURS[figure.team]})` : '';
  const name = STANDARD.frames[build.frame ?? '']?.name ?? (build.perk ? t('Own build') : t('Any frame'));
  const change = (build: Picked, team: number | undefined) =>
    onChange(team === undefined ? { ...build } : { ...build, team });

  return (
    <>
      <Button
        className={styles.pick}
        aria-label={t('{name}: frame of seat {seat}', { name, seat: seat + 1 })}
        onClick={() => setOpen(true)}
      >
        <Portrait frame={build.frame} {...figure} />
        {name}
      </Button>
      {teamCount > 0 && (
        <Select
          label={t('Team of seat {seat}', { seat: seat + 1 })}
          hideLabel
          value={String(team ?? ANY_TEAM)}
          items={[
            { value: ANY_TEAM, label: t('Any team{dealt}', { dealt }) },
            ...TEAM_COLOURS.flatMap((colour, each) =>
              each < teamCount || each === team ? [{ value: String(each), label: capitalised(colour) }] : [],
            ),
          ]}
          onChange={(value) => change(build, value === ANY_TEAM ? undefined : Number(value))}
        />
      )}
      {open && (
        <Dialog
          title={t('Pick a frame')}
          wide
          onClose={() => setOpen(false)}
          actions={
            <Button variant="primary" onClick={() => setOpen(false)}>
              {t('Done')}
            </Button>
          }
        >
          <Frames build={build} figure={figure} onChange={(build) => change(build, team)} />
          {build.perk && <PointBuy build={{ ...START_BUILD, ...build }} onChange={(build) => change(build, team)} />}
        </Dialog>
      )}
    </>
  );
}

interface FramesProps {
  readonly build: Picked;
  readonly figure: { seat: number; team: number | null };
  readonly onChange: (build: Picked) => void;
}

function Frames({ build, figure, onChange }: FramesProps): ReactElement {
  const group = useId();
  const choices = [
    ...Object.entries(STANDARD.frames).map(([frame, { name, health, speed, accuracy, perk }]) => ({
      name,
      picks: { frame },
      checked: build.frame === frame,
      text: t('Health {health}, speed {speed}, accuracy {accuracy}. {text}', {
        health,
        speed,
        accuracy,
        text: STANDARD.perks[perk].text,
      }),
    })),
    {
      name: t('Any frame'),
      picks: {},
      checked: !build.perk && !STANDARD.frames[build.frame ?? ''],
      text: t('Dealt at random.'),
    },
    {
      name: t('Own build'),
      picks: START_BUILD,
      checked: Boolean(build.perk),
      text: t('Share the points, and pick any perk.'),
    },
  ];
  return (
    <div className={styles.tiles} role="radiogroup" aria-label={t('Frame')}>
      {choices.map(({ name, picks, checked, text }) => (
        <label key={name} className={styles.tile}>
          <input type="radio" name={group} checked={checked} onChange={() => onChange(picks)} />
          <Portrait className={styles.figure} frame={'frame' in picks ? picks.frame : null} {...figure} />
          <b>{name}</b>
          <small>{text}</small>
        </label>
      ))}
    </div>
  );
}
