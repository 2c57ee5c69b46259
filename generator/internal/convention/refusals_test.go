package convention

import (
	"slices"
	"testing"
)

func TestChoicesInError(t *testing.T) {
	for message, want := range map[string][]string{
		"color must be 'red' or 'blue'":     {"red", "blue"},
		"Allowed values: tcp, udp, icmp, *": {"tcp", "udp", "icmp"},
		"name must be unique":               nil,
		"'red' is taken":                    nil,
	} {
		if got := ChoicesInError(message, 3); !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", message, got, want)
		}
	}
}
