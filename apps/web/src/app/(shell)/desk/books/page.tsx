export { BooksScreen as default } from '../../../../desk/books/books-screen.tsx';
