export { LostDeviceScreen as default } from '../../../../account/devices/lost-device-screen.tsx';
