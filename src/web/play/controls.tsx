import type { ReactElement } from 'react';
import { t } from '../app/language.ts';
import type { MatchClient, Snapshot } from '../match/client.ts';
import { Button, spendInput, useMedia } from '../ui/index.ts';
import { SpeedSelect } from './preferences.tsx';

interface ControlsProps {
  client: MatchClient;
  snapshot: Snapshot;
  /** Starts or stops the replay of a recap, while there is one. */
  onReplay: (() => void) | undefined;
  isReplaying: boolean;
}

/** The buttons beside the latest news. On a narrow screen a recap needs the room of Skip, which has nothing to skip then. */
export function Controls({ client, snapshot: { view, botIsDue }, onReplay, isReplaying }: ControlsProps): ReactElement {
  const roomy = useMedia('(width >= 900px)');
  const pacesBots = client.skipBots && !view.outcome && view.seats.some(({ player }) => player !== 'human');
  return (
    <>
      {onReplay && (
        <Button size="small" icon={isReplaying ? 'close' : 'undo'} onClickCapture={spendInput} onClick={onReplay}>
          {isReplaying ? t('Stop') : t('Replay')}
        </Button>
      )}
      {pacesBots && (roomy || !onReplay) && (
        <>
          <Button
            size="small"
            icon="skip"
            title={t('Skip the bots’ moves')}
            aria-disabled={!botIsDue}
            onClick={() => client.skipBots?.()}
          >
            {t('Skip')}
          </Button>
          <SpeedSelect hideLabel />
        </>
      )}
    </>
  );
}
