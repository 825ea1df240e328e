import { useCallback, type ReactElement } from 'react';
import { useParams } from 'wouter';
import { navigate } from '../app/location.ts';
import { TEMPOS, useSettings } from '../app/settings.ts';
import { loadPlayable } from '../games/load.ts';
import type { GameScreen } from '../games/screen.ts';
import { useSnapshot, type MatchClient } from '../match/client.ts';
import { createRematch, exportMatch, openMatch, readCard, stepBack } from '../match/local/index.ts';
import { routeOf } from '../match/route.ts';
import { downloadSave } from '../match/save-file.ts';
import { Button, ButtonLink, Choices, Failure, Loading, report, useLoaded } from '../ui/index.ts';
import { MatchScreen } from './match-screen.tsx';
import { namesOf } from './names.ts';
import { OpenHandsSwitch } from './preferences.tsx';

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
    pace: (events) => TEMPOS[useSettings.getState().speed] * Math.max(screen.beat(events), 1),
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
            Replay the game so far
          </ButtonLink>
        </>
      }
    />
  );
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
          label="Show the hand of"
          items={seats.map((seat) => ({ value: String(seat), label: namesOf(view, seat) }))}
          value={String(view.viewer)}
          onChange={(seat) => void client.lookAs?.(Number(seat)).catch(report)}
        />
      )}
    </>
  );
}

/** A stored game that cannot be opened can still be exported, or taken back to where it could. */
function Rescue({ id, error }: { id: string; error: unknown }): ReactElement {
  const { value: card } = useLoaded(useCallback(() => readCard(id), [id]));
  return (
    <Failure error={error}>
      {card && (
        <>
          <Button
            icon="download"
            onClick={() => void exportMatch(id).then((save) => downloadSave(card.game, save), report)}
          >
            Export save
          </Button>
          <Button icon="undo" onClick={() => void stepBack(id).then(() => location.reload(), report)}>
            Undo the last choice
          </Button>
        </>
      )}
    </Failure>
  );
}
