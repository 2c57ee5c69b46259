package learn

import (
	"fmt"
	"net/http"
	"net/url"
	"path"
	"strings"
	"testing"
	"time"

	"github.com/providergen/providergen/e2e/fakes/fake"
	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/infer"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/sample"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/generator/internal/verify/report"
	"github.com/providergen/providergen/generator/internal/verify/witness"
	"github.com/providergen/providergen/templates/runtime/client"
	"github.com/providergen/providergen/templates/runtime/value"
)

const entry = `version: 1
spec: api.yaml
provider: {name: acme}
resources:
  thing:
    create: POST /things
    read: %s
    update: %s /things/{id}
    delete: DELETE /things/{id}
`

// The deletes of the API below take no time.
func TestMain(m *testing.M) {
	vanishLimit = time.Millisecond
	m.Run()
}

// things is an API that does what its spec says, until a test changes it.
type things struct {
	*fake.Server
	*fake.Collection
	read, update string
	// more is added to the resource's entry.
	more string
}

// rehearse returns the outcome on an API with some quirk. It fails if an object is left, or an operation that does too much is called.
func rehearse(t *testing.T, quirk func(*things)) Outcome {
	t.Helper()
	s := &things{Server: fake.NewServer(), read: "GET /things/{id}", update: "PATCH"}
	t.Cleanup(s.Close)
	s.Collection = s.Mount("/things", &fake.Collection{})
	s.show(func(v value.Value) value.Value { return v })
	quirk(s)
	doc, err := spec.Load("testdata/api.yaml")
	must(t, err)
	revise := func(overrides []report.Override) (*model.Resource, error) {
		text, err := config.SetOverrides(fmt.Appendf(nil, entry+"%s", s.read, s.update, s.more), Edits(map[string][]report.Override{"thing": overrides}, nil))
		if err != nil {
			return nil, err
		}
		cfg, _ := config.Parse(config.FileName, text)
		return infer.Resource(doc, cfg.Resources["thing"])
	}
	resource, err := revise(nil)
	must(t, err)
	endpoint, _ := url.Parse(s.URL)
	connection := client.New(client.Config{Endpoint: endpoint, Transport: http.DefaultTransport, Timeout: time.Minute})
	made, never := 0, func(string) bool { return false }
	outcome := Rehearsal{
		API:      &witness.API{HTTP: connection.HTTPVia, Doc: doc, Conventions: convention.Runtime, Timeout: 10 * time.Second},
		Resource: resource, Infer: revise, IsAuthored: never, IsUpdateAuthored: never, Explores: true,
		Sample: func() Sample {
			made++
			maker := sample.Maker{Unique: fmt.Sprint("pgverify", made)}
			first := maker.All(resource.Root)
			return Sample{maker.Unique, maker.Required(resource.Root), first, sample.Maker{Unique: maker.Unique + "b"}.Other(resource.Root, first)}
		},
	}.Run(t.Context())
	for _, r := range s.Requests() {
		if strings.HasSuffix(r.URL.Path, "/rebuild") || strings.HasSuffix(r.URL.Path, "/zap") {
			t.Errorf("it called %s", r.URL)
		}
	}
	if len(s.IDs()) != len(outcome.Leftovers) {
		t.Errorf("%q are left, and it reports %q", s.IDs(), outcome.Leftovers)
	}
	return outcome
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (s *things) write(change func(old, next value.Value) (value.Value, error)) {
	s.Write = func(_ *fake.Request, old, next value.Value) (value.Value, error) { return change(old, next) }
}

func (s *things) show(change func(value.Value) value.Value) {
	s.Show = func(_ *fake.Request, thing value.Value) value.Value { return fake.Without(change(thing), "script") }
}

// bury makes the read of a deleted thing answer in some way.
func (s *things) bury(answer func(last value.Value) fake.Reply) {
	buried := map[string]value.Value{}
	s.Intercept(func(r *fake.Request, next fake.Handler) fake.Reply {
		id := path.Base(r.URL.Path)
		if r.Method == http.MethodDelete && !s.Get(id).IsNull() {
			buried[id] = s.Get(id)
		} else if last, isBuried := buried[id]; isBuried && r.Method == http.MethodGet {
			return answer(last)
		}
		return next(r)
	})
}

func refusingUpdates(status int) func(*things) {
	return func(s *things) {
		s.Intercept(func(r *fake.Request, next fake.Handler) fake.Reply {
			if r.Method == http.MethodPatch || r.Method == http.MethodPut {
				return fake.Error(status, "no")
			}
			return next(r)
		})
	}
}

// handingBack makes a create answer with the object that has its name, if there is one.
func handingBack(status int) func(*things) {
	return func(s *things) {
		s.Intercept(func(r *fake.Request, next fake.Handler) fake.Reply {
			for _, id := range s.IDs() {
				if r.URL.Path == "/things" && r.JSON.Field("name").Equal(s.Get(id).Field("name")) {
					return fake.Reply{Status: status, JSON: s.Get(id)}
				}
			}
			return next(r)
		})
	}
}

func with(thing value.Value, json string) value.Value {
	return fake.Overlay(thing, value.MustParse(json))
}
