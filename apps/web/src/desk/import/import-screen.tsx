'use client';

import { useMutation } from '@tanstack/react-query';
import { Download, FileSpreadsheet } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { count } from '../../session/library/format.ts';
import { BOOKS, refresh } from '../../session/library/queries.ts';
import { Button } from '../../ui/button.tsx';
import { download } from '../../ui/download.ts';
import { Card, FactList, Row } from '../../ui/layout.tsx';
import { Notice } from '../../ui/notice.tsx';
import { ProgressBar } from '../../ui/progress-bar.tsx';
import { Select } from '../../ui/select.tsx';
import { useLeaveWarning } from '../../ui/use-leave-warning.ts';
import { FileDrop, isBook } from '../books/file-drop.tsx';
import type { ChosenFile, Progress } from '../in-worker.ts';
import { ask } from '../queries.ts';
import { Report } from './report.tsx';

// The mark in front tells Excel that it is UTF-8.
const TEMPLATE = `\ufefffile,title,authors,language,published,isbn,subjects,description\r
books/moby-dick.epub,Moby-Dick,Herman Melville,en,1851-10-18,,Whaling; Sea stories,A captain hunts one whale.\r
`;

const isSheet = ({ path }: ChosenFile): boolean => /\.(?:csv|tsv)$|^[^/]*\.(?:txt|xlsx?|ods)$/i.test(path);

interface Choice {
  files: ChosenFile[];
  csv?: ChosenFile;
}

export function ImportScreen(): ReactNode {
  const [{ files, csv }, setChoice] = useState<Choice>({ files: [] });
  const [progress, setProgress] = useState<Progress>();
  const running = useRef<AbortController>(undefined);
  const run = useMutation({
    mutationFn: (request: Required<Choice> & { dryRun: boolean }) => {
      setProgress(undefined);
      running.current?.abort();
      const { signal } = (running.current = new AbortController());
      return ask((desk) => desk.importBooks(request, { onProgress: setProgress, signal }));
    },
    onSettled: (_report, _error, { dryRun }) => (dryRun ? undefined : refresh(BOOKS)),
  });
  const isImporting = run.isPending && !run.variables.dryRun;
  useLeaveWarning(isImporting);

  function preview(choice: Choice): void {
    setChoice(choice);
    if (choice.csv && choice.files.some(isBook)) run.mutate({ ...choice, csv: choice.csv, dryRun: true });
    else run.reset();
  }

  /** What is chosen adds up, and a file chosen again takes its own place. */
  function choose(chosen: ChosenFile[]): void {
    const byPath = new Map([...files, ...chosen].map((file) => [file.path, file]));
    preview({ files: [...byPath.values()], csv: chosen.find(isSheet) ?? csv });
  }

  const sheets = files.filter(isSheet);
  const books = files.filter(isBook).length;
  return (
    <>
      {!isImporting && (
        <Card
          title="Import a catalogue"
          intro="A CSV file lists each book’s file with its title, authors and other details. You see what will happen before anything changes, and importing twice adds nothing twice."
        >
          <FileDrop
            icon={FileSpreadsheet}
            label="Drop the CSV file and its books here, or the folder that holds them"
            extensions={['.csv', '.tsv', '.txt', '.epub', '.pdf']}
            onChoose={choose}
          />
          {files.length > 0 && (
            <FactList
              facts={{
                'CSV file': csv ? <bdi>{csv.path}</bdi> : 'Choose it next',
                Books: books > 0 ? count(books, 'file') : 'Choose their folder next',
              }}
            />
          )}
          {csv && sheets.length > 1 && (
            <Select
              label="Which CSV file"
              options={Object.fromEntries(sheets.map(({ path }) => [path, path]))}
              value={csv.path}
              onChange={(path) => {
                preview({ files, csv: sheets.find((sheet) => sheet.path === path) });
              }}
            />
          )}
          <Row>
            {files.length > 0 ? (
              <Button
                onPress={() => {
                  preview({ files: [] });
                }}
              >
                Start again
              </Button>
            ) : (
              <Button
                icon={Download}
                onPress={() => {
                  download('catalogue.csv', new Blob([TEMPLATE], { type: 'text/csv' }));
                }}
              >
                Download an example
              </Button>
            )}
          </Row>
        </Card>
      )}
      {run.isPending && (
        <Card
          title={isImporting ? 'Importing…' : 'Checking the rows…'}
          intro={
            progress && `Book ${Math.min(Math.floor(progress.done) + 1, progress.total)} of ${progress.total}`
          }
        >
          <ProgressBar label="Books" done={progress?.done ?? 0} total={progress?.total ?? 1} />
          <Row>
            <Button onPress={() => running.current?.abort()}>Stop</Button>
          </Row>
        </Card>
      )}
      {run.error && (
        <Notice tone="danger" title="Nothing was imported">
          {run.error.message}
        </Notice>
      )}
      {run.data === null && <Notice title="Stopped">Checking again shows what is left to do.</Notice>}
      {(run.error ?? run.data === null) && (
        <Row>
          <Button
            onPress={() => {
              preview({ files, csv });
            }}
          >
            Check again
          </Button>
        </Row>
      )}
      {run.data && (
        <Report
          report={run.data}
          isPreview={run.variables.dryRun}
          onCheck={() => {
            preview({ files, csv });
          }}
          onImport={() => {
            run.mutate({ ...run.variables, dryRun: false });
          }}
        />
      )}
    </>
  );
}
