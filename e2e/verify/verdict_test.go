package verify

import (
	"errors"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/providergen/providergen/e2e/fakes/fake"
	"github.com/providergen/providergen/e2e/harness"
	"github.com/providergen/providergen/templates/runtime/value"
)

func TestDataSourcesAndVariants(t *testing.T) {
	f := newFarm(t)
	f.addFences()
	fences := f.server.Mount("/fences", &fake.Collection{})
	fences.Write = func(_ *fake.Request, _, fence value.Value) (value.Value, error) {
		if fence.Has("volts") {
			return fence, errors.New("no power here")
		}
		return fence, nil
	}
	f.server.Intercept(func(r *fake.Request, next fake.Handler) fake.Reply {
		if r.Method == http.MethodGet && r.URL.Path == "/barns" {
			stale := func(barn value.Value) value.Value { return barn.With("name", value.String("stale")) }
			return fake.Reply{Status: http.StatusOK, JSON: next(r).JSON.Each(stale)}
		}
		return next(r)
	})
	f.verify("barn", "fence").Exits(2).
		Says("FAIL data: the data source barn by name:", "FAIL data: name: the data source barns: it disagrees with the resource's state").
		Says("FAIL variants: with ", "no power here").Omits("the data source barn:", "hedge")
	if left := fences.IDs(); len(left) > 0 {
		t.Errorf("the fences %q are left", left)
	}
}

func TestAChildWithoutItsParentIsUnproven(t *testing.T) {
	f := newFarm(t)
	f.barns.Write = func(_ *fake.Request, _, barn value.Value) (value.Value, error) {
		return barn, errors.New("no more barns")
	}
	f.verify("cow").Exits(0).Says("UNPROVEN:", "it needs barn, which failed:", "no more barns", "0 failed, 0 skipped, 1 unproven")
	f.verify("--strict", "cow").Exits(2)
}

func TestADeleteThatTimesOutDoesSoOnceAndAlone(t *testing.T) {
	f := newFarm(t)
	f.server.Intercept(func(r *fake.Request, next fake.Handler) fake.Reply {
		if r.Method == http.MethodDelete && strings.HasPrefix(r.URL.Path, "/gates/") {
			return fake.Reply{Status: http.StatusAccepted}
		}
		return next(r)
	})
	// The barn is destroyed by the same command.
	found := value.MustParse(f.verify("--timeout", "5s", "--format", "json", "barn", "gate").Exits(2).Says("timed out").Stdout)
	harness.Expect(t, found, "resources.*.status", `["passed", "failed"]`)
	if made := f.gates.IDs(); len(made) != 2 {
		t.Errorf("the gates %q were made, want one with plain HTTP and one with Terraform", made)
	}
}

func TestResourcesCanBeCheckedOneAtATime(t *testing.T) {
	f := newFarm(t)
	// Refused creates keep it short. Side by side, both rehearsals would still come before Terraform's first create.
	refuse := func(_ *fake.Request, _, next value.Value) (value.Value, error) { return next, errors.New("not today") }
	f.barns.Write, f.gates.Write = refuse, refuse
	f.verify("--parallel", "1", "barn", "gate").Exits(2).Says("2 failed")
	var order []string
	for _, r := range f.server.Requests() {
		order = append(order, strings.Split(r.URL.Path, "/")[1])
	}
	if order = slices.Compact(order); !slices.Equal(order, []string{"barns", "gates"}) {
		t.Errorf("the requests went to %q", order)
	}
}
