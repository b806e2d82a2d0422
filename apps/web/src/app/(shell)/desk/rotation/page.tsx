export { RotationScreen as default } from '../../../../desk/rotation/rotation-screen.tsx';
