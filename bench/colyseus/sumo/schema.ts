import { type SchemaType, schema, t } from '@colyseus/schema';

/** An axis is sent as a whole number up to this, which is as fine as Edgewing's. */
export const STEPS = 32;

export const Input = schema({ x: t.int8(), y: t.int8(), dash: t.boolean() });
export type Input = SchemaType<typeof Input>;

const body = () => ({
  id: t.uint8(),
  x: t.float32().default(0),
  y: t.float32().default(0),
  vx: t.float32().default(0),
  vy: t.float32().default(0),
});

export const Cushion = schema(body());
export type Body = Pick<SchemaType<typeof Cushion>, 'id' | 'x' | 'y' | 'vx' | 'vy'>;

export const Wrestler = schema({
  ...body(),
  name: t.string(),
  points: t.uint16().default(0),
  facing: t.angle({ bits: 8 }).default(0),
  out: t.boolean().default(true),
  cooldown: t.uint8().default(0),
  shovedBy: t.uint8().default(0).noSync(),
  credit: t.uint8().default(0).noSync(),
  bot: t.boolean().noSync(),
});
export type Wrestler = SchemaType<typeof Wrestler>;

export const State = schema({
  rounds: t.uint8(),
  round: t.uint8().default(0),
  phase: t.string<'lobby' | 'ready' | 'fight' | 'result'>().default('lobby'),
  clock: t.uint16().default(0),
  radius: t.float32().default(0),
  wrestlers: t.map(Wrestler),
  cushions: t.array(Cushion),
});
export type State = SchemaType<typeof State>;
