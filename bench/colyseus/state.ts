// The match as a Colyseus state: only what a client draws, in whole pixels, in the smallest types.
import { type MapSchema, schema, t } from '@colyseus/schema';
import {
  type Body,
  chargeLevel,
  type GameWorld,
  PIXEL,
  rulesetOf,
} from '../../src/shooter/sim/index.ts';

const place = () => ({ x: t.int16(), y: t.int16() });

const Sprite = schema({ ...place(), kind: t.uint8() }, 'Sprite');
const Foe = schema({ ...place(), kind: t.uint8(), health: t.uint16() }, 'Foe');
const Ship = schema(
  {
    ...place(),
    skin: t.uint8(),
    health: t.uint8(),
    shielded: t.boolean(),
    weapon: t.uint8(),
    charge: t.uint8(),
    combo: t.uint8(),
    score: t.uint32(),
  },
  'Ship',
);

export const State = schema(
  {
    wave: t.uint16(),
    lives: t.uint16(),
    ships: t.map(Ship),
    forces: t.map(Sprite),
    bits: t.map(Sprite),
    missiles: t.map(Sprite),
    enemies: t.map(Foe),
    bosses: t.map(Foe),
    enemyMissiles: t.map(Sprite),
    powerUps: t.map(Sprite),
  },
  'State',
);

/** Keys travel as text, so they are kept to two characters. */
const KEYS = 36 * 36;

/** One MapSchema, kept in step with a list. Its items are changed in place, never replaced. */
class Collection<Item extends { x: number; y: number }> {
  private readonly map: MapSchema<Item>;
  private readonly Item: new () => Item;
  private readonly known = new Map<number, { key: string; item: Item; round: number }>();
  private round = 0;
  private added = 0;

  constructor(map: MapSchema<Item>, Item: new () => Item) {
    this.map = map;
    this.Item = Item;
  }

  /** Moves that entity's item to where its body is, and gives it. */
  place(id: number, { x, y }: Body): Item {
    const entry = this.known.get(id) ?? this.add(id);
    entry.round = this.round;
    entry.item.x = Math.floor(x / PIXEL);
    entry.item.y = Math.floor(y / PIXEL);
    return entry.item;
  }

  /** Removes whatever was not placed since the last sweep. */
  sweep(): void {
    for (const [id, { key, round }] of this.known) {
      if (round === this.round) continue;
      this.known.delete(id);
      this.map.delete(key);
    }
    this.round++;
  }

  private add(id: number) {
    let key: string;
    do key = (this.added++ % KEYS).toString(36);
    while (this.map.has(key));
    const entry = { key, item: new this.Item(), round: this.round };
    this.known.set(id, entry);
    this.map.set(key, entry.item);
    return entry;
  }
}

/** Gives a function that writes a world into `state`. Colyseus sends only the fields that differ. */
export function mirror(state: InstanceType<typeof State>): (world: GameWorld) => void {
  const ships = new Collection(state.ships, Ship);
  const forces = new Collection(state.forces, Sprite);
  const bits = new Collection(state.bits, Sprite);
  const missiles = new Collection(state.missiles, Sprite);
  const enemies = new Collection(state.enemies, Foe);
  const bosses = new Collection(state.bosses, Foe);
  const enemyMissiles = new Collection(state.enemyMissiles, Sprite);
  const powerUps = new Collection(state.powerUps, Sprite);
  const all = [ships, forces, bits, missiles, enemies, bosses, enemyMissiles, powerUps];

  return (world) => {
    state.wave = world.wave.number;
    state.lives = world.lives;
    for (const ship of world.ships) {
      const item = ships.place(ship.seat, ship);
      item.skin = ship.skin;
      item.health = ship.health;
      item.shielded = ship.shield > 0;
      item.weapon = ship.weapon;
      item.charge = chargeLevel(rulesetOf(world.setup.ruleset), ship);
      item.combo = Math.floor(ship.combo / 100);
      item.score = ship.tally.score;
      if (ship.force) forces.place(ship.seat, ship.force).kind = ship.force.level;
      for (const bit of ship.bits) bits.place(2 * ship.seat + bit.index, bit).kind = ship.seat;
    }
    for (const foe of world.boss ? [...world.enemies, world.boss] : world.enemies) {
      const item = (foe === world.boss ? bosses : enemies).place(foe.id, foe);
      item.kind = foe.kind;
      item.health = foe.health;
    }
    for (const shot of world.missiles) missiles.place(shot.id, shot).kind = shot.weapon;
    for (const shot of world.enemyMissiles) enemyMissiles.place(shot.id, shot).kind = shot.kind;
    for (const gift of world.powerUps) powerUps.place(gift.id, gift).kind = gift.kind;
    for (const collection of all) collection.sweep();
  };
}
