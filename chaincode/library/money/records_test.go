package money_test

import (
	"bytes"
	"fmt"
	"testing"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/chaincode/gen/limits"
	. "rainforest/chaincode/internal/librarytest"
)

func TestPayeesAreFoundInOrderWhateverWasTyped(t *testing.T) {
	w := NewWorld(t)
	paid, suspended, closed, steward := w.Reader(), w.Reader(), w.Reader(), w.Steward()
	voided := w.Founder.Records(w.Founder.Buying(paid.Account, 1))
	w.Void(voided)
	w.Founder.Records(w.Founder.Buying(paid.Account, 2))
	w.Suspend(suspended)
	Do[pb.CloseAccountResponse](closed, "closeAccount", &pb.CloseAccountRequest{})
	w.Seat(&pb.Policy{}, w.Founder.Account)

	found := Do[pb.FindPayeesResponse](steward, "findPayees", &pb.FindPayeesRequest{
		Accounts:   []string{" " + paid.Account, suspended.Account, closed.Account, "nonsense", "0000-0000", steward.Account},
		DepositIds: [][]byte{Random(DepositIDSize), voided},
	})
	for i, want := range []string{
		paid.Account + " false false 2 3", suspended.Account + " true false 0 1", closed.Account + " false true 0 1",
		" false false 0 0", " false false 0 0", " false false 0 0",
	} {
		payee := found.Payees[i]
		Equal(t, "payee", payee.Account+" "+fmt.Sprint(payee.Suspended, payee.Closed, payee.PaidThrough, payee.NextMonth), want)
	}
	Equal(t, "her key", bytes.Equal(found.Payees[0].EncapsulationKey, paid.KEM.EncapsulationKey().Bytes()), true)
	Equal(t, "recorded", fmt.Sprint(found.Recorded), "[false true]")
	Equal(t, "approver", found.Approvers[0].Account, w.Founder.Account)
	steward.Refused("findPayees", &pb.FindPayeesRequest{Accounts: make([]string, limits.Max_LOOKUPS_PER_REQUEST+1)}, contract.TooLarge, "at most 500")
	steward.Refused("findPayees", &pb.FindPayeesRequest{DepositIds: [][]byte{{1}}}, contract.BadInput, "deposit id")
}

func TestTheStewardRecordsNothingToAnInboxThatADismissedTreasurerCanOpen(t *testing.T) {
	w := NewWorld(t)
	p, steward := w.Reader(), w.Steward()
	inbox := func() []byte {
		return Do[pb.FindPayeesResponse](steward, "findPayees", &pb.FindPayeesRequest{}).TreasuryInbox
	}
	Equal(t, "an inbox from the founding", len(inbox()) > 0, true)
	stale := steward.Buying(p.Account, 1)
	w.Dismiss(w.Treasurer())
	Equal(t, "while a change is owed", len(inbox()), 0)
	steward.Refused("issueDeposit", stale, contract.Conflict, "treasury key")
	steward.Refused("reportIncident", refundOf(nil), contract.Conflict, "treasury key")

	change := w.Founder.KeyChange()
	w.Founder.Refused("shareTreasuryKeys", Changed(change, func(r *pb.ShareTreasuryKeysRequest) { r.Inbox = []byte{1} }), contract.BadInput, "inbox")
	Do[pb.ShareTreasuryKeysResponse](w.Founder, "shareTreasuryKeys", change)
	Equal(t, "the new inbox", bytes.Equal(inbox(), change.Inbox), true)
	steward.Refused("issueDeposit", stale, contract.Conflict, "treasury key")

	fresh := Changed(steward.Buying(p.Account, 1), func(r *pb.IssueDepositRequest) { r.TreasuryRecord = Random(1400) })
	steward.Refused("issueDeposit", Changed(fresh, func(r *pb.IssueDepositRequest) { r.ReferenceTags = [][]byte{Random(16)} }), contract.Forbidden, "reference")
	steward.Records(fresh)
	Equal(t, "by the steward", w.Listed(false)[0].BySteward, true)
}

func TestReferencesAreFoundWithoutNames(t *testing.T) {
	w := NewWorld(t)
	p, old, void := w.Reader(), Random(16), Random(16)
	id := w.Founder.Records(w.Referenced(p.Account, old))
	w.Void(w.Founder.Records(w.Referenced(p.Account, void)))
	w.Founder.ChangeTreasuryKey()
	found := Do[pb.FindReferencesResponse](w.Founder, "findReferences", &pb.FindReferencesRequest{References: []*pb.ReferenceTags{
		{Tags: [][]byte{Random(16)}}, {Tags: [][]byte{Random(16), old}}, {Tags: [][]byte{void}},
	}}).Deposits
	Equal(t, "an unused one", len(found[0].Id), 0)
	Equal(t, "one under a former key", bytes.Equal(found[1].Id, id), true)
	Equal(t, "its account and name", found[1].Account+found[1].Name, p.Account)
	Equal(t, "a voided one", found[2].State, pb.DepositState_DEPOSIT_STATE_VOID)
}

