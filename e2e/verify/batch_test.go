//go:build stress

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

func TestStressManyInputsChangeInOneStep(t *testing.T) {
	t.Parallel()
	server := fake.NewServer()
	t.Cleanup(server.Close)
	isLocked := func(silo value.Value) bool { return silo.Field("locked").Equal(value.Bool(true)) }
	differs := func(old, next value.Value, name string) bool {
		return !old.IsNull() && !old.Field(name).Equal(next.Field(name))
	}
	var written []value.Value
	mount := func(path string, write func(r *fake.Request, old, next value.Value) (value.Value, error)) {
		server.Mount(path, &fake.Collection{Write: write})
	}
	mount("/sound", func(r *fake.Request, old, next value.Value) (value.Value, error) {
		if !old.IsNull() && !isWitness(r) {
			written = append(written, next)
		}
		return next, nil
	})
	mount("/locking", func(_ *fake.Request, old, next value.Value) (value.Value, error) {
		switch {
		case isLocked(old) && !fake.Without(old, "locked").Equal(fake.Without(next, "locked")):
			return old, errors.New("the silo is locked")
		case !next.Field("barley").IsNull() && !next.Field("wheat").IsNull():
			return old, errors.New("a silo holds one grain")
		}
		return next, nil
	})
	mount("/frozen", func(_ *fake.Request, old, next value.Value) (value.Value, error) {
		if isLocked(old) {
			return old.With("locked", next.Field("locked")), nil
		}
		return next, nil
	})
	mount("/faulty", func(_ *fake.Request, old, next value.Value) (value.Value, error) {
		if differs(old, next, "depth") && !next.Field("depth").IsNull() {
			return old, errors.New("that cannot be changed")
		}
		if old.Field("sealed").Equal(value.Bool(true)) {
			next = next.With("sealed", old.Field("sealed"))
		}
		if differs(old, next, "height") && !next.Field("height").IsNull() {
			next = next.With("height", old.Field("height"))
		}
		return next.With("note", next.Field("note").Or(old.Field("note"))), nil
	})
	mount("/needy", func(r *fake.Request, old, next value.Value) (value.Value, error) {
		if !old.IsNull() && !r.JSON.Has("colour") {
			return old, errors.New("each update needs a colour")
		}
		return next, nil
	})
	mount("/wiping", func(r *fake.Request, _, next value.Value) (value.Value, error) {
		return next.With("wheat", r.JSON.Field("wheat")), nil
	})

	project := harness.NewProject(t, harness.ReadDir(t, "testdata/silos"))
	found := value.MustParse(project.Run("verify", "--endpoint", server.URL, "--yes", "--format", "json").Exits(2).Stdout)
	want := map[string][]string{
		"faulty": {"remove note", "update depth", "update height"},
		"needy":  {"remove colour"},
		"wiping": {"update wheat"},
	}
	for _, resource := range found.Field("resources").Items() {
		var blamed []string
		for _, check := range resource.Field("checks").Items() {
			for _, finding := range check.Field("findings").Items() {
				if name := check.Field("name").Text(); name == "update" || name == "remove" {
					blamed = append(blamed, name+" "+finding.Field("attribute").Text())
				}
			}
		}
		slices.Sort(blamed)
		if name := resource.Field("name").Text(); !slices.Equal(slices.Compact(blamed), want[name]) {
			t.Errorf("%s: verify blames %q, want %q\n%s", name, blamed, want[name], resource)
		}
	}

	if !strings.Contains(found.String(), "sealed: the API changes it in one direction only") {
		t.Errorf("it does not say why sealed is not updated: %s", found)
	}

	// One input alone, the rest, the flags back, the repair of drift, one that must keep a value, the removals, and one after them.
	if len(written) != 7 {
		t.Errorf("there were %d updates, want 7: %s", len(written), written)
	}
	for _, name := range strings.Fields("aired barley colour depth height locked name note sealed wheat") {
		held := map[string]bool{}
		for _, request := range server.Requests(http.MethodPatch) {
			if strings.HasPrefix(request.URL.Path, "/sound/") && request.JSON.Has(name) && !request.JSON.Field(name).IsNull() {
				held[request.JSON.Field(name).String()] = true
			}
		}
		if len(held) < 2 {
			t.Errorf("updates gave %s only the values %v", name, held)
		}
	}
}
