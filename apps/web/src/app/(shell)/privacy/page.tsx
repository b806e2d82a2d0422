export { PrivacyScreen as default } from '../../../account/privacy-screen.tsx';
