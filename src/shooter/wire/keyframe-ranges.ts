// These ranges leave `step` room to add to a decoded value without overflowing its field.
import { u32, varint, within } from '../../kit/index.ts';

export const amount = within(varint, -(1 << 30), 1 << 30);
export const elapsed = within(varint, 0, 1 << 30);
export const hitPoints = within(varint, 0, 1 << 22);
export const id = within(u32, 0, 1 << 30);
/** About twenty screens. It is bounded because some effects are drawn in a loop over a length. */
export const length = within(varint, -(1 << 22), 1 << 22);
