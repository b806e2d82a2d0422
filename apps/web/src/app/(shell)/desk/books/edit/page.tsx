export { EditScreen as default } from '../../../../../desk/books/edit-screen.tsx';
