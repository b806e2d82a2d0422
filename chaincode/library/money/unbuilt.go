package money

import (
	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/chaincode/library/core"
)

func unbuilt[Request, Response any](*core.Call, *Request) (*Response, error) {
	return nil, contract.Refuse(contract.NotFound, "This action is not built yet.")
}

func init() {
	core.Handle(
		unbuilt[pb.IssueDepositsRequest, pb.IssueDepositsResponse],
		unbuilt[pb.PutTreasuryNotesRequest, pb.PutTreasuryNotesResponse],
		unbuilt[pb.AppointStewardRequest, pb.AppointStewardResponse],
		unbuilt[pb.DismissStewardRequest, pb.DismissStewardResponse],
		unbuilt[pb.ReportIncidentRequest, pb.ReportIncidentResponse],
		unbuilt[pb.SettleIncidentRequest, pb.SettleIncidentResponse],
		unbuilt[pb.WithdrawInvitationRequest, pb.WithdrawInvitationResponse],
		unbuilt[pb.SetMemberNumberRequest, pb.SetMemberNumberResponse],
		unbuilt[pb.GetStewardRequest, pb.GetStewardResponse],
		unbuilt[pb.FindPayeesRequest, pb.FindPayeesResponse],
		unbuilt[pb.FindReferencesRequest, pb.FindReferencesResponse],
		unbuilt[pb.GetTreasuryNotesRequest, pb.GetTreasuryNotesResponse],
		unbuilt[pb.ListIncidentsRequest, pb.ListIncidentsResponse],
		unbuilt[pb.ListInvitationsRequest, pb.ListInvitationsResponse],
		unbuilt[pb.GetInvitationRequest, pb.GetInvitationResponse],
	)
}
