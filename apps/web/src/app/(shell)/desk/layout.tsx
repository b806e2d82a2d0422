export { Desk as default } from '../../../desk/desk.tsx';
