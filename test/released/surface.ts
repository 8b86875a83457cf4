// What programs outside the project can rely on, as lists of facts. A release may add facts, and
// may never lose one.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import { unstable_readConfig } from 'wrangler';
import * as client from '../../src/public/client.ts';
import * as game from '../../src/public/game.ts';
import * as protocol from '../../src/public/protocol.ts';
import { hostedShooter } from '../../src/shooter/hosted-game.ts';
import { importSqlAsText } from '../support/sql-modules.ts';

importSqlAsText();
const { apiRoutes } = await import('../../src/kit/worker/routes/api.ts');
const { openApiDocument } = await import('../../src/kit/worker/http/openapi.ts');

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const FIXTURES = resolve(ROOT, 'test/fixtures/released');

/** A release may give these another value. */
const MAY_CHANGE = /\.(PROTOCOL_VERSION|MODES\.\w+)$/;

/** `private` leaves no trace at run time, so it is looked up in the class's source. */
function publicMembers(type): string[] {
  const source = readdirSync(resolve(ROOT, 'src'), { recursive: true })
    .filter((file) => file.endsWith('.ts'))
    .map((file) => readFileSync(resolve(ROOT, 'src', file), 'utf8'))
    .find((text) => new RegExp(`class ${type.name}\\b`).test(text));
  const own = Object.getOwnPropertyNames(type.prototype).filter(
    (name) => !new RegExp(`private (\\w+ )?${name}\\(`).test(source),
  );
  const parent = Object.getPrototypeOf(type);
  return String(parent).startsWith('class ') ? [...own, ...publicMembers(parent)] : own;
}

function exported(path: string, value): string[] {
  if (typeof value === 'object') {
    return Object.entries(value).flatMap(([name, each]) => exported(`${path}.${name}`, each));
  }
  if (String(value).startsWith('class '))
    return publicMembers(value).map((name) => `${path}#${name}`);
  const isFixed = typeof value !== 'function' && !MAY_CHANGE.test(path);
  return [isFixed ? `${path} = ${value}` : `${path}: ${typeof value}`];
}

/** The command as its entry file builds it, caught just before it would run. */
async function program(): Promise<Command> {
  const { parseAsync } = Command.prototype;
  let caught;
  Command.prototype.parseAsync = async function () {
    caught = this;
    return this;
  };
  try {
    await import('../../src/cli/main.ts');
  } finally {
    Command.prototype.parseAsync = parseAsync;
  }
  return caught;
}

function usage(command: Command, parent = ''): string[] {
  const path = `${parent} ${command.name()}`.trim();
  const required = [
    ...command.registeredArguments.filter(({ required }) => required).map(() => '<argument>'),
    ...command.options.filter(({ mandatory }) => mandatory).map(({ long }) => long),
  ];
  return [
    `${path} requires ${required.join(' ') || 'nothing'}`,
    ...command.registeredArguments.map(
      ({ variadic }, index) => `${path} takes argument ${index + 1}${variadic ? ' and more' : ''}`,
    ),
    ...command.options.flatMap(({ short, long, required, defaultValue, argChoices = [] }) => [
      ...[short, long]
        .filter(Boolean)
        .map((flag) => `${path} ${flag}${required ? ' <value>' : ''}`),
      ...argChoices.map((choice) => `${path} ${long} ${choice}`),
      ...(defaultValue === undefined ? [] : [`${path} ${long} defaults to ${defaultValue}`]),
    ]),
    ...command.commands.flatMap((each) => usage(each, path)),
  ];
}

function routes(): string[] {
  const { paths, components } = openApiDocument('Edgewing', apiRoutes(hostedShooter));
  const fields = (path: string, schema): string[] => {
    if (!schema) return [];
    if (schema.$ref) return fields(path, components.schemas[schema.$ref.split('/').pop()]);
    const { properties = {}, items, anyOf = [], oneOf = [], allOf = [] } = schema;
    return [
      ...Object.entries(properties).flatMap(([name, each]) => [
        `${path}.${name}`,
        ...fields(`${path}.${name}`, each),
      ]),
      ...fields(`${path}[]`, items),
      ...[...anyOf, ...oneOf, ...allOf].flatMap((each) => fields(path, each)),
    ];
  };
  const json = (path: string, body) => fields(path, body?.content?.['application/json']?.schema);
  return Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).flatMap(([method, operation]) => {
      const { operationId, parameters = [], requestBody, responses } = operation;
      const route = `${method.toUpperCase()} ${path}`;
      return [
        `${route} is ${operationId}`,
        ...parameters.map((parameter) => `${route} ${parameter.in} ${parameter.name}`),
        ...json(`${route} body`, requestBody),
        ...Object.entries(responses)
          .filter(([status]) => Number(status) < 400)
          .flatMap(([status, body]) => [`${route} ${status}`, ...json(`${route} ${status}`, body)]),
      ];
    }),
  );
}

export async function currentSurface(): Promise<Record<string, string[]>> {
  const config = unstable_readConfig({ config: resolve(ROOT, 'wrangler.toml') });
  const folder = resolve(dirname(config.configPath), config.d1_databases[0].migrations_dir);
  const sha256 = (file: string) =>
    createHash('sha256')
      .update(readFileSync(resolve(folder, file)))
      .digest('hex');
  const surface = {
    exports: exported('edgewing', { protocol, client, game }),
    commands: usage(await program()),
    routes: routes(),
    durableObjects: [
      ...config.durable_objects.bindings.map(({ name, class_name }) => `${name} is ${class_name}`),
      ...config.migrations.map((migration) => JSON.stringify(migration)),
    ],
    migrations: readdirSync(folder).map((file) => `${file} ${sha256(file)}`),
  };
  return Object.fromEntries(
    Object.entries(surface).map(([part, facts]) => [part, [...new Set(facts)].sort()]),
  );
}
