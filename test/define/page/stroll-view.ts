import { defineView } from 'edgewing/view';
import game from './stroll.ts';

export default defineView(game, {
  create:
    ({ element }) =>
    ({ me, tick, ghost }) => {
      Object.assign(element.dataset, { me, tick, ghost: ghost?.name ?? '' });
    },
});
