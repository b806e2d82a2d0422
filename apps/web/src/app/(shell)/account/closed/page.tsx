export { ClosedScreen as default } from '../../../../account/closed-screen.tsx';
