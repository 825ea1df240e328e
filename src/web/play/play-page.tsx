import { useCallback, type ReactElement } from 'react';
import { useParams } from 'wouter';
import { t } from '../app/language.ts';
import { navigate } from '../app/location.ts';
import { TEMPOS, useSettings } from '../app/settings.ts';
import { loadPlayable } from '../games/load.ts';
import type { GameScreen } from '../games/screen.ts';
import { namesOf } from '../games/words.ts';
import { useSnapshot, type MatchClient } from '../match/client.ts';
import { createRematch, openMatch, readCard } from '../match/local/index.ts';
import { routeOf } from '../match/route.ts';
import { ButtonLink, Choices, Loading, report, useLoaded } from '../ui/index.ts';
import { InspectorButton } from '../workshop/trial/inspector-button.tsx';
import { MatchScreen } from './match-screen.tsx';
import { OpenHandsSwitch } from './preferences.tsx';
import { Rescue } from './rescue.tsx';

interface Opened {
  readonly client: MatchClient;
  readonly curtain: ReturnType<GameScreen['curtain']>;
}

async function open(id: string, openHands: boolean): Promise<Opened> {
  const { game, mode } = await readCard(id);
  const { screen } = await loadPlayable(game);
  const curtain = screen.curtain(mode);
  const client = await openMatch(id, {
    curtain: curtain === 'always' || (curtain === 'optional' && !openHands),
    pace: { beat: (events) => screen.beat(events), tempo: () => TEMPOS[useSettings.getState().speed] },
  });
  return { client, curtain };
}

const close = ({ client }: Opened): void => client.close();

/** A game that this device hosts. */
export function PlayPage(): ReactElement {
  const { id } = useParams<{ id: string }>();
  const openHands = useSettings((settings) => settings.openHands);
  const { value: opened, error } = useLoaded(
    useCallback(() => open(id, openHands), [id, openHands]),
    close,
  );
  if (error) return <Rescue id={id} error={error} />;
  if (!opened) return <Loading />;

  return (
    <MatchScreen
      client={opened.client}
      onRematch={() => void createRematch(id).then((card) => navigate(routeOf(card)), report)}
      onReplay={() => navigate(`/replay/${id}`)}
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
  const openHands = useSettings((settings) => settings.openHands);
  if (seats.length < 2 || curtain !== 'optional') return null;
  return (
    <>
      <OpenHandsSwitch />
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
