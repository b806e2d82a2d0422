export { Addressed as default } from '../../../../session/address.tsx';
