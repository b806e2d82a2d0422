export { InvitationsScreen as default } from '../../../../desk/invitations/invitations-screen.tsx';
