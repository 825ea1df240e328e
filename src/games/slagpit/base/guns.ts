import type { Gun, Look, Weapon } from '../content/content.ts';

/** A gun with room for all that a carried weapon has. */
export type AnyGun = Gun & Partial<Weapon>;

/** A gun with these figures. It has every field, since aiming is several times as fast when all guns have one shape. */
export function makeGun<Kind extends AnyGun>(gun: Kind): { -readonly [Field in keyof Kind]: Kind[Field] } {
  const copy: Record<Exclude<keyof Weapon, keyof Look>, unknown> = {
    kind: gun.kind,
    name: gun.name,
    bonus: gun.bonus,
    ignoresArmour: gun.ignoresArmour,
    slows: gun.slows,
    hot: gun.hot,
    rule: gun.rule,
    card: gun.card,
    dice: gun.dice,
    aim: gun.aim,
    range: gun.range,
    nearest: gun.nearest,
    extraAccuracy: gun.extraAccuracy,
    alwaysHits: gun.alwaysHits,
    blast: gun.blast,
    close: gun.close,
    pierces: gun.pierces,
    heat: gun.heat,
    ammo: gun.ammo,
    takesHotRounds: gun.takesHotRounds,
    copies: gun.copies,
    text: gun.text,
  };
  return copy as Kind;
}
