export { ImportScreen as default } from '../../../../desk/import/import-screen.tsx';
