export { CommitteeScreen as default } from '../../../../desk/committee/committee-screen.tsx';
