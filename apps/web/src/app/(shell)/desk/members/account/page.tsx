export { MemberScreen as default } from '../../../../../desk/members/member-screen.tsx';
