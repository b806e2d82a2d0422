export { MyBooksScreen as default } from '../../../my-books/my-books-screen.tsx';
