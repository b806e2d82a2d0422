export { RecoverScreen as default } from '../../../account/joining/recover-screen.tsx';
