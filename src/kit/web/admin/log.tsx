import { adminLog, type LogDetails } from '../../api/moderation.ts';
import { fromServer } from '../game/wording.ts';
import { capitalise } from '../ui/format.ts';
import { PagedList, Section } from './controls.tsx';
import { read } from './session.ts';
import { formatTime } from './times.ts';
import { PilotLink, Typed } from './typed.tsx';
import { queryOf, usePages } from './use-reading.ts';

const TIMES = /^until$|At$/;

/** From the server's name for it, so that an action that this page has not heard of reads well too. */
const inWords = (name: string) =>
  fromServer(
    name
      .replace(/^admin_|Id$/g, '')
      .replace(/_|(?=[A-Z])/g, ' ')
      .toLowerCase(),
  );

function Detail({ name, value }: { name: string; value: LogDetails[string] }) {
  if (name === 'pilotId') return <PilotLink id={String(value)} name={String(value)} />;
  if (typeof value === 'boolean') return <>{value ? 'yes' : 'no'}</>;
  return (
    <Typed
      text={typeof value === 'number' && TIMES.test(name) ? formatTime(value) : String(value)}
    />
  );
}

export function Log() {
  const list = usePages('log', async (after) => {
    const { entries, next } = await read(adminLog, `/log${queryOf({ after })}`);
    return { items: entries, next };
  });
  return (
    <Section title="Log" of={list}>
      <PagedList of={list} class="admin-rows" empty="Nothing has been done yet.">
        {({ id, at, action, details }) => (
          <li key={id}>
            <p>
              <b>{capitalise(inWords(action))}</b>
              <small>{formatTime(at)}</small>
            </p>
            <dl class="admin-details">
              {Object.entries(details)
                .filter(([, value]) => value !== null && value !== '')
                .map(([name, value]) => (
                  <div key={name}>
                    <dt>{inWords(name)}</dt>
                    <dd>
                      <Detail name={name} value={value} />
                    </dd>
                  </div>
                ))}
            </dl>
          </li>
        )}
      </PagedList>
    </Section>
  );
}
