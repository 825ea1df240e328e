import type { Content, Deed, Goal, ObjectiveCard } from './schema.ts';

const card = (title: string, text: string, goal: Goal): ObjectiveCard => ({ title, text, goal });
const deeds = (count: number, ...counted: Deed[]): Goal => ({ kind: 'deeds', deeds: counted, count });
const times = (count: number, one: string, many: string): string => (count === 1 ? one : `${count} ${many}`);

/** A larger crew is dealt more objectives, and has more hands for each. */
export function sharedObjectives(crew: number): Content['objectives'] {
  const half = Math.ceil(crew / 2);
  const cull = 3 + crew;
  return {
    mayday: card('Mayday', 'Send the distress call from the Radio room.', deeds(1, 'call')),
    autopsy: card('Autopsy', 'Study a specimen in the Laboratory.', deeds(1, 'study')),
    'live-sample': card('Live sample', 'Bring a specimen up in the bell.', {
      kind: 'carry',
      item: 'specimen',
      count: 1,
    }),
    soundings: card('Soundings', 'Turn up every room on level 4.', { kind: 'chart', levels: [4] }),
    survey: card('Survey', 'Turn up every room on levels 1, 2 and 3.', { kind: 'chart', levels: [1, 2, 3] }),
    'break-the-brood': card('Break the brood', 'Kill a breeder or the queen.', deeds(1, 'breeder', 'queen')),
    cull: card('Cull', `Kill ${cull} intruders.`, deeds(cull, 'larva', 'adult', 'breeder', 'queen')),
    'hold-the-water': card('Hold the water', 'Run the pumps in the Pump room twice.', deeds(2, 'pump')),
    'damage-control': card('Damage control', 'Repair 2 malfunctions.', deeds(2, 'repair')),
    ...(crew > 1 && {
      'all-hands': card('All hands', `Bring ${times(half + 1, 'one', 'of the crew')} up alive.`, {
        kind: 'survivors',
        count: half + 1,
      }),
    }),
  };
}

export const SECRET_OBJECTIVES: Content['objectives'] = {
  'first-out': card('First out', 'Be on the first bell.', { kind: 'first-bell' }),
  'old-grudge': card('Old grudge', 'The next seat must not survive.', { kind: 'abandon', seatsOn: 1 }),
  'loose-end': card('Loose end', 'The seat before yours must not survive.', { kind: 'abandon', seatsOn: -1 }),
  'a-witness': card('A witness', 'At least one other must survive with you.', { kind: 'survivors', count: 2 }),
  'on-the-record': card('On the record', 'Send the distress call yourself.', deeds(1, 'call')),
  'first-author': card('First author', 'Study a specimen yourself.', deeds(1, 'study')),
  'private-buyer': card('Private buyer', 'Leave with a specimen.', { kind: 'carry', item: 'specimen', count: 1 }),
  'salvage-rights': card('Salvage rights', 'Leave with 6 light items.', { kind: 'carry', count: 6 }),
  trophy: card('Trophy', 'Kill a breeder or the queen yourself.', deeds(1, 'breeder', 'queen')),
  vermin: card('Vermin', 'Kill 4 intruders yourself.', deeds(4, 'larva', 'adult', 'breeder', 'queen')),
  'deep-chart': card('Deep chart', 'Every room on level 4 must be turned up.', { kind: 'chart', levels: [4] }),
  trailblazer: card('Trailblazer', 'Turn up 4 rooms yourself.', deeds(4, 'explore')),
  'last-shift': card('Last shift', 'Run the pumps or repair a malfunction, twice in all.', deeds(2, 'pump', 'repair')),
};
