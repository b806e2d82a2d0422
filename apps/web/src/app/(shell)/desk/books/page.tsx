export { AddBooksScreen as default } from '../../../../desk/add-books-screen.tsx';
