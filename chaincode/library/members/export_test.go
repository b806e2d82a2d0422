package members

const (
	InvitationLifetime = invitationLifetime
	MembersPerRead     = membersPerRead
)
