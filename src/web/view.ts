// `edgewing/view`. Whatever is exported here stays for good.
export {
  defineView,
  type Stage,
  type View,
  type ViewFrame,
  type ViewGhost,
  type ViewPlayer,
} from '../kit/web/define/view.ts';
