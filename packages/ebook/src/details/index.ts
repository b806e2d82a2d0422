// Reads and checks a book's details as a person types them.
export { type DateOrder, orderOf, readDate } from './dates.ts';
export { type DetailTexts, fromTexts, toText } from './lists.ts';
export { checkDetails } from './typed.ts';
