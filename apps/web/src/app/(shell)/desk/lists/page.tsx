export { ListsScreen as default } from '../../../../desk/lists/lists-screen.tsx';
