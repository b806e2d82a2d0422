/** An unencrypted file, read in ranges. */
export function plainSource({ path, headers, size }) {
  async function read(offset, length) {
    const range = `bytes=${offset}-${offset + length - 1}`;
    const response = await fetch(path, { headers: { ...headers, range }, cache: 'no-store' });
    return new Uint8Array(await response.arrayBuffer());
  }
  return { size, read };
}
