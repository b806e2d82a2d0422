package library

import "rainforest/chaincode/contract"

const MaxNoteSize = maxNoteSize

var DeclaredActions = declaredActions

func Kinds(rules contract.Contract) map[string]contract.Kind {
	kinds := map[string]contract.Kind{}
	for function := range rules.(library).actions {
		kinds[function] = rules.Kind(function)
	}
	return kinds
}
