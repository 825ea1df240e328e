import { useCallback, type ReactElement } from 'react';
import { useParams } from 'wouter';
import { useShallow } from 'zustand/react/shallow';
import { t } from '../app/language.ts';
import { navigate } from '../app/location.ts';
import { TEMPOS, useSettings } from '../app/settings.ts';
import { loadPlayable, type Playable } from '../games/load.ts';
import { namesOf } from '../games/words.ts';
import { useSnapshot, type MatchClient } from '../match/client.ts';
import { createRematch, openMatch, readCard } from '../match/local/index.ts';
import { routeOf } from '../match/route.ts';
import { climbRoute, ladderOf, useClimbs } from '../setup/ladder.ts';
import { ButtonLink, Choices, Loading, report, useLoaded } from '../ui/index.ts';
import { InspectorButton } from '../workshop/trial/inspector-button.tsx';
import { MatchScreen } from './match-screen.tsx';
import { NextRule } from './next-rule.tsx';
import { hasOpenHands, OpenHandsSwitch, type Curtaining, type Hands } from './preferences.tsx';
import { Rescue } from './rescue.tsx';

interface Opened {
  readonly client: MatchClient;
  readonly playable: Playable;
  readonly curtain: Curtaining;
}

async function open(id: string, hands: Hands): Promise<Opened> {
  const { game, mode } = await readCard(id);
  const playable = await loadPlayable(game);
  const { screen } = playable;
  const curtain = screen.curtain(mode);
  const client = await openMatch(id, {
    curtain: !hasOpenHands(curtain, hands),
    pace: { beat: (events) => screen.beat(events), tempo: () => TEMPOS[useSettings.getState().speed] },
  });
  return { client, playable, curtain };
}

const close = ({ client }: Opened): void => client.close();

/** A game that this device hosts. */
export function PlayPage(): ReactElement {
  const { id } = useParams<{ id: string }>();
  const hands = useSettings(useShallow(({ openHands, openRivalHands }) => ({ openHands, openRivalHands })));
  const { value: opened, error } = useLoaded(
    useCallback(() => open(id, hands), [id, hands]),
    close,
  );
  const climbs = useClimbs(({ games }) => games);
  if (error) return <Rescue id={id} error={error} />;
  if (!opened) return <Loading />;

  const { game, rules } = opened.client.getSnapshot().view;
  const isClimb = climbs[game]?.matches.includes(id);
  const count = Object.keys(rules).length;
  const next = isClimb ? ladderOf(opened.playable)[count] : undefined;
  const rematch = async (): Promise<void> =>
    navigate(isClimb ? climbRoute(game, count) : routeOf(await createRematch(id)));

  return (
    <MatchScreen
      client={opened.client}
      onRematch={() => void rematch().catch(report)}
      offer={next && <NextRule rule={next} count={count + 1} />}
      storedAs={id}
      menu={
        <>
          <SharedScreen {...opened} />
          <ButtonLink icon="play" to={`/replay/${id}`}>
            {t('Replay the game so far')}
          </ButtonLink>
          <Inspect {...opened} />
        </>
      }
    />
  );
}

function Inspect({ client }: Opened): ReactElement | null {
  const { view } = useSnapshot(client);
  const source = useCallback(async () => ({ save: await client.exportSave() }), [client]);
  return <InspectorButton view={view} source={source} />;
}

/** Open hands, where several people share the screen and the mode allows it. */
function SharedScreen({ client, curtain }: Opened): ReactElement | null {
  const { view, seats } = useSnapshot(client);
  const openHands = useSettings((settings) => hasOpenHands(curtain, settings));
  if (seats.length < 2 || curtain === 'never') return null;
  return (
    <>
      <OpenHandsSwitch curtain={curtain} />
      {openHands && (
        <Choices
          label={t('Show the hand of')}
          items={seats.map((seat) => ({ value: String(seat), label: namesOf(view, seat) }))}
          value={String(view.viewer)}
          onChange={(seat) => void client.lookAs?.(Number(seat)).catch(report)}
        />
      )}
    </>
  );
}
