import { checkLibrary, type CheckReport, FabricLedger } from '@rainforest/api';
import {
  checkKeys,
  checkLedger,
  Folder,
  readConnection,
  requireNetworkFile,
  servedLayout,
  storeOf,
} from '@rainforest/infra';
import { PROGRAMS } from '../serve/shipped.ts';

/** Asks the ledger too, if the folder is being served. */
export async function checkFolder(
  root: string,
  onProgress: (done: number, total: number) => void,
): Promise<CheckReport> {
  const [folder, network] = [new Folder(root), await requireNetworkFile(root)];
  const store = await storeOf(folder, network);
  const blocks = await checkLedger(folder, network.libraryId, PROGRAMS);
  const keys = (await checkKeys(folder, network, PROGRAMS)).damage.map(({ part, message }) => ({
    part,
    message,
  }));
  const ledger =
    (await servedLayout(root, network)) && new FabricLedger(await readConnection(folder.connection));
  try {
    const report = await checkLibrary({
      libraryId: network.libraryId,
      cacheDirectory: folder.path('cache'),
      store,
      ledger,
      onProgress,
    });
    const damaged = blocks.map((message) => ({ part: 'ledger' as const, message }));
    return { ...report, damaged: [...damaged, ...keys, ...report.damaged] };
  } finally {
    ledger?.close();
  }
}
