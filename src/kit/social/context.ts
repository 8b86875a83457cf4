import { Bucket } from '../api/bucket.ts';
import type { Game } from '../game/game.ts';
import type { SocialPorts } from './ports.ts';
import { BURST_SECONDS, REQUEST_BURST, type SocialSettings } from './settings.ts';
import type { Tabs } from './tabs.ts';

/** A pilot's rates. All tabs share them, and reconnecting does not refill them. */
export function allowances(ports: SocialPorts, settings: SocialSettings) {
  const brief = (perSecond: number) => new Bucket(perSecond, perSecond * BURST_SECONDS);
  const queries = brief(settings.SOCIAL_QUERIES_PER_SECOND);
  const messages = brief(settings.PRIVATE_MESSAGES_PER_SECOND);
  return {
    query: () => queries.take(ports.now()),
    message: () => messages.take(ports.now()),
    request(): boolean {
      const perSecond = 1 / settings.FRIEND_REQUEST_INTERVAL_SECONDS;
      const requests = new Bucket(perSecond, REQUEST_BURST, ports.requestLevel.load());
      if (!requests.take(ports.now())) return false;
      ports.requestLevel.save(requests.level);
      return true;
    },
  };
}

/** What every rule is given. */
export interface SocialContext {
  readonly game: Game;
  /** The id of the pilot whose object this is. */
  readonly me: string;
  readonly ports: SocialPorts;
  readonly tabs: Tabs;
  readonly allow: ReturnType<typeof allowances>;
}
