export { BookScreen as default } from '../../../books/book-screen.tsx';
