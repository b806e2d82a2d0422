package library

import (
	"fmt"
	"slices"
	"strings"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/types/descriptorpb"

	"rainforest/chaincode/contract"
	pb "rainforest/chaincode/gen/librarypb"
	"rainforest/chaincode/library/core"
)

type action struct {
	kind     contract.Kind
	audience pb.Audience
	// stewardToo opens it to the steward, besides its audience.
	stewardToo bool
	handler    core.Handler
}

// declaredActions pairs each method of service.proto with its one handler.
func declaredActions(services protoreflect.ServiceDescriptors, handlers []core.Handler) (map[string]action, error) {
	actions := map[string]action{}
	for i := range services.Len() {
		for j := range services.Get(i).Methods().Len() {
			method := services.Get(i).Methods().Get(j)
			name := strings.ToLower(string(method.Name()[:1])) + string(method.Name()[1:])
			at := slices.IndexFunc(handlers, func(handler core.Handler) bool { return handler.Serves(method) })
			if at < 0 {
				return nil, fmt.Errorf("the action %s has no handler: name one in core.Handle", name)
			}
			declared := action{
				kind:       contract.Write,
				audience:   proto.GetExtension(method.Options(), pb.E_Audience).(pb.Audience),
				stewardToo: proto.GetExtension(method.Options(), pb.E_Steward).(bool),
				handler:    handlers[at],
			}
			switch {
			case method.Parent().Name() == "PublicService":
				declared.kind, declared.audience = contract.Public, pb.Audience_AUDIENCE_ANYONE
			case declared.audience == pb.Audience_AUDIENCE_UNSPECIFIED:
				return nil, fmt.Errorf("the action %s has no audience: declare one in service.proto", name)
			case method.Options().(*descriptorpb.MethodOptions).GetIdempotencyLevel() == descriptorpb.MethodOptions_NO_SIDE_EFFECTS:
				declared.kind = contract.Read
			}
			actions[name] = declared
		}
	}
	if len(handlers) != len(actions) {
		return nil, fmt.Errorf("there are %d handlers for the %d actions of service.proto", len(handlers), len(actions))
	}
	return actions, nil
}
