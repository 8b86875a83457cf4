// This release's migrations, read from their files.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { migrationsFolder } from '../installation.ts';
import { created } from './sql.ts';
import { statementsOf } from './statements.ts';

export interface Migration {
  readonly name: string;
  readonly statements: readonly string[];
}

export async function readMigrations(): Promise<Migration[]> {
  const folder = migrationsFolder();
  const migrations: Migration[] = [];
  for (const name of readdirSync(folder)
    .filter((each) => each.endsWith('.sql'))
    .sort()) {
    const lines = readFileSync(join(folder, name), 'utf8')
      .replace(/^\s*--.*$/gm, '')
      .split('\n');
    const statements: string[] = [];
    for await (const statement of statementsOf(lines)) statements.push(statement);
    migrations.push({ name, statements });
  }
  return migrations;
}

/** The tables, indexes, views and triggers that these leave behind. */
export function namesAfter(migrations: readonly Migration[]): Set<string> {
  const names = new Set<string>();
  for (const statement of migrations.flatMap(({ statements }) => statements)) {
    const made = created(statement);
    if (made) names.add(made);
    else names.delete(/^DROP \w+ (?:IF EXISTS )?(\w+)/.exec(statement)?.[1] ?? '');
  }
  return names;
}
