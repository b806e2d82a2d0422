export { MyBooksScreen as default } from '../../../shelf/my-books-screen.tsx';
