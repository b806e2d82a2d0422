export { SecurityScreen as default } from '../../../../account/security/security-screen.tsx';
