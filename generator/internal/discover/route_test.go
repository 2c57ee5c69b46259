package discover

import (
	"slices"
	"testing"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/naming"
)

var routes = map[string]string{
	"/":                        "/",
	"/things/{id}/":            "/things/{}",
	"/Things/{Sid}.json":       "/Things/{}",
	"/things/{id}.{format}":    "/things/{}",
	"/exports/{format}":        "/exports/{}",
	"/v1/things/{id}:undelete": "/v1/things/{}/undelete",
	"/plugins/{id}#ACL":        "/plugins/{}#ACL",
	"/compare/{base}...{head}": "/compare/{}...{}",
	"//a/{unclosed":            "/a/{unclosed",
}

func TestParseRoute(t *testing.T) {
	for path, want := range routes {
		if got := parseRoute(path).String(); got != want {
			t.Errorf("%s: got %s, want %s", path, got, want)
		}
	}
}

func FuzzEveryRouteHasAName(f *testing.F) {
	for path := range routes {
		f.Add(path, "/名/../{x}")
	}
	f.Fuzz(func(t *testing.T, first, second string) {
		creates := []config.Call{"POST /things"}
		a, b := &candidate{route: parseRoute(first), creates: creates}, &candidate{route: parseRoute(second), creates: creates}
		newIndex(load(t, crud("/things")...)).assignNames([]*candidate{a, b})
		if slices.Contains(a.route.segments, "") || !naming.Valid(a.name) || !naming.Valid(b.name) || a.name == b.name {
			t.Errorf("%q and %q are named %q and %q", first, second, a.name, b.name)
		}
	})
}
