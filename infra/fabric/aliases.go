package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"google.golang.org/grpc/resolver"
)

// aliases maps the names by which the ledger knows nodes, such as orderer.org1.invalid:7050, to today's
// addresses. So no block names a real one. It takes the place of gRPC's default resolver.
type aliases struct{}

func (aliases) Scheme() string { return resolver.GetDefaultScheme() }

func (aliases) Build(target resolver.Target, connection resolver.ClientConn, _ resolver.BuildOptions) (resolver.Resolver, error) {
	lookup := aliasLookup{strings.TrimPrefix(target.URL.Path, "/"), connection}
	return lookup, lookup.update()
}

type aliasLookup struct {
	name       string
	connection resolver.ClientConn
}

// ResolveNow is called after a failure, so a changed address needs no restart.
func (l aliasLookup) ResolveNow(resolver.ResolveNowOptions) { _ = l.update() }

func (aliasLookup) Close() {}

func (l aliasLookup) update() error {
	address, err := addressOf(l.name)
	if err != nil {
		return err
	}
	return l.connection.UpdateState(resolver.State{Addresses: []resolver.Address{{Addr: address}}})
}

func addressOf(name string) (string, error) {
	if !strings.Contains(name, ".invalid:") {
		return name, nil
	}
	text, err := os.ReadFile(filepath.Join(os.Getenv("FABRIC_CFG_PATH"), "addresses.json"))
	if err != nil {
		return "", err
	}
	var addresses map[string]string
	if err := json.Unmarshal(text, &addresses); err != nil {
		return "", err
	}
	if addresses[name] == "" {
		return "", fmt.Errorf("no address is known for %s; give one with `rainforest network admit`", name)
	}
	return addresses[name], nil
}
