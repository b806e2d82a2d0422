export { RecoverScreen as default } from '../../../people/recover-screen.tsx';
