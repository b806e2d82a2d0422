export { MembersScreen as default } from '../../../../desk/members/members-screen.tsx';
