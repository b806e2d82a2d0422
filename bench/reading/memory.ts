// The resident memory that a book of 1 GB adds to the built command and to the API. It needs Linux's /proc.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { writeBook } from '../../e2e/support/books.js';
import { person } from '../../e2e/support/command.js';
import { scratchPath } from '../../e2e/support/scratch.js';
import { counted, largest, type Figure } from '../support/figures.ts';
import { withLibrary, type RunningLibrary } from '../support/library.ts';
import { hashOf, writeAtlas } from './books.ts';

/** Has the command print its status as it ends. `maxRSS` would not do: it starts from the parent's. */
const PRINT_STATUS = `process.on('exit', () =>
  console.error(process.getBuiltinModule('fs').readFileSync('/proc/self/status', 'utf8')));`;
const WATCHED = {
  passphrase: undefined,
  env: { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(PRINT_STATUS)}` },
};

interface Peaks {
  command: number;
  api: number;
}

export async function measureMemory(): Promise<Figure> {
  let url = '';
  const librarian = person(() => url);
  const data = await withLibrary(async (library) => {
    url = library.url;
    await librarian.run(['setup', '--code', library.setupCode, '--name', 'Canopy Books', '--price', '9.99']);
    return library.data;
  });

  async function peaksOf(args: string[], { pids }: RunningLibrary): Promise<Peaks & { stdout: string }> {
    const api = `/proc/${pids().api}`;
    // Forgets the peak so far, which may be that of its start.
    writeFileSync(`${api}/clear_refs`, '5');
    const { status, stdout, stderr } = (await librarian.call([...args, '--json'], WATCHED)) as Ended;
    assert.equal(status, 0, stderr);
    return { command: peakIn(stderr), api: peakIn(readFileSync(`${api}/status`, 'utf8')), stdout };
  }

  /** Each verb has a new API, which cannot use again what the one before made it take. */
  function compare(
    verb: 'add' | 'get',
    small: string[],
    large: string[],
  ): Promise<{ figures: Figure[]; printed: string[] }> {
    console.error(`Running \`${verb}\` on 1 GB`);
    return withLibrary(
      async (library) => {
        url = library.url;
        const [without, withBook] = [
          await peaksOf([verb, ...small], library),
          await peaksOf([verb, ...large], library),
        ];
        const figures = (['command', 'api'] as const).map((side) =>
          counted(
            `${side}${verb === 'add' ? 'Add' : 'Get'}Mb`,
            `a peak of ${withBook[side]} MB, less ${without[side]} MB with a tiny book`,
            withBook[side] - without[side],
          ),
        );
        return { figures, printed: [without.stdout, withBook.stdout] };
      },
      { data },
    );
  }

  const atlas = await writeAtlas(1000);
  const adding = await compare('add', [await writeBook()], [atlas]);
  const hash = await hashOf(atlas);
  await rm(atlas);
  const out = scratchPath('saved.epub');
  const [small = [], large = []] = adding.printed.map((text) => [
    ...(JSON.parse(text) as { id: string }[]).map(({ id }) => id),
    '--openly',
    '--out',
    out,
  ]);
  const getting = await compare('get', small, large);
  assert.equal(await hashOf(out), hash, 'The saved file is not the book.');

  const behind = [...adding.figures, ...getting.figures];
  return {
    ...largest(
      'peakMb',
      'the most memory that a book of 1 GB adds',
      behind.map(({ value }) => value),
    ),
    behind,
  };
}

interface Ended {
  status: number;
  stdout: string;
  stderr: string;
}

function peakIn(status: string): number {
  const kib = /^VmHWM:\s*(\d+)/m.exec(status)?.[1];
  assert.ok(kib, 'The system reports no peak of memory.');
  return Math.round((Number(kib) * 1024) / 1e6);
}
