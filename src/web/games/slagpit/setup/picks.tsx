import { useId, useState, type ReactElement } from 'react';
import { TEAM_COLOURS } from '../../../../games/slagpit/arena/index.ts';
import { textOfPerk } from '../../../../games/slagpit/content/card-text.ts';
import { FIGURES, type Figures } from '../../../../games/slagpit/content/tunings.ts';
import type { Picks as Picked, Settings } from '../../../../games/slagpit/content/request.ts';
import { dealTeams } from '../../../../games/slagpit/content/teams.ts';
import { caption, t } from '../../../app/language.ts';
import { Button, Dialog, Select } from '../../../ui/index.ts';
import type { PicksProps } from '../../screen.ts';
import { Portrait } from '../portrait.tsx';
import { teamName } from '../words.ts';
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
  const figures = FIGURES[draft.settings.tuning === 'classic' ? 'classic' : 'standard'];
  const anyTeam =
    team === undefined && figure.team !== null
      ? t('Any team ({colour})', { colour: caption(TEAM_COLOURS[figure.team] ?? '') })
      : t('Any team');
  const frame = figures.frames[build.frame ?? ''];
  const name = frame ? caption(frame.name) : build.perk ? t('Own build') : t('Any frame');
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
            { value: ANY_TEAM, label: anyTeam },
            ...TEAM_COLOURS.flatMap((_, each) =>
              each < teamCount || each === team ? [{ value: String(each), label: teamName(each) }] : [],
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
          <Frames figures={figures} build={build} figure={figure} onChange={(build) => change(build, team)} />
          {build.perk && (
            <PointBuy
              figures={figures}
              build={{ ...START_BUILD, ...build }}
              onChange={(build) => change(build, team)}
            />
          )}
        </Dialog>
      )}
    </>
  );
}

interface FramesProps {
  readonly figures: Figures;
  readonly build: Picked;
  readonly figure: { seat: number; team: number | null };
  readonly onChange: (build: Picked) => void;
}

function Frames({ figures, build, figure, onChange }: FramesProps): ReactElement {
  const group = useId();
  const choices = [
    ...Object.entries(figures.frames).map(([frame, { name, health, speed, accuracy, perk }]) => ({
      name: caption(name),
      picks: { frame },
      checked: build.frame === frame,
      text: t('Health {health}, speed {speed}, accuracy {accuracy}. {text}', {
        health,
        speed,
        accuracy,
        text: textOfPerk(figures, perk),
      }),
    })),
    {
      name: t('Any frame'),
      picks: {},
      checked: !build.perk && !figures.frames[build.frame ?? ''],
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
