package library_test

import (
	"fmt"
	"slices"
	"testing"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protodesc"
	"google.golang.org/protobuf/reflect/protoregistry"

	pb "rainforest/chaincode/gen/librarypb"
	. "rainforest/chaincode/internal/librarytest"
	"rainforest/chaincode/library"
	"rainforest/chaincode/library/core"
)

func TestAnActionNeedsOneHandlerAndAnAudience(t *testing.T) {
	file, handlers := pb.File_rainforest_library_v1_service_proto, core.Handlers()
	pay := file.Services().ByName("LibraryService").Methods().ByName("Pay")

	_, err := library.DeclaredActions(file.Services(), slices.DeleteFunc(slices.Clone(handlers), func(h core.Handler) bool { return h.Serves(pay) }))
	Equal(t, "no handler", fmt.Sprint(err), "the action pay has no handler: name one in core.Handle")

	_, err = library.DeclaredActions(file.Services(), slices.Concat(handlers, handlers[:1]))
	Equal(t, "a second handler", fmt.Sprint(err), fmt.Sprintf("there are %d handlers for the %d actions of service.proto", len(handlers)+1, len(handlers)))

	edited := protodesc.ToFileDescriptorProto(file)
	proto.ClearExtension(edited.Service[pay.Parent().Index()].Method[pay.Index()].Options, pb.E_Audience)
	_, err = library.DeclaredActions(Must(protodesc.NewFile(edited, protoregistry.GlobalFiles)).Services(), handlers)
	Equal(t, "no audience", fmt.Sprint(err), "the action pay has no audience: declare one in service.proto")
}
