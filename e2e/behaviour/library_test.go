package behaviour

import (
	"fmt"
	"path/filepath"
	"testing"

	"github.com/providergen/providergen/e2e/fakes/fake"
	"github.com/providergen/providergen/e2e/harness"
	"github.com/providergen/providergen/templates/runtime/value"
)

func TestMain(m *testing.M) { harness.Main(m) }

var provider = harness.Once(func(t testing.TB) *harness.Provider {
	spec, err := filepath.Abs("testdata/library.yaml")
	if err != nil {
		t.Fatal(err)
	}
	proposed := harness.InitProject(t, "library", spec)
	return harness.Build(t, harness.Files{
		"providergen.yaml":   proposed.Read("providergen.yaml"),
		"specs/library.yaml": proposed.Read("specs/library.yaml"),
	})
})

const token = "token-of-the-librarian"

var paths = map[string]string{
	"shelf": "/shelves", "patron": "/patrons", "catalog": "/branches/{branch}/catalogs", "book": "/books", "notice": "/notices",
}

// library is a workspace with one resource, and the server behind it.
type library struct {
	*harness.Workspace
	t       *testing.T
	kind    string
	address string
	server  *fake.Server
	objects *fake.Collection
}

// open serves one kind of object, with the quirks of a collection.
func open(t *testing.T, kind string, objects *fake.Collection) *library {
	t.Parallel()
	switch kind {
	case "patron":
		objects.Envelope = "result"
	case "catalog":
		objects.IDField = "name"
		objects.NewID = func(_ int, body value.Value) value.Value { return body.Field("name") }
	}
	server := fake.NewServer()
	t.Cleanup(server.Close)
	return &library{
		Workspace: provider(t).Workspace(t, "LIBRARY_ENDPOINT="+server.URL, "LIBRARY_TOKEN="+token),
		t:         t, kind: kind, address: "library_" + kind + ".it",
		server: server, objects: server.Mount(paths[kind], objects),
	}
}

// storing makes a collection that edits what it is sent.
func storing(edit func(old, next value.Value) value.Value) *fake.Collection {
	return &fake.Collection{Write: func(_ *fake.Request, old, next value.Value) (value.Value, error) { return edit(old, next), nil }}
}

// filled gives an object a string field, unless it has one.
func filled(object value.Value, name, text string) value.Value {
	return object.With(name, object.Field(name).Or(value.String(text)))
}

// it returns the resource's block.
func (l *library) it(arguments ...string) string {
	block := fmt.Sprintf("resource \"library_%s\" \"it\" {\n", l.kind)
	for _, argument := range arguments {
		block += argument + "\n"
	}
	return block + "}"
}

// later returns a block whose output is unknown in the plan that changes it.
func later(expression string) string {
	return "resource \"terraform_data\" \"later\" {\ninput = " + expression + "\n}"
}

// id returns the id of the server's only object.
func (l *library) id() string {
	l.t.Helper()
	ids := l.objects.IDs()
	if len(ids) != 1 {
		l.t.Fatalf("the server has the objects %q, want one", ids)
	}
	return ids[0]
}

// tamper changes the object outside Terraform.
func (l *library) tamper(path, json string) { l.objects.Set(l.id(), path, json) }

func (l *library) serverHas(path, json string) {
	l.t.Helper()
	harness.Expect(l.t, l.objects.Get(l.id()), path, json)
}

func (l *library) stateHas(path, json string) {
	l.t.Helper()
	harness.Expect(l.t, l.State(l.address), path, json)
}

func (l *library) change(hcl ...string) harness.Change {
	l.t.Helper()
	return l.Plan(hcl...).Change(l.address)
}
