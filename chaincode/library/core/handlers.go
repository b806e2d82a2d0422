package core

import (
	"reflect"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	"rainforest/chaincode/contract"
)

// Handler is the rule of one action.
type Handler struct{ function reflect.Value }

var handlers []Handler

// Handle registers functions of the form func(*Call, *pb.XRequest) (*pb.XResponse, error), for the actions that
// service.proto declares with those messages. A file calls it from init.
func Handle(functions ...any) {
	for _, function := range functions {
		handlers = append(handlers, Handler{reflect.ValueOf(function)})
	}
}

// Handlers lists all that are registered.
func Handlers() []Handler { return handlers }

// Serves reports whether the handler takes and returns a method's messages.
func (h Handler) Serves(method protoreflect.MethodDescriptor) bool {
	request, response := newMessage(h.function.Type().In(1)), newMessage(h.function.Type().Out(0))
	return proto.MessageName(request) == method.Input().FullName() && proto.MessageName(response) == method.Output().FullName()
}

// Run takes and returns encoded messages.
func (h Handler) Run(c *Call, arguments []byte) ([]byte, error) {
	request := newMessage(h.function.Type().In(1))
	// Parts of a request are stored as they come, so fields of unknown size must not ride along.
	if err := (proto.UnmarshalOptions{DiscardUnknown: true}).Unmarshal(arguments, request); err != nil {
		return nil, contract.Refuse(contract.BadInput, "The action's arguments are malformed.")
	}
	results := h.function.Call([]reflect.Value{reflect.ValueOf(c), reflect.ValueOf(request)})
	if err := results[1].Interface(); err != nil {
		return nil, err.(error)
	}
	return proto.Marshal(results[0].Interface().(proto.Message))
}

func newMessage(pointer reflect.Type) proto.Message {
	return reflect.New(pointer.Elem()).Interface().(proto.Message)
}
