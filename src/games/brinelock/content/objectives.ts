import type { Content, Deed, Goal, ObjectiveCard } from './schema.ts';

const card = (title: string, text: string, goal: Goal): ObjectiveCard => ({ title, text, goal });
const deeds = (count: number, ...counted: Deed[]): Goal => ({ kind: 'deeds', deeds: counted, count });

/** A larger crew is dealt more objectives, and has more hands for each. */
export function sharedObjectives(
  crew: number,
  { cull = Math.min(12, 6 + 2 * crew), trophies: breeders = Math.min(2, crew) } = {},
): Content['objectives'] {
  const samples = Math.min(2, crew);
  const specimens = samples === 1 ? 'a specimen' : `${samples} specimens`;
  const survivors = Math.min(3, crew);
  return {
    mayday: card('Mayday', 'Send the distress call from the Radio room.', deeds(1, 'call')),
    autopsy: card('Autopsy', `Study ${specimens} in the Laboratory.`, deeds(samples, 'study')),
    'live-sample': card('Live sample', `Bring ${specimens} up in the bell.`, {
      kind: 'carry',
      item: 'specimen',
      count: samples,
    }),
    soundings: card('Soundings', 'Turn up every room on levels 3 and 4.', { kind: 'chart', levels: [3, 4] }),
    survey: card('Survey', 'Turn up every room in the station.', { kind: 'chart', levels: [1, 2, 3, 4] }),
    'break-the-brood': card(
      'Break the brood',
      `Kill ${breeders === 1 ? 'a breeder' : `${breeders} breeders`}. The queen counts as one.`,
      deeds(breeders, 'breeder', 'queen'),
    ),
    cull: card('Cull', `Kill ${cull} intruders.`, deeds(cull, 'larva', 'adult', 'breeder', 'queen')),
    'hold-the-water': card('Hold the water', 'Run the pumps in the Pump room twice.', deeds(2, 'pump')),
    'damage-control': card('Damage control', 'Repair all 3 malfunctions.', deeds(3, 'repair')),
    ...(crew > 1 && {
      'all-hands': card('All hands', `Bring ${survivors} of the crew up alive.`, {
        kind: 'survivors',
        count: survivors,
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
