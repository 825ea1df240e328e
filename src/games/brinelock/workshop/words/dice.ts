// Rolling the attack die, and changing what the base game's rolls of it lead to.
import { chanceOn, msg, type Text } from '../../../../kernel/index.ts';
import { blank, envOf, rollFor, weighed, type Word } from '../../../../workshop/index.ts';
import { rollAgain } from '../../base/attack.ts';
import { attackDie, FACES, onFaces, type AttackFace } from '../../base/dice.ts';
import { roomAt } from '../../base/station.ts';
import { TURRET } from '../../base/turrets.ts';
import { faces, word } from './common.ts';

const effects = (label: Text) => blank.optional(blank.effects(label));
const conditionOn = (...binds: string[]) => blank.optional(blank.term('condition', msg('condition'), { binds }));
const chanceOf = (on: readonly AttackFace[]): number => chanceOn(attackDie, onFaces(on, true));
const WHILE = '{if, select, none {} other {, while {if}}}';

const ENTRY = ['careful', 'here', 'player'];
const woundsOn = (label: Text, initial: number) => blank.number(label, 0, 9, { binds: ENTRY, initial });

const ROLLS = [
  word({
    id: 'roll-attack-die',
    kind: 'effect',
    says: 'roll the attack die: on {on}, {then}{otherwise, select, none {} other {; otherwise {otherwise}}}',
    about: msg('Its faces are a Miss, three Grazes, a Hit and a Double.'),
    compound: true,
    blanks: { on: faces, then: blank.effects(msg('effect')), otherwise: effects(msg('effect otherwise')) },
    make: ({ on, then, otherwise }, site) => ({
      run: (env) => rollFor(site, env, attackDie),
      resume: (env, [face]: [AttackFace]) => (on.includes(face) ? then : otherwise).start(env),
      foresee: (env, stale) =>
        weighed([
          [chanceOf(on), then.foresee(env, stale)],
          [1 - chanceOf(on), otherwise.foresee(env, stale)],
        ]),
    }),
  }),
  word({
    id: 'attack-table',
    kind: 'effect',
    called: msg('roll on a table of the attack die'),
    says:
      'roll the attack die{miss, select, none {} other {; on Miss, {miss}}}{graze, select, none {} other {; on Graze, {graze}}}' +
      '{hit, select, none {} other {; on Hit, {hit}}}; on Double, {double}',
    about: msg('Its faces are a Miss, three Grazes, a Hit and a Double.'),
    compound: true,
    blanks: {
      miss: effects(msg('effect on Miss')),
      graze: effects(msg('effect on Graze')),
      hit: effects(msg('effect on Hit')),
      double: blank.effects(msg('effect on Double')),
    },
    make: (table, site) => ({
      run: (env) => rollFor(site, env, attackDie),
      resume: (env, [face]: [AttackFace]) => table[face].start(env),
      foresee: (env, stale) => weighed(FACES.map((face) => [chanceOf([face]), table[face].foresee(env, stale)])),
    }),
  }),
  word({
    id: 'roll-shows',
    kind: 'condition',
    says: 'the roll shows {faces}',
    about: msg('On any die that counts.'),
    needs: ['roll-shows'],
    sight: 'nothing',
    blanks: { faces },
    make: (blanks) => (env) => blanks.faces.some((face) => String(env.roles['roll-shows']).includes(face)),
  }),
  word({
    id: 'roll-again',
    kind: 'effect',
    says: 'roll the attack again',
    about: msg('All its dice, and at most three times for one attack.'),
    needs: ['roll-shows'],
    make: (_blanks, site) => ({
      run: (env) => rollAgain(env.game),
      foresee: ({ roles }) => [
        { chance: 1, text: site.wordsOf(), word: 'roll-again', values: { shown: roles['roll-shows'] } },
      ],
    }),
  }),
];

