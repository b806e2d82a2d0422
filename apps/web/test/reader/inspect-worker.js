import { inspectBook } from '@rainforest/ebook';

addEventListener('message', async ({ data: file }) => {
  const read = async (offset, length) =>
    new Uint8Array(await file.slice(offset, offset + length).arrayBuffer());
  const outcome = await inspectBook({ name: file.name, size: file.size, read }).catch(({ message }) => ({
    message,
  }));
  postMessage({ outcome });
});
