export { RolesScreen as default } from '../../../../desk/roles-screen.tsx';
