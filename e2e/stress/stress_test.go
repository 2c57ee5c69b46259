//go:build stress

package stress

import (
	"fmt"
	"strings"
	"testing"

	"github.com/providergen/providergen/e2e/harness"
)

const count = 200

func TestMain(m *testing.M) { harness.Main(m) }

var acme = harness.Once(func(t testing.TB) *harness.Provider {
	return harness.NewProject(t, harness.ReadDir(t, "testdata")).Generate().Build("-race")
})

// A data race stops the provider, which fails the test.
func start(t *testing.T) (*server, *harness.Workspace) {
	t.Parallel()
	s := startServer(t)
	env := []string{"ACME_ENDPOINT=" + s.URL, "GORACE=halt_on_error=1"}
	for _, command := range []string{"plan", "apply", "destroy"} {
		env = append(env, "TF_CLI_ARGS_"+command+"=-parallelism=50")
	}
	return s, acme(t).Workspace(t, env...)
}

func config(resource, stage string) string {
	return fmt.Sprintf(`resource %q "all" {
		count  = %d
		name   = "thing-${count.index}"
		labels = { stage = %q }
	}`, resource, count, stage)
}

func TestKeyedCreatesAllGetThroughOnce(t *testing.T) {
	s, w := start(t)

	for _, stage := range []string{"test", "live"} {
		w.Apply(config("acme_keyed", stage))
		instances := w.Instances("acme_keyed.all")
		if stored := len(s.things.IDs()); len(instances) != count || stored != count {
			t.Fatalf("the state has %d objects and the server %d, want %d", len(instances), stored, count)
		}
		for i, instance := range instances {
			thing := s.things.Get(instance.Attributes.Field("id").Text())
			harness.Expect(t, thing, "name", fmt.Sprintf(`"thing-%d"`, i))
			harness.Expect(t, thing, "labels.stage", `"`+stage+`"`)
		}
	}

	w.Destroy()
	if left := s.things.IDs(); len(left) > 0 {
		t.Errorf("destroy left %v", left)
	}
	if s.count(rateLimited) == 0 || s.count(requestLost) == 0 || s.count(replyLost) == 0 {
		t.Error("the server did not misbehave in every way")
	}
}

// Without an idempotency key, a create whose connection drops can only be reported.
func TestPlainCreatesAreNeverRepeated(t *testing.T) {
	s, w := start(t)
	output := w.ApplyFails(config("acme_plain", "test")).Says("may have been created").Text()

	tracked := map[string]bool{}
	for _, instance := range w.Instances("acme_plain.all") {
		tracked[instance.Attributes.Field("id").Text()] = true
	}
	made := map[string]bool{}
	for _, id := range s.things.IDs() {
		name := s.things.Get(id).Field("name").Text()
		if made[name] {
			t.Errorf("%s was made twice", name)
		}
		made[name] = true
		if address := "acme_plain.all[" + strings.TrimPrefix(name, "thing-") + "],"; !tracked[id] && !strings.Contains(output, "with "+address) {
			t.Errorf("%s exists, but is neither in the state nor in an error", name)
		}
	}
	if len(made) == len(tracked) {
		t.Error("the server lost no reply to a create")
	}
}
