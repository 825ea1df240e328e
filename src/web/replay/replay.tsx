import { useCallback, useEffect, useMemo, useState, type ReactElement } from 'react';
import * as z from 'zod/mini';
import { must, type Viewer } from '../../kernel/index.ts';
import { t } from '../app/language.ts';
import { navigate } from '../app/location.ts';
import { useScreenState } from '../app/screen-state.ts';
import { TEMPOS, useSettings } from '../app/settings.ts';
import { namesOf } from '../games/words.ts';
import { downloadSave } from '../match/save-file.ts';
import { SpeedSelect } from '../play/preferences.tsx';
import { Bar, Stage } from '../play/stage.tsx';
import { Dialog, IconButton, Loading, report, Select, useMedia } from '../ui/index.ts';
import { InspectorButton } from '../workshop/trial/inspector-button.tsx';
import { useFrame, type Frame, type Reel } from './reel.ts';
import styles from './replay.module.css';

interface ReplayProps {
  reel: Reel;
  /** The step at which a new visit opens. */
  start: number;
  /** Whether a new visit opens a step earlier, and acts that step out. */
  leadIn?: boolean;
  gameRoute?: string;
}

const NO_DEADLINES = {};
const SHORTEST_STEP_MILLISECONDS = 40;
const STEP = z.int().check(z.nonnegative());

export function Replay({ reel, start, leadIn = false, gameRoute }: ReplayProps): ReactElement {
  const { recording, viewers, playable, fault, last } = reel;
  const [step, setStep] = useScreenState('step', STEP, leadIn ? Math.max(start - 1, 0) : start);
  const [isLeadingIn, setLeadingIn] = useState(leadIn && step === start - 1);
  const [eyes, setEyes] = useScreenState('viewer', z.string(), '');
  const index = Math.min(step, last);
  const viewer = viewers.find((each) => String(each) === eyes) ?? must(viewers[0]);
  const [acted, setActed] = useState(false);
  const [running, setRunning] = useState(false);
  const [choosing, setChoosing] = useState(false);
  const roomy = useMedia('(width >= 720px)');
  const speed = useSettings((settings) => settings.speed);
  const frame = useFrame(reel, index, viewer, acted);
  const log = useMemo(() => frame?.log.slice(0, frame.index + 1) ?? [], [frame]);
  const playing = running && index < last;

  // Only a board that is at rest acts out the next step, so it never lags behind its number.
  const [rested, setRested] = useState<Frame>();
  const atRest = frame?.index === index && (!frame.acted || rested === frame);
  useEffect(() => {
    const beat = TEMPOS[speed] * playable.screen.beat(log.at(-1)?.events ?? []);
    const timer = setTimeout(() => setRested(frame), Math.max(beat, SHORTEST_STEP_MILLISECONDS));
    return () => clearTimeout(timer);
  }, [frame, log, speed, playable]);
  useEffect(() => {
    if (!(playing || isLeadingIn) || !atRest) return;
    setLeadingIn(false);
    setActed(true);
    setStep(index + 1);
  }, [playing, isLeadingIn, atRest, index, setStep]);

  const source = useCallback(async () => ({ save: await recording.exportSave(), last: index }), [recording, index]);

  if (!frame) return <Loading />;
  const { view } = frame;
  const ending =
    fault === undefined
      ? view.outcome?.reason
      : t('This game stops after step {last}, with an error: {fault}', { last, fault });
  const seek = (to: number, act = false): void => {
    setRunning(false);
    setActed(act);
    setStep(to);
  };
  const toggle = (): void => {
    if (index === last) seek(0);
    setRunning(!playing);
  };
  const labelOf = (each: Viewer): string =>
    typeof each === 'number'
      ? t('As {name}', { name: namesOf(view, each) })
      : each === 'all'
        ? t('Everything revealed')
        : t('As a spectator');

  const choices = (
    <div className={styles.choices}>
      <Select
        label={t('Watch')}
        hideLabel={roomy}
        items={viewers.map((each) => ({ value: String(each), label: labelOf(each) }))}
        value={String(viewer)}
        onChange={setEyes}
      />
      <SpeedSelect hideLabel={roomy} />
    </div>
  );

  return (
    <Stage
      {...{ playable, view, log }}
      haste={frame.acted ? 1 : 0}
      decision={undefined}
      choose={() => undefined}
      deadlines={NO_DEADLINES}
      tools={
        <>
          <InspectorButton look="icon" view={view} source={source} />
          {gameRoute && <IconButton icon="close" label={t('Back to the game')} onClick={() => navigate(gameRoute)} />}
          <IconButton
            icon="download"
            label={t('Export save')}
            onClick={() => void recording.exportSave().then((save) => downloadSave(view.game, save), report)}
          />
        </>
      }
      above={
        ending && (
          <Bar>
            <p role="status">{ending}</p>
          </Bar>
        )
      }
      below={
        <Bar>
          <div className={styles.scrubber} role="group" aria-label={t('Replay')}>
            <IconButton icon="back" label={t('Step back')} disabled={index === 0} onClick={() => seek(index - 1)} />
            <IconButton
              icon={playing ? 'pause' : 'play'}
              variant="primary"
              label={playing ? t('Pause') : t('Play back')}
              onClick={toggle}
            />
            <IconButton
              icon="next"
              label={t('Step forward')}
              disabled={index === last}
              onClick={() => seek(index + 1, atRest)}
            />
            <input
              type="range"
              aria-label={t('Position')}
              aria-valuetext={t('Step {index} of {last}, round {round}', { index, last, round: view.round })}
              min={0}
              max={last}
              value={index}
              onChange={({ target }) => seek(target.valueAsNumber)}
            />
            <small>
              {frame.index} / {last}
            </small>
            {!roomy && <IconButton icon="eye" label={t('View and speed')} onClick={() => setChoosing(true)} />}
          </div>
          {roomy && choices}
          {choosing && !roomy && (
            <Dialog title={t('Whose view, and how fast')} onClose={() => setChoosing(false)}>
              {choices}
            </Dialog>
          )}
        </Bar>
      }
    />
  );
}
