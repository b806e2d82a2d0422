package core

var (
	Damm                = damm
	RandomAccountNumber = randomAccountNumber
)
