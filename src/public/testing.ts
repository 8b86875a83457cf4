// `edgewing/testing`. Whatever is exported here stays for good.
export { type LocalMatch, localMatch } from '../kit/define/local-match.ts';
