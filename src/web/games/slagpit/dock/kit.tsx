import type { ReactElement } from 'react';
import { InlineIcon } from '../../../../art/icon.tsx';
import { bootPrints } from '../../../../art/slagpit/icons.generated.ts';
import { t } from '../../../app/language.ts';
import { Button } from '../../../ui/index.ts';
import { endsTurn, isImmediate, isUnderfoot, type Tool } from '../offers.ts';
import { Pips } from '../pips.tsx';
import { Portrait } from '../portrait.tsx';
import { winsByEndingTurn } from '../standing.ts';
import { ownSide, pressOn, type DockProps } from './dock-props.ts';
import styles from './kit.module.css';

/** The actions that need no card, what is left to spend, and End turn. They wrap, so that none is out of sight. */
export function Kit(props: DockProps): ReactElement {
  const { seat, tool, marks } = props.controls;
  const { world, actions } = ownSide(props);
  const { turn, numbers } = world;
  const fighter = world.fighters[seat];
  const acting = turn.seat === seat && fighter?.square !== null;
  const end = actions.find(endsTurn);
  const urged = (action: Tool) => action.offers.some(isUnderfoot) || (actions.length === 1 && !tool);
  const others = actions.filter((action) => action !== end).sort((a, b) => Number(urged(b)) - Number(urged(a)));
  const done = (marks.size === 0 && !tool) || winsByEndingTurn(world, seat);

  return (
    <>
      {others.map((each) => (
        <Button
          key={each.key}
          size="small"
          variant={urged(each) ? 'primary' : 'plain'}
          aria-pressed={isImmediate(each) ? undefined : each === tool}
          onClick={() => pressOn(props, each)}
        >
          {each.label}
        </Button>
      ))}
      <div className={styles.turn}>
        <Portrait frame={fighter?.frame} seat={seat} team={fighter?.team} />
        <p>
          <b>
            <InlineIcon path={bootPrints} /> {acting ? turn.points : '–'}
          </b>
          <small>{t('Move')}</small>
        </p>
        <p>
          <Pips kind="heat" value={acting ? turn.heat : 0} most={numbers.heat} />
          <small>{t('Heat')}</small>
        </p>
        <Button
          size="small"
          variant={end && done ? 'primary' : 'plain'}
          aria-disabled={!end}
          aria-keyshortcuts="E"
          onClick={() => end && props.controls.press(end)}
        >
          {t('End turn')}
        </Button>
      </div>
    </>
  );
}
