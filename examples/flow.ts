// A library's whole life through the SDK. It needs a library that is not yet founded:
//   node flow.ts URL SETUP_CODE BOOK_FILE OUT_FILE
import { formatAmount, Library, memoryStore, Profile, RainforestError } from 'rainforest/client';
import { openFile, saveBook } from 'rainforest/client/node';

const [url, code, bookPath, outPath] = process.argv.slice(2);
if (!url || !code || !bookPath || !outPath)
  throw new Error('Usage: flow.ts URL SETUP_CODE BOOK_FILE OUT_FILE');

const library = new Library(url);
// These profiles end with the program. `folderStore` keeps one, and so does writing down its `phrase`.
const newProfile = (): Profile => new Profile(library, memoryStore());
const passphrase = crypto.randomUUID();

const { session: librarian } = await newProfile().found({
  code,
  libraryName: 'Example Books',
  currency: 'USD',
  price: 999,
  name: 'Librarian',
  passphrase,
});
const [book] = await librarian.books.add([await openFile(bookPath)]);
if (!book || 'error' in book) throw new Error(book?.error.message);
console.log(`Added ${book.title}.`);

const { session: reader, account } = await newProfile().register({ name: 'Reader', passphrase });
await librarian.treasury.deposit({ account, amount: 2000, reference: 'order-1' });
const { balance } = await reader.subscribe();
console.log(`Paid with a proof. ${formatAmount(balance, 'USD', 'en-US')} is left.`);
await saveBook(await reader.openBook(book.id), outPath);

await librarian.rotate({ early: true });
try {
  await saveBook(await reader.openBook(book.id), outPath);
} catch (error) {
  if (!(error instanceof RainforestError)) throw error;
  console.log(`After the rotation: ${error.code}.`);
}

await reader.subscribe();
await saveBook(await reader.openBook(book.id), outPath);
console.log('Renewed, and read again.');
