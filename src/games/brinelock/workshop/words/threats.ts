import { msg, type Text } from '../../../../kernel/index.ts';
import type { Reaction, Roles, Site, Word } from '../../../../workshop/index.ts';
import type { Brinelock } from '../../base/kit.ts';
import type { Threat } from '../../base/shapes.ts';
import { allows, BY_CAUSE, causes, word } from './common.ts';

const rolesOf = ({ seat, room, intruder, wounds }: Threat): Roles => ({
  player: seat,
  here: room,
  intruder,
  amount: wounds,
});

/** Only the first clause that would avert a threat acts on it. */
function avert({ parts }: Site<Brinelock>, reaction: Reaction<Brinelock>, fits: (threat: Threat) => boolean): void {
  parts.on('threatened', ({ threat, outcome }, rule) => {
    if (outcome.averted || !fits(threat) || !reaction.run(rule, rolesOf(threat))) return;
    outcome.averted = true;
    const { title } = parts.data;
    const word = () => msg('“{title}” stops {what}.', { title, what: STOPPED[threat.kind] });
    rule.game.emit({ type: 'averted', word }, { kind: threat.kind, seat: threat.seat, room: threat.room });
  });
  parts.modify(
    'isAverted',
    (before, threat, rule) => before || (fits(threat) && reaction.holds(rule, rolesOf(threat))),
  );
}

const STOPPED: Readonly<Record<Threat['kind'], Text>> = {
  wounds: msg('the wounds'),
  death: msg('the last wound'),
  slime: msg('the slime'),
  contamination: msg('the contamination'),
  larva: msg('the larva'),
  attack: msg('an intruder’s attack'),
  turret: msg('the turret’s shot'),
  ambush: msg('an intruder from appearing'),
  hunt: msg('an intruder from hunting'),
  fire: msg('a fire'),
  flood: msg('the flood'),
};

function threat(kind: Threat['kind'], id: string, says: string, gives: readonly string[], about?: Text): Word {
  return word({
    id,
    kind: 'threat',
    says,
    about,
    gives,
    make: (_blanks, site) => (reaction) => avert(site, reaction, (each) => each.kind === kind),
  });
}

const CREW = ['here', 'player'];

export const THREATS: readonly Word[] = [
  word({
    id: 'would-be-wounded',
    kind: 'threat',
    says: `a crew member would be wounded${BY_CAUSE}`,
    blanks: { causes },
    gives: ['amount', ...CREW],
    make: (blanks, site) => (reaction) =>
      avert(site, reaction, ({ kind, cause }) => kind === 'wounds' && allows(blanks.causes, cause)),
  }),
  threat(
    'death',
    'would-die',
    'a crew member would die of their wounds',
    CREW,
    msg('They are left one wound short of death.'),
  ),
  threat('attack', 'would-be-attacked', 'an intruder would attack a crew member', ['intruder', ...CREW]),
  threat(
    'ambush',
    'would-spawn',
    'a crew member’s noise roll would draw an intruder',
    CREW,
    msg('The noise tokens stay as they are.'),
  ),
  threat('hunt', 'would-hunt', 'an intruder would leave its room to hunt', ['here', 'intruder']),
  threat('turret', 'would-be-shot', 'a turret would shoot a crew member', CREW),
  threat('slime', 'would-be-slimed', 'a crew member would be slimed', CREW),
  threat('contamination', 'would-be-contaminated', 'a crew member would take a contamination card', CREW),
  threat(
    'larva',
    'would-be-infested',
    'a larva would get inside a crew member',
    CREW,
    msg('A larva that attacked is gone all the same.'),
  ),
  threat('fire', 'would-catch-fire', 'a room would catch fire', ['here']),
  threat('flood', 'would-flood', 'a level would flood', [], msg('The water gauge stays as it is.')),
];
