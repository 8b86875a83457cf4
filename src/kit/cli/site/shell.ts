// The files of a game's site that hold no code: the HTML, the icon, the headers and the notice.
import { type GameDefinition, nameOf } from '../../define/definition.ts';
import type { Files } from './files.ts';
import type { Host } from './host.ts';

/** As in the page's own styles. */
const COLOURS = { accent: '#3ee6ff', background: '#070a18' };

/**
 * Renderers compile shaders with `new Function`, load WebAssembly, start workers from blobs and add
 * styles of their own. Inline scripts and other sites stay barred.
 */
const POLICY = [
  "default-src 'self' data: blob:",
  "script-src 'self' 'unsafe-eval' blob:",
  "style-src 'self' 'unsafe-inline'",
  "object-src 'none'",
  "frame-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const escaped = (text: string) => text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

const coloursOf = ({ colours }: GameDefinition) => ({
  accent: colours?.accent ?? COLOURS.accent,
  background: colours?.background ?? COLOURS.background,
});

function icon(game: GameDefinition): string {
  const { accent, background } = coloursOf(game);
  const [first] = new Intl.Segmenter().segment(nameOf(game).trim().toUpperCase());
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">
<rect width="32" height="32" rx="7" fill="${background}"/>
<text x="16" y="24.5" text-anchor="middle" font-family="system-ui,sans-serif" font-size="24" font-weight="800" fill="${accent}">${escaped(first?.segment ?? '')}</text>
</svg>
`;
}

const tagFor = (file: string) =>
  `<link rel="${file.endsWith('.css') ? 'stylesheet' : 'modulepreload'}" href="/${file}">`;

/** The Worker fills in the whole addresses, and a room's own words. */
function previewTags(name: string, description: string, hasCard: boolean): string[] {
  const tags = {
    description,
    'og:type': 'website',
    'og:site_name': name,
    'og:title': name,
    'og:description': description,
    'og:url': '/',
    'twitter:card': hasCard ? 'summary_large_image' : 'summary',
    'twitter:title': name,
    'twitter:description': description,
    ...(hasCard && { 'og:image': '/card.jpg', 'twitter:image': '/card.jpg' }),
  };
  return Object.entries(tags).map(([tag, content]) => {
    const key = tag.startsWith('og:') ? 'property' : 'name';
    return `<meta ${key}="${tag}" content="${escaped(content)}">`;
  });
}

export interface PageStart {
  readonly script: string;
  /** All that the script needs at once, so that the browser asks for it together. */
  readonly files: readonly string[];
}

function html(game: GameDefinition, { script, files }: PageStart, hasCard: boolean): string {
  const name = nameOf(game);
  const description = game.description ?? `Play ${name} in your browser. Send a link to join.`;
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<meta name="color-scheme" content="dark">
<meta name="theme-color" content="${coloursOf(game).background}">
${previewTags(name, description, hasCard).join('\n')}
<title>${escaped(name)}</title>
<link rel="icon" href="/icon.svg" type="image/svg+xml">
<script defer src="/browser-check.js"></script>
<script type="module" src="/${script}"></script>
${files.map(tagFor).join('\n')}
</head>
<body>
<div id="app"></div>
<noscript>${escaped(name)} needs JavaScript. Turn it on, then reload this page.</noscript>
</body>
</html>
`;
}

function headers(host: Host, own: Files): string {
  const rules = host.headers.replace(/(?<=Content-Security-Policy: ).*/, POLICY);
  // Only a file whose name is its hash may be kept for good, and the author's own have no such name.
  const sharesAssets = [...own.keys()].some((path) => path.startsWith('assets/'));
  return sharesAssets ? rules.replace(/^\/assets\/\*\n.*\n/m, '') : rules;
}

/** `own` is the author's public folder. */
export function shell(game: GameDefinition, host: Host, start: PageStart, own: Files): Files {
  const notice = host.browserCheck.replace(/^\s*\/\/.*\n/gm, '').replace('Edgewing', 'This game');
  return new Map([
    ['icon.svg', icon(game)],
    ['browser-check.js', notice],
    ['_headers', headers(host, own)],
    ['index.html', html(game, start, own.has('card.jpg'))],
  ]);
}
