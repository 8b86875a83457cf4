import type { Settings } from '../state/settings.ts';
import type { Device } from './device.ts';

export const autofires = (autofire: Settings['autofire'], device: Device) =>
  autofire === 'always' || (autofire === 'touch' && device === 'touch');
