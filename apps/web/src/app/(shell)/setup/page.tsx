export { SetupScreen as default } from '../../../account/joining/setup-screen.tsx';
