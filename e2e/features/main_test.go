package features

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/providergen/providergen/e2e/fakes/fake"
	"github.com/providergen/providergen/e2e/harness"
	"github.com/providergen/providergen/templates/runtime/value"
)

const acmeDir = "testdata/acme"

var acme = harness.BuildOnce(acmeDir)

func TestMain(m *testing.M) { harness.Main(m) }

// start returns an API with no operations, and a workspace that talks to it.
func start(t *testing.T) (*fake.Server, *harness.Workspace) {
	t.Helper()
	t.Parallel()
	api := fake.NewServer()
	t.Cleanup(api.Close)
	return api, acme(t).Workspace(t, "ACME_ENDPOINT="+api.URL)
}

// resource and data write a block named "it".
func resource(name string, lines ...string) string {
	return block(`resource "acme_`+name+`" "it"`, lines...)
}
func data(name string, lines ...string) string { return block(`data "acme_`+name+`" "it"`, lines...) }
func settings(lines ...string) string          { return block(`provider "acme"`, lines...) }

func block(header string, lines ...string) string {
	return header + " {\n" + strings.Join(lines, "\n") + "\n}"
}

func json(format string, args ...any) value.Value {
	return value.MustParse(fmt.Sprintf(format, args...))
}

func pointTo(status int, location string) fake.Reply {
	return fake.Reply{Status: status, Header: http.Header{"Location": {location}}}
}

func same[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}