func TestNotesAreNeverOverwrittenUnseen(t *testing.T) {
	w := NewWorld(t)
	put := func(revision uint32, box []byte) *pb.PutTreasuryNotesRequest {
		return &pb.PutTreasuryNotesRequest{Notes: &pb.TreasuryNotes{Revision: revision, KeyEpoch: FoundingEpoch, Box: box}}
	}
	Do[pb.PutTreasuryNotesResponse](w.Founder, "putTreasuryNotes", put(0, []byte("first")))
	w.Founder.Refused("putTreasuryNotes", put(0, []byte("rival")), contract.Conflict, "in the meantime")
	w.Founder.Refused("putTreasuryNotes", put(1, make([]byte, limits.Max_TREASURY_NOTES_BYTES+1)), contract.TooLarge, "notes")
	w.Founder.ChangeTreasuryKey()
	w.Founder.Refused("putTreasuryNotes", put(1, []byte("stale")), contract.Conflict, "treasury key")
	notes := Do[pb.GetTreasuryNotesResponse](w.Founder, "getTreasuryNotes", &pb.GetTreasuryNotesRequest{}).Notes
	Equal(t, "notes", fmt.Sprintf("%d %s", notes.Revision, notes.Box), "1 first")
}

func refundOf(depositID []byte) *pb.ReportIncidentRequest {
	return &pb.ReportIncidentRequest{
		Id: Random(16), Kind: pb.IncidentKind_INCIDENT_KIND_REFUND, DepositId: depositID, TreasuryRecord: Random(1200), KeyEpoch: FoundingEpoch,
	}
}

func TestAnIncidentIsReportedOnceEvenBeforeItsPayment(t *testing.T) {
	w := NewWorld(t)
	p, steward := w.Reader(), w.Steward()
	payment := steward.Buying(p.Account, 1)
	report := Changed(refundOf(payment.Deposit.Id), func(r *pb.ReportIncidentRequest) { r.Account = "no number" })
	shown := func() string {
		Do[pb.ReportIncidentResponse](steward, "reportIncident", report)
		incidents := Do[pb.ListIncidentsResponse](w.Founder, "listIncidents", &pb.ListIncidentsRequest{}).Incidents
		return fmt.Sprintf("%d %q %q %t %t", len(incidents), incidents[0].Report.Account, incidents[0].Name, incidents[0].DepositStands, incidents[0].Settled)
	}
	Equal(t, "before the payment", shown(), `1 "" "" false false`)
	steward.Records(payment)
	Equal(t, "after it", shown(), `1 "`+p.Account+`" "A Member" true false`)
	Equal(t, "her months", paidThrough(p), 1)

	w.Void(payment.Deposit.Id)
	Do[pb.SettleIncidentResponse](w.Founder, "settleIncident", &pb.SettleIncidentRequest{Id: report.Id})
	Equal(t, "log", w.NewestLogEntry().Event, "incidentSettled")
	w.Founder.ChangeTreasuryKey()
	Equal(t, "settled", shown(), `1 "`+p.Account+`" "A Member" false true`)

	w.Founder.Refused("settleIncident", &pb.SettleIncidentRequest{Id: Random(16)}, contract.NotFound, "no such report")
	steward.Refused("reportIncident", Changed(report, func(r *pb.ReportIncidentRequest) { r.Kind = 9 }), contract.BadInput, "kind")
	steward.Refused("reportIncident", Changed(report, func(r *pb.ReportIncidentRequest) { r.Id = nil }), contract.BadInput, "id")
	steward.Refused("reportIncident", Changed(report, func(r *pb.ReportIncidentRequest) { r.TreasuryRecord = Random(5000) }), contract.BadInput, "record")
}

func TestAPaymentThatWasReportedAsNotCreditedIsNeverRecorded(t *testing.T) {
	w := NewWorld(t)
	p, first := w.Reader(), w.Steward()
	id := first.Buying(p.Account, 1).Deposit.Id
	report := Changed(refundOf(id), func(r *pb.ReportIncidentRequest) { r.Kind = pb.IncidentKind_INCIDENT_KIND_UNCREDITED })
	Do[pb.ReportIncidentResponse](first, "reportIncident", report)

	second := w.Steward()
	found := Do[pb.FindPayeesResponse](second, "findPayees", &pb.FindPayeesRequest{DepositIds: [][]byte{id}})
	Equal(t, "it counts as dealt with", found.Recorded[0], true)
	again := second.Buying(p.Account, 1)
	report.Id, report.DepositId = Random(16), again.Deposit.Id
	Do[pb.ReportIncidentResponse](second, "reportIncident", report)
	second.Refused("issueDeposit", again, contract.Conflict, "not credited")
}
