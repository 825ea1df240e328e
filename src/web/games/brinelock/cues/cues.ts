import type { DiveEvents, RoomId } from '../../../../games/brinelock/types.ts';
import { sum, type Face, type GameEvent, type Rolled, type Seat } from '../../../../kernel/index.ts';
import type { SOUNDS } from './sounds.ts';

/** How one event is shown: as a word over a room or a crew member, as a banner, or as dice. */
export interface Cue {
  readonly text?: string;
  readonly tone?: 'good' | 'bad' | 'noise' | 'water';
  readonly room?: RoomId;
  readonly seat?: Seat;
  readonly banner?: boolean;
  readonly faces?: readonly Face[];
  readonly sound?: keyof typeof SOUNDS;
  /** Milliseconds until the next cue, at normal speed. */
  readonly lasts: number;
}

type Events = DiveEvents & { roll: Rolled };
type Look = Omit<Cue, 'lasts'> & { lasts?: number };

const USUAL = 320;
/** However much happens at once, showing it takes no longer than this. */
const LONGEST = 5000;

const good = (text: string, sound?: Cue['sound']): Look => ({ text, tone: 'good', sound });
const bad = (text: string, sound?: Cue['sound']): Look => ({ text, tone: 'bad', sound });
const banner = (look: Look): Look => ({ ...look, banner: true, lasts: 900 });

const LOOKS: { readonly [Type in keyof Events]?: (data: Events[Type]) => Look } = {
  round: ({ round }) => ({ ...banner({ text: `Round ${round}`, sound: 'ping' }), lasts: 500 }),
  tide: () => ({ ...banner({ text: 'The tide', tone: 'water' }), lasts: 600 }),
  roll: ({ faces, label }) => ({ faces, text: label, sound: 'die', lasts: 420 }),
  passed: () => ({ text: 'Pass' }),
  moved: () => ({ sound: 'step', lasts: 450 }),
  looked: () => ({ text: 'Scouted', sound: 'ping' }),
  noise: ({ added }) => ({ text: `+${added} noise`, tone: 'noise', sound: 'clang' }),
  attacked: () => ({ sound: 'shot' }),
  missed: () => ({ text: 'Miss' }),
  blast: () => bad('Blast!', 'blast'),
  wounded: ({ amount }) => bad(amount === 1 ? 'Wound' : `${amount} wounds`, 'hurt'),
  healed: ({ amount }) => good(`Healed ${amount}`, 'gain'),
  died: () => ({ ...bad('Dead', 'alarm'), lasts: 900 }),
  slimed: () => bad('Slimed'),
  washed: () => good('Clean'),
  contaminated: () => bad('Contaminated'),
  infested: () => bad('A larva burrows in', 'growl'),
  cured: () => good('Cured', 'deed'),
  'intruder-appeared': () => ({ ...bad('Intruder!', 'growl'), lasts: 700 }),
  'intruder-moved': ({ retreats }) => ({ ...bad(retreats ? 'Retreats' : 'Hunts'), lasts: 250 }),
  'intruder-attacked': () => bad('Attack', 'growl'),
  'intruder-damaged': ({ amount }) => good(`${amount} damage`),
  'intruder-killed': () => good('Killed', 'deed'),
  'turret-fired': () => bad('Turret', 'shot'),
  'turret-destroyed': () => ({ text: 'Turret down', sound: 'blast' }),
  fire: ({ burning }) => (burning ? bad('Fire') : good('Fire out')),
  repaired: () => good('Repaired', 'clang'),
  water: () => ({ sound: 'water' }),
  flood: ({ level }) => banner({ text: `Level ${level} floods`, tone: 'water', sound: 'alarm' }),
  gained: () => good('+1 item', 'gain'),
  studied: () => good('Studied', 'deed'),
  called: () => banner(good('Distress call sent', 'deed')),
  'winch-freed': () => banner(good('The winch is free', 'deed')),
  boarded: () => good('Aboard', 'gain'),
  'bell-rose': () => banner(good('The bell rises', 'deed')),
  'station-lost': () => banner(bad('The station is lost', 'blast')),
};

function cueOf({ type, data, rules }: GameEvent): Cue[] {
  const { room, seat } = data as { room?: RoomId; seat?: Seat | null };
  const lookOf = LOOKS[type as keyof Events] as ((data: object) => Look) | undefined;
  // A house rule's own event gets a plain pulse where it happened.
  const look = lookOf?.(data) ?? (rules?.length && room !== undefined ? {} : undefined);
  return look ? [{ room, seat: seat ?? undefined, lasts: USUAL, ...look }] : [];
}

export function cuesOf(events: readonly GameEvent[]): Cue[] {
  const cues = events.flatMap(cueOf);
  const haste = Math.min(1, LONGEST / lengthOf(cues));
  return cues.map((cue) => ({ ...cue, lasts: cue.lasts * haste }));
}

export function lengthOf(cues: readonly Cue[]): number {
  return sum(cues.map(({ lasts }) => lasts));
}
