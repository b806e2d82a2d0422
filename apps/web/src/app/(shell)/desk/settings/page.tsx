export { SettingsScreen as default } from '../../../../desk/settings/settings-screen.tsx';
