export { StewardScreen as default } from '../../../../desk/steward/steward-screen.tsx';
