export { UnlockScreen as default } from '../../../people/unlock-screen.tsx';
