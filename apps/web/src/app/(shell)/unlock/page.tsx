export { UnlockScreen as default } from '../../../account/unlocking/unlock-screen.tsx';
