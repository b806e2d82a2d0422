export interface Finding {
  part: 'blob' | 'cover' | 'archive' | 'shelf' | 'index' | 'ledger' | 'keys';
  /** Of the book, where it is one book's. */
  id?: string;
  title?: string;
  message: string;
}
