export { ClosedScreen as default } from '../../../../account/security/closed-screen.tsx';
