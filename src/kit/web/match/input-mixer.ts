import type { RoomClient } from '../../client/index.ts';
import { watched } from '../browser/watched.ts';
import type { Sticks } from '../game/game-page.ts';
import { page } from '../game/page.ts';
import { autofires } from '../input/autofire.ts';
import { type Device, device } from '../input/device.ts';
import { uiHasFocus } from '../input/focus.ts';
import { padAnalog, padHeld, padInGame } from '../input/gamepad.ts';
import { watchKeyboard } from '../input/keyboard.ts';
import { padKeys } from '../input/pad-layout.ts';
import { CENTRED, DIRECTIONS, Pad } from '../input/stick.ts';
import { benchedFor } from '../members/room-props.ts';
import { settings } from '../state/settings.ts';

/** Autofire has to stop and start with dialogs, and one that is removed sends no event. */
const POLL_MS = 100;

/** Who is given the keys: a room's client, or a match that has no room and so no view. */
export type KeyTaker = Pick<RoomClient, 'setKeys'> & Partial<Pick<RoomClient, 'view'>>;

/** Joins the keyboard, the pad and the touch screen into the keys of one seat. */
export class InputMixer {
  readonly keys = watched(0);
  private readonly held: Record<Device, number> = { keyboard: 0, gamepad: 0, touch: 0 };
  private touched: Sticks | undefined;
  private readonly client: KeyTaker;
  private active = false;

  constructor(client: KeyTaker) {
    this.client = client;
  }

  /** Gives a function that releases every key and stops. */
  connect(onMenu: () => void): () => void {
    const timer = setInterval(() => this.sendKeys(), POLL_MS);
    let consumed = 0;
    let before = 0;
    const holdPad = () => {
      const buttons = page.analog?.left ? (before & ~DIRECTIONS) | padAnalog.get().dpad : before;
      this.hold('gamepad', padKeys(buttons));
    };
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
        holdPad();
      }),
      padAnalog.subscribe(holdPad),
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

  hold(source: Device, keys: number, sticks?: Sticks): void {
    this.held[source] = keys;
    if (source === 'touch') this.touched = sticks;
    this.sendKeys();
  }

  /** A thumb on the screen comes before the pad. */
  private sticks(): Sticks {
    const stick = (side: keyof Sticks) => {
      const touched = this.touched?.[side] ?? CENTRED;
      return touched === CENTRED ? padAnalog.get().sticks[side] : touched;
    };
    return { left: stick('left'), right: stick('right') };
  }

  private sendKeys(): void {
    const flying = this.active && !document.hidden && !uiHasFocus();
    const { view } = this.client;
    // Autofire is no sign that an idle pilot is back, and the room would take it for one.
    const benched = view && benchedFor(view, view.seat);
    const autofire = !benched && autofires(settings().autofire, device.get());
    const held = this.held.keyboard | this.held.gamepad | this.held.touch;
    const mixed = autofire && page.autofire ? page.autofire(held) : held;
    const keys = flying ? (page.analog?.pack(mixed, this.sticks()) ?? mixed) : 0;
    this.client.setKeys(keys);
    this.keys.set(keys);
  }
}
