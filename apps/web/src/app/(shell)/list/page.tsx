export { ListScreen as default } from '../../../catalogue/collections/list-screen.tsx';
