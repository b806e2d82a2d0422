'use client';

import { hasCode } from '@rainforest/protocol/errors';
import { Download, FileSpreadsheet } from 'lucide-react';
import type { ReactNode } from 'react';
import { count } from '../../session/library/format.ts';
import { Button } from '../../ui/button.tsx';
import { download } from '../../ui/download.ts';
import { Card, FactList, Row } from '../../ui/layout.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Select } from '../../ui/select.tsx';
import { FileDrop } from '../books/file-drop.tsx';
import { LeftOutCard } from '../books/left-out.tsx';
import { EXTENSIONS } from '../chosen-files.ts';
import { useKeptState } from '../kept-state.ts';
import { RunningCard } from '../running-card.tsx';
import { ChooseCorrected } from './choose-corrected.tsx';
import { chooseFiles, importing, isBook, isImporting, isSheet, runImport } from './import-run.ts';
import { Report } from './report.tsx';

// The mark in front tells Excel that it is UTF-8.
const TEMPLATE = `\ufefffile,title,authors,language,published,isbn,subjects,description\r
books/moby-dick.epub,Moby-Dick,Herman Melville,en,1851-10-18,,Whaling; Sea stories,A captain hunts one whale.\r
`;

export function ImportScreen(): ReactNode {
  const { files, csv, run } = useKeptState(importing);
  const check = (choice = { files, csv }): void => void runImport(choice, { dryRun: true });
  const sheets = files.filter(isSheet);
  const books = files.filter(isBook).length;
  return (
    <>
      {!isImporting(run) && (
        <Card
          title="Import a catalogue"
          intro="A CSV file lists each book’s file with its title, authors and other details. Calibre’s own CSV works too, with the folder of its library. You see what will happen before anything changes, and importing twice adds nothing twice."
        >
          <FileDrop
            icon={FileSpreadsheet}
            label="Drop the CSV file and its books here, or the folder that holds them"
            extensions={['.csv', '.tsv', ...EXTENSIONS]}
            onChoose={(chosen) => void chooseFiles(chosen)}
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
                check({ files, csv: sheets.find((sheet) => sheet.path === path) });
              }}
            />
          )}
          <Row>
            {files.length > 0 ? (
              <Button
                onPress={() => {
                  check({ files: [], csv: undefined });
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
      {run?.state === 'running' && (
        <RunningCard
          title={run.dryRun ? 'Checking the rows…' : 'Importing…'}
          intro={
            run.progress &&
            `Book ${Math.min(Math.floor(run.progress.done) + 1, run.progress.total)} of ${run.progress.total}`
          }
          done={run.progress?.done ?? 0}
          total={run.progress?.total ?? 1}
          stopper={run.stopper}
        />
      )}
      {run?.state === 'failed' && (
        <Notice tone="danger" title="Nothing was imported">
          {run.error.message}
        </Notice>
      )}
      {run?.state === 'stopped' && <Notice title="Stopped">Checking again shows what is left to do.</Notice>}
      {(run?.state === 'failed' || run?.state === 'stopped') && (
        <Row>
          {run.state === 'failed' && hasCode(run.error, 'BAD_INPUT', 'TOO_LARGE') ? (
            <ChooseCorrected />
          ) : (
            <Button
              onPress={() => {
                check();
              }}
            >
              Check again
            </Button>
          )}
        </Row>
      )}
      {run?.state === 'done' && (
        <Report
          report={run.report}
          isPreview={run.dryRun}
          onCheck={() => {
            check();
          }}
          onImport={() => void runImport({ files, csv }, { dryRun: false })}
        />
      )}
      {run?.state === 'done' && <LeftOutCard files={run.report.leftOut} />}
    </>
  );
}
