import type { RoomClient } from '../../client/index.ts';
import { watched } from '../browser/watched.ts';
import { page } from '../game/page.ts';
import { autofires } from '../input/autofire.ts';
import { type Device, device } from '../input/device.ts';
import { uiHasFocus } from '../input/focus.ts';
import { padHeld, padInGame } from '../input/gamepad.ts';
import { watchKeyboard } from '../input/keyboard.ts';
import { padKeys } from '../input/pad-layout.ts';
import { DIRECTIONS, Pad } from '../input/stick.ts';
import { benchedFor } from '../members/room-props.ts';
import { settings } from '../state/settings.ts';

/** Autofire has to stop and start with dialogs, and one that is removed sends no event. */
const POLL_MS = 100;

/** Joins the keyboard, the pad and the touch screen into the keys of one seat. */
export class InputMixer {
  readonly keys = watched(0);
  private readonly held: Record<Device, number> = { keyboard: 0, gamepad: 0, touch: 0 };
  private readonly client: RoomClient;
  private active = false;

  constructor(client: RoomClient) {
    this.client = client;
  }

  /** Gives a function that releases every key and stops. */
  connect(onMenu: () => void): () => void {
    const timer = setInterval(() => this.sendKeys(), POLL_MS);
    let consumed = 0;
    let before = 0;
    const stops = [
      watchKeyboard({
        flying: () => this.active,
        onKeys: (keys) => this.hold('keyboard', keys),
        onMenu,
      }),
      padHeld.subscribe((keys) => {
        // The button that closes a dialog must not go on to act in the game.
        consumed = uiHasFocus() ? keys & ~DIRECTIONS : consumed & keys;
        const live = keys & ~consumed;
        if (live & ~before & Pad.start) onMenu();
        before = live;
        this.hold('gamepad', padKeys(live));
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
    padInGame.set(active);
    this.sendKeys();
  }

  hold(source: Device, keys: number): void {
    this.held[source] = keys;
    this.sendKeys();
  }

  private sendKeys(): void {
    const flying = this.active && !document.hidden && !uiHasFocus();
    const { view } = this.client;
    // Autofire is no sign that an idle pilot is back, and the room would take it for one.
    const benched = benchedFor(view, view.seat);
    const autofire = !benched && autofires(settings().autofire, device.get());
    const held = this.held.keyboard | this.held.gamepad | this.held.touch;
    const mixed = autofire && page.autofire ? page.autofire(held) : held;
    const keys = flying ? mixed : 0;
    this.client.setKeys(keys);
    this.keys.set(keys);
  }
}
