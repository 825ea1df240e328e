import type { Remote } from 'comlink';
import { useEffect, useState } from 'react';
import { withOwnRules, type LogEntry, type View, type Viewer } from '../../kernel/index.ts';
import { inOwnWords } from '../app/language.ts';
import { loadPlayable, type Playable } from '../games/load.ts';
import { openRecording, readCard } from '../match/local/index.ts';
import type { Recording, RecordingSource } from '../match/local/recording.ts';
import { report } from '../ui/index.ts';

export interface Reel {
  readonly recording: Remote<Recording>;
  readonly viewers: readonly Viewer[];
  readonly playable: Playable;
  readonly fault: string | undefined;
  readonly last: number;
}

export async function loadReel(source: RecordingSource, signal: AbortSignal): Promise<Reel> {
  const { definition, screen } = await loadPlayable('id' in source ? (await readCard(source.id)).game : source.game);
  signal.throwIfAborted();
  const recording = await openRecording(source, signal);
  const [viewers, fault, last] = await Promise.all([recording.viewers(), recording.fault, recording.lastStep()]);
  const playable = { definition: withOwnRules(definition, await recording.ownRules()), screen };
  return { recording, viewers, playable, fault, last };
}

/** The view just after one entry, with the whole log for the same viewer. */
export interface Frame {
  readonly index: number;
  readonly view: View;
  readonly log: readonly LogEntry[];
  /** Whether the board acts out the step that led to it. Otherwise it is shown at once. */
  readonly acted: boolean;
}

/** The frame that was last fetched. One is fetched at a time, so a drag of the scrubber builds no backlog. */
export function useFrame({ recording }: Reel, index: number, viewer: Viewer, acted: boolean): Frame | undefined {
  const [frame, setFrame] = useState<Frame>();
  const [busy, setBusy] = useState(false);
  useEffect(() => {
    const sameViewer = viewer === frame?.view.viewer;
    if (busy || (sameViewer && index === frame.index)) return;
    setBusy(true);
    Promise.all([recording.viewAt(index, viewer), sameViewer ? frame.log : recording.log(viewer)]).then(
      ([view, log]) => {
        setFrame({ index, view: inOwnWords(view), log, acted: acted && sameViewer });
        setBusy(false);
      },
      report,
    );
  }, [recording, frame, busy, index, viewer, acted]);
  return frame;
}
