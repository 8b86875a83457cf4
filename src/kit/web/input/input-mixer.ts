import type { RoomClient } from '../../../shooter/client/room-client.ts';
import type { Device } from '../../../shooter/web/controls/lessons.ts';
import { watched } from '../browser/watched.ts';
import { benchedFor } from '../members/room-props.ts';
import { settings } from '../state/settings.ts';
import { device } from './device.ts';
import { distracted } from './focus.ts';
import { padFlies, padHeld } from './gamepad.ts';
import { watchKeyboard } from './keyboard.ts';
import { autofires, mixKeys } from './mixer.ts';
import { Menu } from './pad-layout.ts';
import { DIRECTIONS } from './stick.ts';

/** Autofire has to stop and start with dialogs, and one that is removed sends no event. */
const LOOK_EVERY_MS = 100;

/** Joins the keyboard, the pad and the touch screen into the keys of one ship. */
export class Helm {
  readonly keys = watched(0);
  private readonly held: Record<Device, number> = { keyboard: 0, gamepad: 0, touch: 0 };
  private readonly client: RoomClient;
  private active = false;

  constructor(client: RoomClient) {
    this.client = client;
  }

  /** Gives a function that releases every key and stops. */
  connect(onMenu: () => void): () => void {
    const timer = setInterval(() => this.steer(), LOOK_EVERY_MS);
    let spent = 0;
    const stops = [
      watchKeyboard({
        flying: () => this.active,
        onKeys: (keys) => this.hold('keyboard', keys),
        onMenu,
      }),
      padHeld.subscribe((keys) => {
        // The button that closes a dialog must not go on to launch the Force pod.
        spent = distracted() ? keys & ~DIRECTIONS : spent & keys;
        const live = keys & ~spent;
        if (live & ~this.held.gamepad & Menu.open) onMenu();
        this.hold('gamepad', live);
      }),
    ];
    return () => {
      clearInterval(timer);
      for (const stop of stops) stop();
      this.setActive(false);
    };
  }

  /** Keys held while inactive are kept, and count from the moment that play starts. */
  setActive(active: boolean): void {
    this.active = active;
    padFlies.set(active);
    this.steer();
  }

  hold(source: Device, keys: number): void {
    this.held[source] = keys;
    this.steer();
  }

  private steer(): void {
    const flying = this.active && !document.hidden && !distracted();
    const { view } = this.client;
    // Autofire is no sign that an idle pilot is back, and the room would take it for one.
    const benched = benchedFor(view, view.seat);
    const autofire = !benched && autofires(settings().autofire, device.get());
    const keys = flying ? mixKeys(this.held, autofire) : 0;
    this.client.setKeys(keys);
    this.keys.set(keys);
  }
}
