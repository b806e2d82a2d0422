import { checkLibrary, type CheckReport, FabricLedger } from '@rainforest/api';
import { Folder, readConnection, requireNetworkFile, servedLayout, storeOf } from '@rainforest/infra';

/** Asks the ledger too, if the folder is being served. */
export async function checkFolder(
  root: string,
  onProgress: (done: number, total: number) => void,
): Promise<CheckReport> {
  const [folder, network] = [new Folder(root), await requireNetworkFile(root)];
  const store = await storeOf(folder, network);
  const ledger =
    (await servedLayout(root, network)) && new FabricLedger(await readConnection(folder.connection));
  try {
    return await checkLibrary({
      libraryId: network.libraryId,
      cacheDirectory: folder.path('cache'),
      store,
      ledger,
      onProgress,
    });
  } finally {
    ledger?.close();
  }
}
