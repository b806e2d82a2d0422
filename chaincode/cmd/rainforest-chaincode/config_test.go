package main

import (
	"strings"
	"testing"
)

const sampleConfig = `{"channel": "c", "mspId": "Org1", "directory": "d", "setupCodeHash": "", "allowSimulated": true,
	"tls": {"key": "k", "certificate": "c", "clientCa": "ca"},
	"enclave": {"packageId": "library:1", "address": "127.0.0.1:1"},
	"registry": {"packageId": "ercc:1", "address": "127.0.0.1:2"}}`

func TestConfigCarriesTheSetupCodeHash(t *testing.T) {
	for _, size := range []int{0, 32} {
		text := strings.Replace(sampleConfig, `""`, `"`+strings.Repeat("ab", size)+`"`, 1)
		if config, err := parseConfig([]byte(text)); err != nil || len(config.SetupCodeHash) != size {
			t.Errorf("a hash of %d bytes: %v", size, err)
		}
	}
}

func TestABadSettingIsNamed(t *testing.T) {
	for setting, change := range map[string][2]string{
		"tls.clientCa":     {`"ca"`, `""`},
		"registry.address": {`"127.0.0.1:2"`, `""`},
		"setupCodeHash":    {`""`, `"abcd"`},
		"simulate":         {`"allowSimulated"`, `"simulate"`},
	} {
		_, err := parseConfig([]byte(strings.Replace(sampleConfig, change[0], change[1], 1)))
		if err == nil || !strings.Contains(err.Error(), setting) {
			t.Errorf("%s: got %v", setting, err)
		}
	}
}
