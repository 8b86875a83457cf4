// Edgewing is on no registry, so a new project gets a tarball of the copy that made it. A link
// would break when npx clears its cache, or when the project is cloned on another machine.
import { cp, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Failure } from '../failure.ts';
import { inPackage, VERSION } from '../installation.ts';
import { npm } from './npm.ts';

export const TARBALL = `vendor/edgewing-${VERSION}.tgz`;

/** It packs a copy without scripts, since `prepare` needs a checkout. */
export async function vendorPackage(project: string): Promise<void> {
  const { scripts: _, ...manifest } = JSON.parse(await readFile(inPackage('package.json'), 'utf8'));
  const copy = await mkdtemp(join(tmpdir(), 'edgewing-'));
  try {
    for (const path of [...manifest.files, 'README.md', 'LICENSE']) {
      await cp(inPackage(path), join(copy, path), { recursive: true });
    }
    await writeFile(join(copy, 'package.json'), JSON.stringify(manifest, null, 2));
    if (!npm(copy, 'pack')) throw new Failure('npm could not pack this copy of Edgewing.');
    await cp(join(copy, `edgewing-${VERSION}.tgz`), join(project, TARBALL));
  } finally {
    await rm(copy, { recursive: true });
  }
}
