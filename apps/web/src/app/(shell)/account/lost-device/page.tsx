export { LostDeviceScreen as default } from '../../../../account/lost-device-screen.tsx';
