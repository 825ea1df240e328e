import type { DiveEvents, RoomId } from '../../../../games/brinelock/types.ts';
import { sum, type Face, type GameEvent, type Rolled, type Seat } from '../../../../kernel/index.ts';
import { t } from '../../../app/language.ts';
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
  /** The place of its event among those that are shown together. */
  readonly event: number;
  /** Milliseconds until the next cue, at normal speed. */
  readonly lasts: number;
}

type Events = DiveEvents & { roll: Rolled };
type Look = Omit<Cue, 'event' | 'lasts'> & { lasts?: number };

const USUAL = 320;
/** Each step of a tide has a line to read. */
const TIDE_STEP = 650;
/** However much happens at once, showing it takes no longer than this. */
const LONGEST = 5000;

const good = (text: string, sound?: Cue['sound']): Look => ({ text, tone: 'good', sound });
const bad = (text: string, sound?: Cue['sound']): Look => ({ text, tone: 'bad', sound });
const banner = (look: Look): Look => ({ ...look, banner: true, lasts: 900 });

const LOOKS: { readonly [Type in keyof Events]?: (data: Events[Type]) => Look } = {
  round: ({ round }) => ({ ...banner({ text: t('Round {round}', { round }), sound: 'ping' }), lasts: 500 }),
  tide: () => ({ ...banner({ text: t('The tide'), tone: 'water' }), lasts: 600 }),
  roll: ({ faces, label }) => ({ faces, text: label, sound: 'die', lasts: 420 }),
  passed: () => ({ text: t('Pass') }),
  moved: () => ({ sound: 'step', lasts: 450 }),
  looked: () => ({ text: t('Scouted'), sound: 'ping' }),
  noise: ({ added }) => ({ text: t('+{added} noise', { added }), tone: 'noise', sound: 'clang' }),
  attacked: () => ({ sound: 'shot' }),
  missed: () => ({ text: t('Miss') }),
  blast: () => bad(t('Blast!'), 'blast'),
  wounded: ({ amount }) => bad(t('{amount, plural, one {Wound} other {# wounds}}', { amount }), 'hurt'),
  healed: ({ amount }) => good(t('Healed {amount}', { amount }), 'gain'),
  died: () => ({ ...bad(t('Dead'), 'alarm'), lasts: 900 }),
  slimed: () => bad(t('Slimed')),
  washed: () => good(t('Clean')),
  contaminated: () => bad(t('Contaminated')),
  infested: () => bad(t('A larva burrows in'), 'growl'),
  cured: () => good(t('Cured'), 'deed'),
  'intruder-appeared': () => ({ ...bad(t('Intruder!'), 'growl'), lasts: 700 }),
  'intruder-moved': ({ retreats }) => ({ ...bad(retreats ? t('Retreats') : t('Hunts')), lasts: 250 }),
  'intruder-attacked': () => bad(t('Attack'), 'growl'),
  'intruder-damaged': ({ amount }) => good(t('{amount} damage', { amount })),
  'intruder-killed': () => good(t('Killed'), 'deed'),
  'turret-fired': () => bad(t('Turret'), 'shot'),
  'turret-destroyed': () => ({ text: t('Turret down'), sound: 'blast' }),
  fire: ({ burning }) => (burning ? bad(t('On fire')) : good(t('Fire out'))),
  repaired: () => good(t('Repaired'), 'clang'),
  'driven-out': () => ({ tone: 'water', sound: 'growl' }),
  water: () => ({ sound: 'water' }),
  flood: ({ level }) => banner({ text: t('Level {level} floods', { level }), tone: 'water', sound: 'alarm' }),
  gained: () => good(t('+1 item'), 'gain'),
  studied: () => good(t('Studied'), 'deed'),
  called: () => banner(good(t('Distress call sent'), 'deed')),
  'winch-freed': () => banner(good(t('The winch is free'), 'deed')),
  boarded: () => good(t('Aboard'), 'gain'),
  'bell-rose': () => banner(good(t('The bell rises'), 'deed')),
  'station-lost': () => banner(bad(t('The station is lost'), 'blast')),
};

function cueOf({ type, data, rules }: GameEvent, event: number): Cue[] {
  const { room, seat } = data as { room?: RoomId; seat?: Seat | null };
  const lookOf = LOOKS[type as keyof Events] as ((data: object) => Look) | undefined;
  // A house rule's own event gets a plain pulse where it happened.
  const look = lookOf?.(data) ?? (rules?.length && room !== undefined ? {} : undefined);
  return look ? [{ room, seat: seat ?? undefined, event, lasts: USUAL, ...look }] : [];
}

export function cuesOf(events: readonly GameEvent[]): Cue[] {
  const tide = events.findIndex(({ type }) => type === 'tide');
  const cues = events
    .flatMap(cueOf)
    .map((cue) => (tide >= 0 && cue.event > tide ? { ...cue, lasts: Math.max(cue.lasts, TIDE_STEP) } : cue));
  const haste = Math.min(1, LONGEST / lengthOf(cues));
  return cues.map((cue) => ({ ...cue, lasts: cue.lasts * haste }));
}

export function lengthOf(cues: readonly Cue[]): number {
  return sum(cues.map(({ lasts }) => lasts));
}
