import { describe, expect, it } from 'vitest';
import { finalStandingsPost, firstPlacePost } from '../../src/kit/webhook/posts.ts';
import { shooter } from '../../src/shooter/game.ts';

const site = { name: 'Edgewing', origin: 'https://play.example', game: shooter };
const cup = { id: 'cup', name: 'Weekend cup', mode: 'classic', opensAt: 1, closesAt: 2 };
const entry = (name, more = {}) => ({
  rank: 1,
  pilotId: 'AAAAAAAA',
  name,
  score: 12_345,
  matchId: 'MMMMMMMMMMMM',
  hasReplay: true,
  ...more,
});
const crewOf = (names) => names.map((name) => ({ pilotId: 'BBBBBBBB', name }));
const bodyOf = (post) => JSON.parse(post.body);

describe('a post', () => {
  it('reads as a message on both services, and has the facts as fields', () => {
    const lead = { mode: 'classic', period: 'week', entry: entry('Zoë') };
    const link = 'https://play.example/beat/MMMMMMMMMMMM?pilot=AAAAAAAA';
    const message = `Edgewing: Zoë took first place this week (Classic) with 12,345.\nBeat it: ${link}`;
    expect(bodyOf(firstPlacePost(site, lead))).toEqual({
      id: 'first_place:MMMMMMMMMMMM',
      event: 'first_place',
      site: 'Edgewing',
      ...lead,
      url: link,
      content: message,
      allowed_mentions: { parse: [] },
      flags: 4,
      text: message,
      mrkdwn: false,
      unfurl_links: false,
    });
  });

  it.each([
    '@everyone',
    '<!channel>',
    '<@&123456>',
    '**a** _b_ ~~c~~ ||d||',
    '`x` \\',
    '[a](https://b.example)',
    'www.b.example',
    ':tada: #general &amp;',
  ])('lets the name %s neither mention, link nor format', (name) => {
    const unlinked = { ...site, name, origin: undefined };
    const challenge = { ...cup, name };
    const first = bodyOf(
      firstPlacePost(unlinked, { mode: 'classic', challenge, entry: entry(name) }),
    );
    const final = bodyOf(finalStandingsPost(unlinked, challenge, [entry(name)]));
    for (const message of [first.content, first.text, final.content, final.text]) {
      expect(message).not.toMatch(/[@<>&*_~`|\\[\]]|:\w|#\D|\.\w/);
      expect(message.normalize('NFKC')).toContain(name);
    }
    expect([first.entry.name, final.standings[0].name]).toEqual([name, name]);
  });

  it('names a crew, and the picks of its board', () => {
    const lead = {
      mode: 'expedition',
      options: { difficulty: 'hard' },
      period: 'all',
      entry: entry('A', { crew: crewOf([...'ABCDEF']), hasReplay: false }),
    };
    expect(bodyOf(firstPlacePost(site, lead)).text).toBe(
      'Edgewing: A, B, C, D and 2 more took first place of all time (Expedition, Difficulty: hard) with 12,345.',
    );
  });

  it("keeps the longest standings within Discord's 2,000 characters, with their link", () => {
    const crew = crewOf(new Array(16).fill('😀'.repeat(24)));
    const standings = Array.from({ length: 100 }, (_, at) => entry('', { rank: at + 1, crew }));
    const body = bodyOf(finalStandingsPost(site, cup, standings));
    expect(body.content.length).toBeLessThanOrEqual(2000);
    expect(body.content).toMatch(/\n#3 .*\nhttps:\/\/play\.example\/challenges\/cup$/s);
    expect(body.standings).toHaveLength(100);
  });
});
