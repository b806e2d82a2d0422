// The stored formats: books' bodies, parcels, the archive and bundles of blobs.
export {
  type ArchiveReader,
  decodeArchivedBook,
  decodeKeyring,
  encodeArchivedBook,
  openKeyrings,
} from './archive.ts';
export { bodySize, decryptBody, encryptBody, readThrough } from './body.ts';
export { decodeBundle, encodeBundle, smallBlob, type SmallBlob } from './bundle.ts';
export { chunkOpener } from './chunk-opener.ts';
export { buffered, CHUNK_SIZE } from './chunks.ts';
export { type OpeningKeys, openParcel, sealParcel } from './parcel.ts';
export { SHELF_ROW_BYTES } from './shelf.ts';
