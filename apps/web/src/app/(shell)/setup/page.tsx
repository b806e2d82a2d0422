export { SetupScreen as default } from '../../../people/setup-screen.tsx';
