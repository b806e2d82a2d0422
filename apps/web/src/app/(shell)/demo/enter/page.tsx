export { EnterScreen as default } from '../../../../demo/enter-screen.tsx';