const TABLES = [
  word({
    id: 'turret-table',
    called: msg('Roll for a turret’s shot'),
    kind: 'clause',
    says:
      `Roll when a turret shoots a crew member${WHILE}. Wounds: {miss} on Miss, {graze} on Graze, {hit} on Hit and ` +
      '{double} on Double.{noise, select, none {} other { A wound on {noise} also forces a noise roll.}}',
    about: msg('A forced noise roll takes the place of a move’s own noise.'),
    blanks: {
      if: conditionOn(...ENTRY),
      miss: woundsOn(msg('wounds on Miss'), 0),
      graze: woundsOn(msg('wounds on Graze'), 0),
      hit: woundsOn(msg('wounds on Hit'), 1),
      double: woundsOn(msg('wounds on Double'), 2),
      noise: blank.optional(faces),
    },
    make(blanks, site) {
      const acts = site.gate(blanks.if);
      site.parts.modify('turretShot', (table, { seat, room, careful }, rule) => {
        const env = envOf(rule, { player: seat, here: room, careful: Number(careful) });
        if (!acts(env)) return table;
        const hits = FACES.map(
          (face) => [face, { wounds: blanks[face](env), forcesNoise: blanks.noise.includes(face) }] as const,
        );
        return Object.fromEntries(hits.filter(([, { wounds }]) => wounds > 0));
      });
    },
  }),
  word({
    id: 'slime-table',
    called: msg('Roll for a slime room'),
    kind: 'clause',
    says: `A crew member who enters a slime room is slimed only on {on}${WHILE}.`,
    blanks: { on: faces, if: conditionOn(...ENTRY) },
    make({ on, if: condition }, site) {
      const [acts, slimes] = [site.gate(condition), onFaces(on, true as const)];
      site.parts.modify('slimeOnEntry', (table, { seat, room, careful }, rule) =>
        acts(envOf(rule, { player: seat, here: room, careful: Number(careful), arriving: room })) ? slimes : table,
      );
    },
  }),
  word({
    id: 'retreat-table',
    called: msg('Roll for an intruder to retreat'),
    kind: 'clause',
    says: `An intruder that would attack a crew member retreats instead on {on}${WHILE}.`,
    blanks: { on: faces, if: conditionOn('intruder', 'here', 'player') },
    make({ on, if: condition }, site) {
      const [acts, retreats] = [site.gate(condition), onFaces(on, true as const)];
      site.parts.modify('retreatsInstead', (table, { seat, intruder: { id, room } }, rule) =>
        acts(envOf(rule, { player: seat, here: room, intruder: id })) ? { ...table, ...retreats } : table,
      );
    },
  }),
  word({
    id: 'siege-table',
    called: msg('Roll for intruders against a turret'),
    kind: 'clause',
    says: `In the fire phase, intruders destroy a turret only on {on}${WHILE}.`,
    about: msg('There is one roll for the room.'),
    blanks: { on: faces, if: conditionOn('here') },
    make({ on, if: condition }, site) {
      const [acts, falls] = [site.gate(condition), onFaces(on, true as const)];
      site.parts.modify('siege', (siege, { room }, rule) =>
        acts(envOf(rule, { here: room })) ? { ...siege, falls } : siege,
      );
    },
  }),
  word({
    id: 'turret-melee-table',
    called: msg('Allow melee against turrets'),
    kind: 'clause',
    says: `A crew member may attack a turret in melee, and deals it 1 damage on {on}${WHILE}.`,
    about: msg('Failing costs nothing.'),
    blanks: { on: faces, if: conditionOn('here', 'player') },
    make({ on, if: condition }, site) {
      const [acts, turret] = [site.gate(condition), { ...TURRET, damage: onFaces(on, 1) }];
      site.parts.modify('fixtures', (fixtures, { seat, room, melee }, rule) => {
        const isNew = melee && roomAt(rule.game, room).turret && !fixtures.some(({ id }) => id === TURRET.id);
        return isNew && acts(envOf(rule, { player: seat, here: room })) ? [...fixtures, turret] : fixtures;
      });
    },
  }),
];

export const DICE: readonly Word[] = [...ROLLS, ...TABLES];
