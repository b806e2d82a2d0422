package main

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
)

type config struct {
	Channel string `json:"channel"`
	MSPID   string `json:"mspId"`
	// Directory holds the enclave's sealed files.
	Directory      string  `json:"directory"`
	SetupCodeHash  hexHash `json:"setupCodeHash"`
	AllowSimulated bool    `json:"allowSimulated"`
	TLS            struct {
		Key         string `json:"key"`
		Certificate string `json:"certificate"`
		ClientCA    string `json:"clientCa"`
	} `json:"tls"`
	Enclave  service `json:"enclave"`
	Registry service `json:"registry"`
}

type service struct {
	PackageID string `json:"packageId"`
	Address   string `json:"address"`
}

// hexHash is a SHA-256 hash, or empty.
type hexHash []byte

func (h *hexHash) UnmarshalText(text []byte) (err error) {
	*h, err = hex.AppendDecode(nil, text)
	if err != nil || (len(*h) != 0 && len(*h) != sha256.Size) {
		return errors.New("setupCodeHash must be empty or 64 hex digits")
	}
	return nil
}

func parseConfig(text []byte) (*config, error) {
	var c config
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&c); err != nil {
		return nil, err
	}
	for _, setting := range [][2]string{
		{"channel", c.Channel}, {"mspId", c.MSPID}, {"directory", c.Directory},
		{"tls.key", c.TLS.Key}, {"tls.certificate", c.TLS.Certificate}, {"tls.clientCa", c.TLS.ClientCA},
		{"enclave.packageId", c.Enclave.PackageID}, {"enclave.address", c.Enclave.Address},
		{"registry.packageId", c.Registry.PackageID}, {"registry.address", c.Registry.Address},
	} {
		if setting[1] == "" {
			return nil, fmt.Errorf("%s is missing", setting[0])
		}
	}
	return &c, nil
}
