import { useEffectEvent, useLayoutEffect } from 'react';
import * as z from 'zod/mini';
import { shallow } from 'zustand/shallow';
import {
  arenaSchema,
  AUTOMATIC_KINDS,
  DIRECTIONS,
  MOUNT_KINDS,
  SYMMETRIES,
  TEAMS,
  type Symmetry,
} from '../../games/slagpit/arena/index.ts';
import { useScreenState } from '../app/screen-state.ts';
import { FIRST_BRUSH } from './model/brush.ts';
import { OVERLAYS } from './model/overlay.ts';
import { shelved } from './shelf.ts';
import { open, useEditor, type EditorState } from './store.ts';
import { TOOL_ORDER } from './tools.ts';

/** The open arena, and what it is being drawn with. */
type Desk = Pick<EditorState, 'id' | 'arena' | 'brush' | 'symmetry' | 'overlay'>;

const deskOf = ({ id, arena, brush, symmetry, overlay }: Desk): Desk => ({ id, arena, brush, symmetry, overlay });

const deskSchema: z.ZodMiniType<Desk> = z.object({
  id: z.string(),
  arena: arenaSchema,
  brush: z.object({
    tool: z.enum(TOOL_ORDER),
    team: z.optional(z.literal(TEAMS)),
    direction: z.enum(DIRECTIONS),
    solid: z.boolean(),
    oneWay: z.boolean(),
    network: z.string(),
    mount: z.enum(MOUNT_KINDS),
    automatic: z.enum(AUTOMATIC_KINDS),
    mark: z._default(z.string(), FIRST_BRUSH.mark),
  }),
  symmetry: z.enum(Object.keys(SYMMETRIES) as Symmetry[]),
  overlay: z.enum(OVERLAYS),
});

/** After a reload or Back the editor is as this tab left it, whatever another tab has opened since. */
export function useDesk(): void {
  const [kept, keep] = useScreenState<Desk | undefined>('desk', deskSchema, undefined);
  const restore = useEffectEvent(() => {
    if (!kept) return;
    const { id, arena, ...tools } = kept;
    if (id !== useEditor.getState().id) open(shelved().find((entry) => entry.id === id)?.arena ?? arena, id);
    useEditor.setState(tools);
  });
  useLayoutEffect(() => {
    restore();
    keep(deskOf(useEditor.getState()));
    return useEditor.subscribe((now, before) => {
      if (!shallow(deskOf(now), deskOf(before))) keep(deskOf(now));
    });
  }, [keep]);
}
