import { useState, type CSSProperties, type ReactElement } from 'react';
import { must } from '../../../kernel/index.ts';
import { t } from '../../app/language.ts';
import { Button, Dialog } from '../../ui/index.ts';
import { BoardLayout } from '../layout/index.ts';
import { nameOf } from '../words.ts';
import styles from './board.module.css';
import { Asking } from './bots/asking.tsx';
import { Plans } from './bots/plans.tsx';
import { CrewStrip } from './crew-strip.tsx';
import { CueLayer } from './cues/cue-layer.tsx';
import { useShow } from './cues/use-show.ts';
import { Gauges } from './gauges.tsx';
import { Goals, goalsOf } from './goals.tsx';
import { Hand } from './hand.tsx';
import { Panel } from './panel/panel.tsx';
import { RuleScreens } from './rule-screens.tsx';
import { SecretGoal } from './secret-goal.tsx';
import { Sheet } from './sheet.tsx';
import { sightOf } from './sight.ts';
import { bellColumn, SIDE } from './station/geometry.ts';
import { Station } from './station/station.tsx';
import type { DiveBoardProps } from './types.ts';
import { useSelection } from './use-selection.ts';

export function Board(props: DiveBoardProps): ReactElement {
  const { choose, tempo, rules, showRule } = props;
  const show = useShow(props);
  const { view, decision, log } = sightOf(props, show);
  const { world, viewer } = view;
  // Someone with no seat looks over the shoulder of whoever is playing.
  const me = must(
    world.crew[typeof viewer === 'number' ? viewer : (decision?.seat ?? world.active ?? world.firstSeat)],
  );
  const situation = { world, me, decision };
  const selection = useSelection(situation, choose);
  const goals = goalsOf(world, me);
  const [goalsOpen, setGoalsOpen] = useState<boolean>();
  const [sheetOpen, setSheetOpen] = useState(false);
  const secret = me.objective ? undefined : props.view.world.crew[me.seat]?.objective;
  const toWin = (
    <>
      {secret && <SecretGoal key={me.seat} name={nameOf(view, me.seat)} objective={secret} />}
      <Goals goals={goals} />
    </>
  );

  return (
    <Asking view={view}>
      <RuleScreens {...props}>
        <BoardLayout
          className={styles.board}
          style={{ '--tempo': tempo } as CSSProperties}
          onKeyDown={({ key }) => key === 'Escape' && selection.cancel()}
          status={
            <>
              <Gauges world={world} showRule={showRule} />
              <CrewStrip view={view} situation={situation} selection={selection} />
            </>
          }
          field={
            <>
              <div className={styles.afloat} data-side={bellColumn(world) < SIDE / 2 ? 'end' : 'start'}>
                <Button
                  className={styles.goalsButton}
                  variant={goalsOpen === undefined && world.round <= 1 ? 'primary' : 'plain'}
                  size="small"
                  icon="flag"
                  onClick={() => setGoalsOpen(true)}
                >
                  {t('To win: {met}/{all}', {
                    met: goals.filter(({ met }) => met).length,
                    all: goals.length,
                  })}
                </Button>
                <Button
                  size="small"
                  icon="map"
                  title={t('Rooms, items and recipes')}
                  onClick={() => setSheetOpen(true)}
                >
                  {t('Sheet')}
                </Button>
              </div>
              <Station view={view} situation={situation} selection={selection}>
                <CueLayer world={world} show={show} />
              </Station>
            </>
          }
          dock={
            <Panel {...{ view, log, situation, selection, showRule }}>
              <section className={styles.goals} aria-label={t('To win')} tabIndex={0}>
                <h2>{t('To win')}</h2>
                {toWin}
              </section>
              <Plans view={view} />
            </Panel>
          }
          hand={<Hand situation={situation} selection={selection} />}
          handUnder="field"
        />
        {goalsOpen && (
          <Dialog title={t('To win')} onClose={() => setGoalsOpen(false)}>
            {toWin}
          </Dialog>
        )}
        {sheetOpen && <Sheet view={view} rules={rules} onClose={() => setSheetOpen(false)} />}
      </RuleScreens>
    </Asking>
  );
}
