// Each build writes the licences of the code that it bundles beside its output, from the files that went into it.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';

const NOTICE_FILE = /^(licen[cs]e|copying|(third.party.)?notice|patents)(?!.*\.(go|js|ts)$)/i;
const NPM_PACKAGE = /^.*\/node_modules\/(@[^/]+\/)?[^/]+/;
/** These state their licence only in their README or their source. */
const UNDECLARED = { callsite: 'MIT', cycle: 'public domain' };
const OPENING =
  'Rainforest is under the Apache License 2.0. This part of it includes the following works of others.';

/** The files of which esbuild kept something. */
export function bundledFiles({ metafile }) {
  return Object.values(metafile.outputs).flatMap(({ inputs }) =>
    Object.keys(inputs).filter((file) => inputs[file].bytesInOutput > 0),
  );
}

/** `remarks` are for what a package includes without a notice of its own. */
export function writeNpmNotices(target, files, remarks = []) {
  const byPackage = Map.groupBy(
    files.map((file) => resolve(file)).filter((file) => NPM_PACKAGE.test(file)),
    (file) => NPM_PACKAGE.exec(file)[0],
  );
  const sections = [...byPackage].map(([root, own]) => {
    const {
      name,
      version,
      license = UNDECLARED[name],
    } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
    const texts = noticesAbove(own.map(dirname), root);
    if (texts.length === 0 && !license) throw new Error(`${name} names no licence, so it cannot be bundled.`);
    return section(`${name} ${version}`, texts.length > 0 ? texts : [`Licence: ${license}`]);
  });
  write(target, [...sections, ...remarks]);
}

/** `program` is a Go package. The project's own modules have the version of a replaced module, or none. */
export function writeGoNotices(target, program) {
  const go = (...args) => execFileSync('go', args, { encoding: 'utf8' }).trim();
  const format =
    '{{with .Module}}{{if not (or .Main .Replace)}}{{.Path}} {{.Version}}\t{{.Dir}}\t{{$.Dir}}{{end}}{{end}}';
  const packages = go('list', '-deps', '-f', format, program)
    .split('\n')
    .filter(Boolean)
    .map((line) => line.split('\t'));
  const sections = [...Map.groupBy(packages, ([module]) => module)].map(([module, own]) => {
    const texts = noticesAbove(
      own.map(([, , folder]) => folder),
      own[0][1],
    );
    if (texts.length === 0) throw new Error(`${module} has no licence, so it cannot be bundled.`);
    return section(module, texts);
  });
  write(target, [
    ...sections,
    section('The Go standard library', [
      'Copyright The Go Authors. Licence: BSD-3-Clause, https://go.dev/LICENSE',
    ]),
  ]);
}

/** A package may keep a notice in any folder, for the code that it took from elsewhere. */
function noticesAbove(folders, root) {
  const searched = new Set([root]);
  for (let folder of folders) for (; !searched.has(folder); folder = dirname(folder)) searched.add(folder);
  return [...searched].sort().flatMap((folder) =>
    readdirSync(folder, { withFileTypes: true })
      .filter((entry) => entry.isFile() && NOTICE_FILE.test(entry.name))
      .map(({ name }) => join(folder, name))
      .map((file) => `--- ${relative(root, file)}\n\n${readFileSync(file, 'utf8').trim()}`),
  );
}

export function section(title, texts) {
  return [`=== ${title}`, ...texts].join('\n\n');
}

function write(target, sections) {
  writeFileSync(target, `${[OPENING, ...new Set(sections.sort())].join('\n\n')}\n`);
}

// Usage: node notices.mjs TARGET GO-PACKAGE
if (import.meta.main) writeGoNotices(...process.argv.slice(2));
