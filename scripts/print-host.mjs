// Prints the folder of a checkout's host. The command runs this, so that Vite is never in its process.
import { currentHost } from './host.mjs';

console.log(await currentHost());
