// The files of an import, and its latest check or run. It runs on while she visits other screens.
import type { ImportReport } from '@rainforest/client';
import { formatOfName } from '@rainforest/protocol/formats';
import { BOOKS, refresh } from '../../session/library/queries.ts';
import { addChosen, type ChosenFile, isVisible } from '../chosen-files.ts';
import type { Progress } from '../in-worker.ts';
import { keptState } from '../kept-state.ts';
import { ask } from '../queries.ts';

interface Choice {
  files: ChosenFile[];
  csv?: ChosenFile;
}

type Stage =
  | { state: 'running'; progress?: Progress }
  | { state: 'stopped' }
  | { state: 'failed'; error: Error }
  | { state: 'done'; report: ImportReport };

type Run = Stage & { dryRun: boolean; stopper: AbortController };

export const isImporting = (run?: Run): boolean => run?.state === 'running' && !run.dryRun;

export const importing = keptState<Choice & { run?: Run }>('import', { files: [] }, ({ run }) =>
  isImporting(run),
);

export const isSheet = (file: ChosenFile): boolean =>
  isVisible(file) && /\.(?:csv|tsv)$|^[^/]*\.(?:txt|xlsx?|ods)$/i.test(file.path);

export const isBook = (file: ChosenFile): boolean =>
  isVisible(file) && !isSheet(file) && formatOfName(file.path) !== undefined;

export async function chooseFiles(chosen: ChosenFile[]): Promise<void> {
  const { files, csv } = importing.get();
  const sheets = chosen.filter(isSheet);
  // A folder that is chosen again may hold several.
  const sheet = sheets.find(({ file }) => file.name === csv?.file.name) ?? sheets[0] ?? csv;
  await runImport({ files: await addChosen(files, chosen), csv: sheet }, { dryRun: true });
}

/** Takes the place of any check before it. Until there are both books and a CSV file, it only notes the choice. */
export async function runImport({ files, csv }: Choice, { dryRun }: { dryRun: boolean }): Promise<void> {
  // Such as at the second click of a double click.
  if (isImporting(importing.get().run)) return;
  importing.get().run?.stopper.abort();
  if (!csv || !files.some(isBook)) {
    importing.set({ files, csv });
    return;
  }
  const stopper = new AbortController();
  importing.set({ files, csv, run: { state: 'running', dryRun, stopper } });
  // Progress may arrive after the result, and either after another run has begun.
  function reach(stage: Stage): void {
    const { run } = importing.get();
    if (run?.stopper === stopper && run.state === 'running')
      importing.set({ files, csv, run: { ...stage, dryRun, stopper } });
  }
  const onProgress = (progress: Progress): void => {
    reach({ state: 'running', progress });
  };
  const end = await ask((desk) =>
    desk.importBooks({ files, csv, dryRun }, { onProgress, signal: stopper.signal }),
  ).then(
    (report): Stage => (report ? { state: 'done', report } : { state: 'stopped' }),
    (error: unknown): Stage => ({ state: 'failed', error: error as Error }),
  );
  if (!dryRun) await refresh(BOOKS);
  reach(end);
}
