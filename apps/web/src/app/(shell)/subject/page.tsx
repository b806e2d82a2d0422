export { SubjectScreen as default } from '../../../catalogue/collections/screens.tsx';
