export { ApiKeysScreen as default } from '../../../../desk/api-keys/api-keys-screen.tsx';
