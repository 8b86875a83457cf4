// The likely causes and remedies that several checks share.
import { ADDRESS_LIMITS } from '../../api/limits.ts';
import type { Advice } from './findings.ts';

export const LOGS = 'Watch `edgewing wrangler tail` while you try again';

export const DATABASE: Advice = {
  cause:
    'D1 is not bound, cannot be migrated, is being exported, or has used up its daily allowance or its space.',
  remedy: `Compare [[d1_databases]] with this release's configuration, and deploy again. ${LOGS}: the log has D1's own words.`,
};

export const OBJECTS: Advice = {
  cause:
    'A Durable Object is not bound or cannot start, or the free plan has no object requests left today.',
  remedy: `Compare [[durable_objects.bindings]] and [[migrations]] with this release's configuration. ${LOGS}.`,
};

export const OLDER: Advice = {
  cause: 'The server is of an older release, which has no diagnostics.',
  remedy: 'Deploy this release with `edgewing deploy`.',
};

export const OTHER_GAME: Advice = {
  cause: 'The server plays another game, or other rules, than this command was given.',
  remedy: "Name the deployed game's file with --game, or deploy the one that you have.",
};

export const DROPPED: Advice = {
  cause: 'A proxy or the link closes WebSockets, or a deploy was still replacing the objects.',
  remedy:
    "Wait five minutes after a deploy. Raise any proxy's idle timeout to a minute or more, and let it pass text frames.",
};

export const SLOW_LINK: Advice = {
  cause: 'The link is slow, or the room was placed far from here.',
  remedy:
    'Try from another network. Set DEFAULT_REGION to the region of your players, or unset it.',
};

export function rateLimited(message: string): Advice {
  const [name = 'READS_PER_MINUTE'] =
    Object.entries(ADDRESS_LIMITS).find(([, what]) => message.includes(`many ${what} `)) ?? [];
  return {
    cause: 'This address has used up a rate limit, or the limit is very low.',
    remedy: `Wait a minute. If it comes again, raise ${name} under [[ratelimits]] in the configuration.`,
  };
}
