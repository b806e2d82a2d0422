// `rainforest/client/node`: profiles and books as files.
export { filesIn, openerFrom, openFile, saveBook } from './files.ts';
export { folderStore } from './folder-store.ts';
