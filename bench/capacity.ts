// The CPU time that a room takes, over real sockets. Every server is up at once, on one core, and
// they take turns under load, so that a slow minute of the machine costs them all alike.
import { colyseus, edgewing, type Server } from './capacity/contenders.ts';
import { allowedCores, cpuMs, pin } from './capacity/cores.ts';
import { Load } from './capacity/load.ts';
import { flag, mean, printTable, quantile } from './figures.ts';
import { installColyseus } from './programs.ts';
import { withBundle } from './with-bundle.ts';

const ROOMS = flag('rooms', 60);
const ROUNDS = flag('rounds', 3);
const WINDOW_SECONDS = flag('window', 10);
const CREWS = flag('pilots', 0) ? [flag('pilots', 0)] : [4, 2, 1];
/** For the countdown, and for what the joins left to do. */
const SETTLE_MS = 4000;

/** One server's turn. Its rooms exist only for that long, so the others have the core to themselves. */
async function turn(server: Server, pilots: number) {
  const load = new Load(server, pilots);
  try {
    await load.open(ROOMS, SETTLE_MS);
    const before = cpuMs(server.pid);
    const seen = await load.watch(WINDOW_SECONDS * 1000);
    return { ...seen, cpu: (cpuMs(server.pid) - before) / seen.seconds / ROOMS };
  } finally {
    await load.close();
  }
}
type Turn = Awaited<ReturnType<typeof turn>>;

/** The share of its time that a sleeping room runs, taken as all the CPU time that workerd uses for it. */
export async function measureBusyShares(crews: number[]): Promise<number[]> {
  return withBundle(async (bundle) => {
    const server = await edgewing(bundle, 'relay');
    const shares = [];
    try {
      for (const pilots of crews) shares.push((await turn(server, pilots)).cpu / 1000);
    } finally {
      await server.stop();
    }
    return shares;
  });
}

function rowsOf(pilots: number, turns: Map<string, Turn[]>) {
  const base = turns.get('Colyseus') ?? [];
  return Array.from(turns, ([name, own]) => {
    const ratios = own.map(({ cpu }, round) => (base[round]?.cpu ?? 0) / cpu);
    const of = (field: keyof Turn) => mean(own.map((each) => each[field]));
    const cpu = quantile(
      own.map((each) => each.cpu),
      0.5,
    );
    const range = `${Math.min(...ratios).toFixed(2)} to ${Math.max(...ratios).toFixed(2)}`;
    return [
      pilots,
      name,
      cpu.toFixed(2),
      (1000 / cpu).toFixed(0),
      `${quantile(ratios, 0.5).toFixed(2)} × (${range})`,
      of('tickRate').toFixed(1),
      of('down').toFixed(1),
      of('up').toFixed(1),
    ];
  });
}

async function measure(bundle: string, cores: number[]) {
  const servers = new Map<string, Server>();
  const rows = [];
  try {
    servers.set('Colyseus', await colyseus());
    servers.set('Edgewing, awake', await edgewing(bundle, 'inputs'));
    servers.set('Edgewing, asleep', await edgewing(bundle, 'relay'));
    for (const { pid } of servers.values()) pin(pid, cores.slice(0, 1));
    pin(process.pid, cores.slice(-1));
    for (const pilots of CREWS) {
      const turns = new Map([...servers.keys()].map((name): [string, Turn[]] => [name, []]));
      for (let round = 0; round < ROUNDS; round++) {
        for (const [name, server] of servers) turns.get(name)?.push(await turn(server, pilots));
      }
      rows.push(...rowsOf(pilots, turns));
    }
  } finally {
    pin(process.pid, cores);
    await Promise.all([...servers.values()].map((server) => server.stop()));
  }
  return rows;
}

export default async function capacity(): Promise<void> {
  const cores = process.platform === 'linux' ? allowedCores() : [];
  if (cores.length < 2) return console.log('Not measured: this needs Linux and two cores.');
  installColyseus();
  const rows = await withBundle((bundle) => measure(bundle, cores));
  console.log(`${ROOMS} rooms, each pilot changing keys 4 times a second. The median of ${ROUNDS} turns of ${WINDOW_SECONDS} s.
Frames are a client's, a second.\n`);
  printTable(
    [
      'Pilots',
      'Server',
      'CPU a room-second (ms)',
      'Rooms a core',
      'Against Colyseus',
      'Ticks a second',
      'Frames down',
      'Up',
    ],
    rows,
  );
}
