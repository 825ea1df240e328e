import { memo, useEffect, useEffectEvent, useId, useMemo, useRef, type ReactElement, type Ref } from 'react';
import { ArenaArt, CELL } from '../../../../art/slagpit/index.ts';
import { squaresOf } from '../../../../games/slagpit/arena/index.ts';
import { equal } from '../../../../kernel/index.ts';
import { caption, inWords, t } from '../../../app/language.ts';
import { IconButton } from '../../../ui/index.ts';
import { KEY_HELP } from '../keys.ts';
import { fighterAt } from '../offers.ts';
import { sceneOf } from '../show/cues.ts';
import { Effect } from '../show/effects.tsx';
import type { Show } from '../show/use-show.ts';
import { ThreatLayer } from '../threats/threat-layer.tsx';
import { toggleThreats, type Threats } from '../threats/use-threats.ts';
import type { SlagpitView, BoutDecision } from '../types.ts';
import type { Controls } from '../use-controls.ts';
import styles from './arena.module.css';
import { Marks } from './marks.tsx';
import { Pieces } from './pieces.tsx';
import { Plan, Tag } from './plan.tsx';
import { Markers, RuleLayers } from './rule-layers.tsx';
import { useCamera } from './use-camera.ts';

const ZOOM_STEP = 1.4;
const ZOOM_KEYS: Readonly<Record<string, number>> = { '+': ZOOM_STEP, '=': ZOOM_STEP, '-': 1 / ZOOM_STEP };
/** How many squares to keep in view beyond each. Sliding the board after a tap would move it from under the second. */
const AROUND = { action: 2, fighter: 4, target: 0, pick: 0 };

/** Each view brings its own copy of the arena, and comparing two costs far less than drawing one. */
const Terrain = memo(ArenaArt, equal);

interface ArenaViewProps {
  readonly ref: Ref<HTMLDivElement>;
  readonly view: SlagpitView;
  readonly decision: BoutDecision | undefined;
  readonly show: Show;
  readonly controls: Controls;
  readonly threats: Threats | undefined;
}

export function ArenaView({ ref, view, decision, show, controls, threats }: ArenaViewProps): ReactElement {
  const { world, playing } = show;
  const { arena } = view.world;
  const { square, picked, tap, hover } = controls;
  const help = useId();
  /** Whether the latest press was to skip the show, and so meant no square. */
  const skipping = useRef(false);
  const camera = useCamera(arena);
  const size = { width: arena.width * CELL, height: arena.height * CELL };
  const spent = useMemo(
    () => [...world.emptied, ...squaresOf(arena, 'barrel').filter((barrel) => !world.barrels.includes(barrel))],
    [arena, world.emptied, world.barrels],
  );

  const idle = decision && (world.fighters[decision.seat]?.square ?? decision.offers[0]?.preview.at);
  const [from, to] = playing ? sceneOf(playing, world) : [picked ? square : idle];
  const around = playing ? AROUND.action : picked ? AROUND.pick : AROUND.fighter;
  const follow = useEffectEvent(() => {
    const squares = [from, to].filter((each) => each !== undefined);
    camera.follow(squares, around);
    if (playing || picked || !decision) return;
    const targets = decision.offers
      .flatMap(({ preview }) => preview.at ?? [])
      .filter((at) => fighterAt(world, at) !== undefined);
    camera.follow([...targets, ...squares], AROUND.target);
  });
  useEffect(() => follow(), [camera, from, to, around, decision?.id]);

  return (
    <>
      <div
        ref={ref}
        className={styles.arena}
        role="application"
        aria-label={t('Arena: {name}', { name: caption(arena.name) })}
        aria-describedby={help}
        tabIndex={0}
        onKeyDown={(event) => {
          const factor = ZOOM_KEYS[event.key];
          if (factor && !event.ctrlKey && !event.metaKey) camera.zoomBy(factor);
          if (show.hasDice || (event.key !== 'Enter' && event.key !== ' ')) return;
          event.preventDefault();
          if (square !== undefined && !event.repeat) tap(square);
        }}
      >
        <div
          ref={camera.viewport}
          className={styles.viewport}
          data-cue={playing?.type}
          onClick={(event) => {
            const under = camera.squareUnder(event);
            if (under === undefined) controls.cancel();
            else if (!skipping.current) tap(under);
          }}
          onPointerMove={(event) => hover(camera.squareUnder(event))}
          onPointerDown={(event) => {
            skipping.current = playing !== undefined;
            show.skip();
            hover(camera.squareUnder(event));
          }}
          onPointerLeave={() => hover(undefined)}
          onContextMenu={(event) => event.preventDefault()}
        >
          <div ref={camera.world} className={styles.world} style={size}>
            <svg {...size} aria-hidden>
              <Terrain
                arena={arena}
                coordinates
                unmarked
                spent={spent}
                pour={world.pouring ? 'pouring' : world.glowing ? 'glowing' : 'cold'}
              />
            </svg>
            <svg {...size} className={styles.layer} aria-hidden>
              <RuleLayers view={view} square={square} />
              {threats && <ThreatLayer world={world} threats={threats} />}
            </svg>
            {decision && <Marks world={world} seat={decision.seat} marks={controls.marks} onTap={tap} />}
            <svg {...size} className={styles.layer} aria-hidden>
              {decision && <Plan world={world} controls={controls} />}
              <Pieces world={world} playing={playing} />
              <Markers view={view} />
              {!playing && <Tag world={world} controls={controls} exposure={threats?.exposure} />}
              {show.played.map(({ key, ...moment }) => (
                <Effect key={key} {...moment} />
              ))}
            </svg>
          </div>
        </div>
      </div>
      <p id={help} hidden>
        {inWords(KEY_HELP)}
      </p>
      {decision && (
        <IconButton
          className={styles.eye}
          icon="eye"
          size="small"
          variant="plain"
          label={t('Threats')}
          aria-pressed={threats !== undefined}
          aria-keyshortcuts="T"
          onClick={toggleThreats}
        />
      )}
      <div className={styles.zoom}>
        <IconButton
          icon="plus"
          size="small"
          variant="plain"
          label={t('Zoom in')}
          onClick={() => camera.zoomBy(ZOOM_STEP)}
        />
        <IconButton
          icon="minus"
          size="small"
          variant="plain"
          label={t('Zoom out')}
          onClick={() => camera.zoomBy(1 / ZOOM_STEP)}
        />
      </div>
    </>
  );
}
