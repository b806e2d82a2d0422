export { BookScreen as default } from '../../../catalogue/books/book-screen.tsx';
