export { AuthorScreen as default } from '../../../catalogue/collections/screens.tsx';
