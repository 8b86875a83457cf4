// The sizes that a defined game must keep within. docs/authors/reference.md lists them.

export const MAX_SEATS = 16;
export const MAX_TICK_RATE = 60;
export const MAX_ID_LENGTH = 32;
export const MAX_NAME_LENGTH = 40;
export const MAX_DESCRIPTION_LENGTH = 200;
/** What a journal command has room for. */
export const MAX_INPUT_BITS = 26;
export const MAX_AXIS_STEPS = 1024;
export const MAX_OPTIONS = 8;
export const MAX_CHOICES = 16;
export const MAX_SCORE = 0xffff_ffff;
export const MAX_WORLD_BYTES = 512 * 1024;
export const MAX_WORLD_DEPTH = 64;
export const MAX_EVENTS_PER_TICK = 1000;
