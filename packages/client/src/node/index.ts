export { openerFrom, openFile, saveBook } from './files.ts';
export { folderStore } from './folder-store.ts';
