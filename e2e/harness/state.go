package harness

import (
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"github.com/providergen/providergen/templates/runtime/value"
)

// Instance is a resource as the state file stores it.
type Instance struct {
	Attributes    value.Value
	Identity      value.Value
	Status        string // "tainted", or empty
	SchemaVersion int    `json:"schema_version"`
	Private       []byte
}

type stateFile struct {
	Outputs   map[string]struct{ Value value.Value }
	Resources []struct {
		Mode, Type, Name string
		Instances        []Instance
	}
}

// Instances returns what is stored for an address such as acme_thing.it or data.acme_thing.it.
func (w *Workspace) Instances(address string) []Instance {
	w.t.Helper()
	for _, r := range w.stateFile().Resources {
		stored := r.Type + "." + r.Name
		if r.Mode == "data" {
			stored = "data." + stored
		}
		if stored == address {
			return r.Instances
		}
	}
	return nil
}

// State returns the stored attributes of a resource, which must have one instance.
func (w *Workspace) State(address string) value.Value {
	w.t.Helper()
	instances := w.Instances(address)
	if len(instances) != 1 {
		w.t.Fatalf("the state has %d instances of %s, want 1", len(instances), address)
	}
	return instances[0].Attributes
}

// Output returns a stored output value.
func (w *Workspace) Output(name string) value.Value {
	w.t.Helper()
	return w.stateFile().Outputs[name].Value
}

// StateText returns the whole state file, which is empty before the first apply.
func (w *Workspace) StateText() string {
	w.t.Helper()
	data, err := os.ReadFile(filepath.Join(w.Dir, "terraform.tfstate"))
	if !errors.Is(err, fs.ErrNotExist) {
		must(w.t, err)
	}
	return string(data)
}

func (w *Workspace) stateFile() (state stateFile) {
	w.t.Helper()
	if text := w.StateText(); text != "" {
		must(w.t, json.Unmarshal([]byte(text), &state))
	}
	return state
}

// Expect compares what v holds at a dotted path with want, which is JSON.
func Expect(t testing.TB, v value.Value, path, want string) {
	t.Helper()
	if got := v.At(path); !got.Equal(value.MustParse(want)) {
		t.Errorf("%s = %s, want %s\nin %s", path, got, want, v)
	}
}
