package money

import (
	"cmp"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/chaincode/library/core"
)

func init() { core.Handle(reportIncident, listIncidents, settleIncident) }

const (
	incidentList   core.List = "incidents"
	incidentIDSize int       = 16
)

// reportIncident moves no money. What follows from a refund or a dispute is for a treasurer to decide.
func reportIncident(c *core.Call, report *pb.ReportIncidentRequest) (*pb.ReportIncidentResponse, error) {
	if err := checkReport(report); err != nil {
		return nil, err
	}
	if known, err := c.Get(incidentKey(report.Id)); known != nil || err != nil {
		return &pb.ReportIncidentResponse{}, err
	}
	if _, err := checkTreasuryEpoch(c, report.KeyEpoch); err != nil {
		return nil, err
	}
	// A wrong number may be just why the payment could not be credited, so it does not hold the report up.
	account, err := accountIfAny(c, report.Account)
	if err != nil {
		return nil, err
	}
	report.Account = account.GetMember().GetAccount()
	if err := c.Store(incidentKey(report.Id), &pb.Incident{Report: report, ReportedAt: c.Now().Unix()}); err != nil {
		return nil, err
	}
	// The treasurers now deal with that money by hand, so no steward may record it later.
	if report.Kind == pb.IncidentKind_INCIDENT_KIND_UNCREDITED && len(report.DepositId) > 0 {
		if err := c.Put(uncreditedKey(report.DepositId), report.Id); err != nil {
			return nil, err
		}
	}
	return &pb.ReportIncidentResponse{}, c.AppendTo(incidentList, report.Id)
}

func checkReport(report *pb.ReportIncidentRequest) error {
	if _, known := pb.IncidentKind_name[int32(report.Kind)]; !known || report.Kind == 0 {
		return contract.Refuse(contract.BadInput, "The report is of no kind that this library knows.")
	}
	if len(report.DepositId) > 0 {
		if err := core.CheckSize("deposit id", report.DepositId, depositIDSize); err != nil {
			return err
		}
	}
	return cmp.Or(
		core.CheckSize("report's id", report.Id, incidentIDSize),
		core.CheckOpaque("treasury record", report.TreasuryRecord, maxInboxRecordSize),
	)
}

func listIncidents(c *core.Call, request *pb.ListIncidentsRequest) (*pb.ListIncidentsResponse, error) {
	ids, next, err := c.ReadBack(incidentList, request.Cursor)
	if err != nil {
		return nil, err
	}
	response := &pb.ListIncidentsResponse{Next: next}
	for _, id := range ids {
		incident, err := describeIncident(c, id)
		if err != nil {
			return nil, err
		}
		response.Incidents = append(response.Incidents, incident)
	}
	return response, nil
}

// describeIncident looks the deposit up only now, since a refund may be reported before its payment.
func describeIncident(c *core.Call, id []byte) (*pb.Incident, error) {
	incident, err := core.LoadNamed[pb.Incident](c, incidentKey(id))
	if err != nil {
		return nil, err
	}
	deposit, err := core.Load[pb.DepositRecord](c, depositKey(incident.Report.DepositId))
	if err != nil {
		return nil, err
	}
	if deposit.GetBySteward() {
		incident.Report.Account, incident.DepositStands = deposit.Issued.Account, !deposit.Voided
	}
	account, err := accountIfAny(c, incident.Report.Account)
	if err != nil {
		return nil, err
	}
	incident.Name, err = c.NameOf(account)
	return incident, err
}

func settleIncident(c *core.Call, request *pb.SettleIncidentRequest) (*pb.SettleIncidentResponse, error) {
	incident, err := core.Find[pb.Incident](c, incidentKey(request.Id), contract.Refuse(contract.NotFound, "The steward has made no such report."))
	if err != nil || incident.Settled {
		return &pb.SettleIncidentResponse{}, err
	}
	incident.Settled = true
	return &pb.SettleIncidentResponse{}, c.StoreLogged(incidentKey(request.Id), incident, &pb.LogEntry{Event: "incidentSettled"})
}
