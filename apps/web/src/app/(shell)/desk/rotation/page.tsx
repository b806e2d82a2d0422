export { RotationScreen as default } from '../../../../desk/rotation-screen.tsx';
