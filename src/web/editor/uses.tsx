import { useMemo, type ReactElement } from 'react';
import * as z from 'zod/mini';
import { arenaCode, checkArena, MODES } from '../../games/slagpit/arena/index.ts';
import type { Arena, Mode } from '../../games/slagpit/arena/index.ts';
import { msg, type Text } from '../../kernel/index.ts';
import { inWords, t } from '../app/language.ts';
import { navigate } from '../app/location.ts';
import { useScreenState } from '../app/screen-state.ts';
import { createMatch } from '../match/local/index.ts';
import { routeOf } from '../match/route.ts';
import { BOT_SEAT } from '../setup/draft.ts';
import { Button, report, Select, type IconName } from '../ui/index.ts';
import styles from './editor.module.css';
import { modeTitle } from './describe.ts';

const USUAL_FIGHTERS = 4;

/** The pages that take an arena and a mode in their link. */
const PAGES: readonly { label: Text; icon: IconName; route: (fighters: number) => string }[] = [
  { label: msg('Set up a bout'), icon: 'dice', route: () => '/new/slagpit?' },
  { label: msg('Test in the lab'), icon: 'flask', route: (fighters) => `/lab/slagpit?run&players=${fighters}&` },
  { label: msg('Online room'), icon: 'globe', route: () => '/online/new/slagpit?' },
  { label: msg('Print'), icon: 'printer', route: () => '/print/map?' },
];

/** Whoever has drawn flags or control points wants to try them. */
const showcase = ({ modes }: Arena): Mode =>
  modes.findLast((mode) => mode === 'domination' || mode === 'capture-the-flag') ?? modes[0] ?? 'free-for-all';

/** One tap each to play the arena, or to take it to another part of the app. */
export function Uses({ arena }: { arena: Arena }): ReactElement {
  const [chosen, setChosen] = useScreenState('mode', z.optional(z.enum(MODES)), undefined);
  const mode = arena.modes.find((each) => each === chosen) ?? showcase(arena);
  const [problem] = useMemo(() => checkArena(arena, { mode }), [arena, mode]);
  const unlessUnplayable = { disabled: problem !== undefined, title: problem && inWords(problem.text) };
  const fighters = Math.max(arena.fighters.min, Math.min(arena.fighters.max, USUAL_FIGHTERS));

  async function play(): Promise<void> {
    const seats = [{ player: 'human' } as const, ...Array.from({ length: fighters - 1 }, () => BOT_SEAT)];
    navigate(routeOf(await createMatch('slagpit', { mode, rules: 'all', seats, settings: { map: arena } })));
  }

  return (
    <div className={styles.actions}>
      <Select
        label={t('Mode to play')}
        hideLabel
        items={arena.modes.map((value) => ({ value, label: modeTitle(value) }))}
        value={mode}
        onChange={setChosen}
      />
      <Button variant="primary" icon="play" {...unlessUnplayable} onClick={() => void play().catch(report)}>
        {t('Play')}
      </Button>
      {PAGES.map(({ label, icon, route }) => (
        <Button
          key={icon}
          icon={icon}
          {...unlessUnplayable}
          onClick={() => navigate(`${route(fighters)}mode=${mode}&map=${arenaCode(arena)}`)}
        >
          {inWords(label)}
        </Button>
      ))}
    </div>
  );
}
