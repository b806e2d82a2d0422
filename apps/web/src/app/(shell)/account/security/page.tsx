export { SecurityScreen as default } from '../../../../account/security-screen.tsx';
