package verify

import (
	"net/http"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/providergen/providergen/e2e/fakes/fake"
	"github.com/providergen/providergen/e2e/harness"
	"github.com/providergen/providergen/templates/runtime/value"
)

func TestAnAPIThatIgnoresUpdatesAndDeletesFails(t *testing.T) {
	f := newFarm(t)
	f.gates.Write = func(_ *fake.Request, old, next value.Value) (value.Value, error) { return old.Or(next), nil }
	var stuck atomic.Pointer[string]
	f.server.Intercept(func(r *fake.Request, next fake.Handler) fake.Reply {
		if r.Method == http.MethodDelete && !isWitness(r) {
			stuck.CompareAndSwap(nil, &r.URL.Path)
		}
		if r.Method == http.MethodDelete && stuck.Load() != nil && r.URL.Path == *stuck.Load() {
			return fake.Error(http.StatusForbidden, "the gate is stuck")
		}
		return next(r)
	})
	f.verify("farm_gate").Exits(2).
		Says("FAIL update: width: the API ignored the update sent: 2 got: 1 fix: width: {on_change: error}").
		Says("FAIL destroy:", "the gate is stuck", "NOT REMOVED: gate").
		Omits(gateCode, token)
	if left := f.gates.IDs(); len(left) != 1 || "/gates/"+left[0] != *stuck.Load() {
		t.Errorf("the gates %q are left", left)
	}
}

func TestOneResourcesFaultIsNotAnothers(t *testing.T) {
	f := newFarm(t)
	var reads atomic.Int64
	f.server.Intercept(func(r *fake.Request, next fake.Handler) fake.Reply {
		// The provider's second read of a barn is the plan's, and its third is destroy's.
		if r.Method == http.MethodGet && strings.HasPrefix(r.URL.Path, "/barns/") && !isWitness(r) && slices.Contains([]int64{2, 3}, reads.Add(1)) {
			return fake.Error(http.StatusForbidden, "the barn is locked")
		}
		return next(r)
	})
	found := value.MustParse(f.verify("--format", "json", "barn", "gate").Exits(2).Says("the barn is locked").Stdout)
	harness.Expect(t, found, "resources.*.status", `["failed", "passed"]`)
	f.isAsItWas()
}

func TestARefreshThatKeepsTheOldStateFails(t *testing.T) {
	f := newFarm(t)
	f.Write(harness.ReadDir(t, "testdata/forgetful"))
	// Only the barn is named, and the build must also have what hand-written code needs.
	f.Write(harness.Files{"internal/provider/gate.go": "package provider\n\nvar _ = gateResource\n"})
	f.Run("verify", "--format", "junit", "barn").Exits(2).
		Says("name: it changed outside Terraform, and the plan does not show it", "refresh keeps the old state").
		Says("was deleted outside Terraform, and the plan does not create it")
}

func TestLearn(t *testing.T) {
	f := newFarm(t)
	f.cows.Write = func(_ *fake.Request, _, cow value.Value) (value.Value, error) {
		cow = fake.Overlay(value.MustParse(`{"milked": false, "herd": "north"}`), cow)
		return cow.With("badge", cow.Field("name")), nil
	}
	f.cows.Show = func(_ *fake.Request, cow value.Value) value.Value {
		feeds := slices.Clone(cow.Field("feeds").Items())
		slices.Reverse(feeds)
		return cow.With("feeds", value.List(feeds...))
	}
	f.verify("--learn").Exits(0).
		Says("cow: a few objects, one after another, with a new barn", "mother_id would name other objects").
		Says("settings: skipped", "name the resource to verify it")
	f.isAsItWas()

	config := f.Read("providergen.yaml")
	for _, line := range []string{"# The herd.", "ordered: false", "default: false", "herd: {stable: true}"} {
		if !strings.Contains(config, line) {
			t.Errorf("the configuration lacks %q:\n%s", line, config)
		}
	}
	for _, create := range f.server.Requests(http.MethodPost) {
		if name := create.JSON.Field("name"); !name.IsNull() && !strings.HasPrefix(name.Text(), "pgverify") || create.JSON.Has("mother_id") {
			t.Errorf("verify sent %s", create.JSON)
		}
	}
	if strings.Contains(config, "badge") {
		t.Errorf("an output that an update moves is stable:\n%s", config)
	}
}

func TestCtrlCCleansUp(t *testing.T) {
	f := newFarm(t)
	command := exec.Command(harness.Providergen(t), "verify", "--endpoint", f.server.URL, "cow")
	command.Dir, command.Stdin = f.Dir, strings.NewReader("yes\n")
	var output strings.Builder
	command.Stdout = &output
	started := make(chan struct{})
	interrupt := sync.OnceValue(func() error { <-started; return command.Process.Signal(os.Interrupt) })
	f.cows.Write = func(_ *fake.Request, _, cow value.Value) (value.Value, error) { return cow, interrupt() }
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	close(started)
	if err := command.Wait(); command.ProcessState.ExitCode() != 1 || !strings.Contains(output.String(), "0 passed, 0 failed, 1 skipped") {
		t.Errorf("%v\n%s", err, &output)
	}
	f.isAsItWas()
}

func TestNothingIsDoneWithoutAYesOrOnBadInput(t *testing.T) {
	f := newFarm(t)
	f.Run("verify", "--endpoint", f.server.URL).Exits(1).Says("will create, change and delete real objects", "--yes")
	f.Run("verify", "--learn").Exits(1).Says("--endpoint")
	f.Run("verify", "--endpoint", "").Exits(1).Says("empty")
	f.verify("cows").Exits(1).Says(`did you mean "cow"`)

	config := f.Read("providergen.yaml")
	f.Write(harness.Files{"providergen.yaml": strings.Replace(config, "values: {lock_secret", "values: {lock_secrets", 1)})
	f.verify().Exits(1).Says("providergen.yaml:24", `did you mean "lock_secret"`)
	f.Write(harness.Files{"providergen.yaml": strings.Replace(config, "env.GATE_CODE", "barn.nam", 1)})
	f.verify().Exits(1).Says("providergen.yaml:24", `did you mean "name"`)
	if requests := f.server.Requests(); len(requests) > 0 {
		t.Errorf("the API got %s %s", requests[0].Method, requests[0].URL)
	}
}

func TestStaysReadableNeitherLiftsNorTripsTheGuardOfSingletons(t *testing.T) {
	f := newFarm(t)
	f.Write(harness.Files{"providergen.yaml": strings.NewReplacer(
		"delete: DELETE /barns/{id}\n", "delete: DELETE /barns/{id}\n    stays_readable: true\n",
		"update: PUT /settings\n", "update: PUT /settings\n    delete: PUT /settings\n    stays_readable: false\n",
	).Replace(f.Read("providergen.yaml"))})
	f.Run("verify", "--endpoint", f.server.URL).Exits(1).
		Says("barn: a few objects, one after another", "settings: skipped: it changes an object that verify cannot remove")

	f.server.Intercept(func(r *fake.Request, next fake.Handler) fake.Reply {
		if r.Method == http.MethodDelete {
			return fake.Reply{Status: http.StatusNoContent}
		}
		return next(r)
	})
	f.verify("--strict", "barn").Exits(0).Says("skip gone: a deleted object stays readable").Omits("NOT REMOVED")
}
