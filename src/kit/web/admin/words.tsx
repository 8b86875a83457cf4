import { useState } from 'preact/hooks';
import { changedWords, wordList } from '../../api/moderation.ts';
import { splitWordList } from '../../api/text/word-lists.ts';
import { t } from '../game/wording.ts';
import { formatCount } from '../ui/format.ts';
import { Failure, useAction } from '../ui/forms/action.tsx';
import { Form, Outcome, Section } from './controls.tsx';
import { change, read } from './session.ts';
import { Typed } from './typed.tsx';
import { useReading } from './use-reading.ts';

function Word({ word, remove }: { word: string; remove(): Promise<void> }) {
  const removal = useAction(remove);
  return (
    <li>
      <Typed text={word} />
      <button
        type="button"
        aria-label={`Remove ${word}`}
        aria-busy={removal.busy}
        onClick={removal.run}
      >
        ×
      </button>
      <Failure of={removal} />
    </li>
  );
}

export function Words() {
  const list = useReading('words', () => read(wordList, '/words'));
  const [typed, setTyped] = useState('');
  const [outcome, setOutcome] = useState('');
  async function edit(method: 'PUT' | 'DELETE', some: string[]) {
    const { words, changed } = await change(changedWords, method, '/words', { words: some });
    list.edit(() => ({ words }));
    return changed;
  }
  async function add() {
    const added = await edit('PUT', splitWordList(typed));
    setTyped('');
    setOutcome(
      added.length > 0
        ? `Added ${formatCount(added.length, 'word', 'words')}.`
        : 'The list already has that.',
    );
  }
  async function remove(word: string) {
    await edit('DELETE', [word]);
    setOutcome(`Removed “${word}”.`);
  }
  return (
    <Section title="Filtered words" of={list}>
      <p class="admin-facts">
        {t(
          'No player or room can take a name with one of these. The built-in list is English, and yours can be in any language.',
        )}
      </p>
      <div class="admin-inline">
        <Form verb="Add" work={add}>
          <label>
            <span class="caption">Words, with commas between or one a line</span>
            {/* An input would join the lines of a pasted list into one phrase. */}
            <textarea
              class="field"
              dir="auto"
              autocapitalize="off"
              required
              value={typed}
              onInput={(event) => setTyped(event.currentTarget.value)}
            />
          </label>
        </Form>
      </div>
      <Outcome>{outcome && <Typed text={outcome} />}</Outcome>
      {list.answer?.words.length === 0 && <p class="admin-empty">You have added none.</p>}
      <ul class="admin-words">
        {list.answer?.words.map((word) => (
          <Word key={word} word={word} remove={() => remove(word)} />
        ))}
      </ul>
    </Section>
  );
}
