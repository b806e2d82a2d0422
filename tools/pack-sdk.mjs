// Packs the SDK without the command or the server. It keeps the package's name, so programs import it in the same way.
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { run } from './shell.mjs';

export async function packSdk() {
  const { name, version, license, type, engines, exports } = JSON.parse(readFileSync('package.json', 'utf8'));
  const description = 'The SDK of Rainforest, without the command or the server';
  const manifest = { name, version, description, license, private: true, type, engines, exports };
  const folder = mkdtempSync(join(tmpdir(), 'rainforest-sdk-'));
  try {
    writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest, null, 2));
    cpSync('LICENSE', join(folder, 'LICENSE'));
    cpSync('packages/client/dist', join(folder, 'dist/client'), { recursive: true });
    await run('npm', ['pack', '--silent'], { cwd: folder, stdio: ['ignore', 'ignore', 2] });
    const tarball = `${name}-sdk-${version}.tgz`;
    cpSync(join(folder, `${name}-${version}.tgz`), tarball);
    console.log(tarball);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
