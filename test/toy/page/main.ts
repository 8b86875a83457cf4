import { startPage } from '../../../src/kit/web/index.ts';
import { toy } from '../game.ts';

startPage({ game: toy, name: 'Dash', hasBots: true }, document.body);
