package operations

import (
	"cmp"
	"net/http"
	"slices"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/infer/fields"
	"github.com/providergen/providergen/generator/internal/infer/normal"
	"github.com/providergen/providergen/generator/internal/spec"
)

// Set is the operations of one resource, data source or ephemeral resource.
type Set struct {
	Config *config.Block
	// Each may be nil. An ephemeral resource's open is Create, and its close is Delete.
	Create, Read, Update, Delete, List *Operation
	// Bodies holds the object's schema in each request and response.
	Bodies fields.Bodies

	Doc     *spec.Document
	Reducer *normal.Reducer
}

// All returns the operations that the set has.
func (s *Set) All() []*Operation {
	return slices.DeleteFunc([]*Operation{s.Create, s.Read, s.Update, s.Delete, s.List}, func(op *Operation) bool { return op == nil })
}

// loader fills in operations, and keeps the first error.
type loader struct {
	*Set
	err error
}

func newLoader(doc *spec.Document, cfg *config.Block) *loader {
	return &loader{Set: &Set{Config: cfg, Doc: doc, Reducer: &normal.Reducer{}}}
}

func (l *loader) fail(err error) { l.err = cmp.Or(l.err, err) }

// Resource loads the operations of a managed resource.
func Resource(doc *spec.Document, cfg *config.Resource) (*Set, error) {
	l := newLoader(doc, &cfg.Block)
	l.Create, l.Read, l.Update, l.Delete, l.List = l.load(cfg.Create), l.load(cfg.Read), l.loadAs(cfg.Update, true), l.load(cfg.Delete), l.load(cfg.List)
	if l.err != nil {
		return nil, l.err
	}
	l.findBodies()
	for _, write := range []*Operation{l.Create, l.Update, l.Delete} {
		l.findWait(write)
	}
	if l.Create.API.Upsert = l.isUpsert(); l.Create.API.Upsert {
		l.Create.Explain("reads before it creates", "create would overwrite an existing object", "create: {upsert: false}")
	}
	return l.Set, l.err
}

// isUpsert reports whether create names the object in its URL and would overwrite one of that name.
func (s *Set) isUpsert() bool {
	if s.Create.Config.Upsert != nil {
		return *s.Create.Config.Upsert
	}
	overwrites := s.Create.Spec.Method == http.MethodPut || s.Update != nil && s.Update.Spec == s.Create.Spec
	path := s.Create.Path()
	return overwrites && s.Delete != nil && len(path.Names) > 0 && IsTrailing(path, len(path.Names)-1)
}

// DataSource loads the operations of a data source.
func DataSource(doc *spec.Document, cfg *config.DataSource) (*Set, error) {
	l := newLoader(doc, &cfg.Block)
	if l.Read, l.List = l.load(cfg.Read), l.load(cfg.List); l.err != nil {
		return nil, l.err
	}
	l.findObject(l.Read, nil)
	l.findItems(l.List)
	main := cmp.Or(l.Read, l.List)
	object := main.Object
	if l.List != nil && !object.HasProperties() {
		object = l.List.Object
	}
	if cfg.Items == "" {
		l.needProperties(main, object)
	}
	l.Bodies[fields.ReadResponse] = object
	return l.Set, l.err
}

// Ephemeral loads the operations of an ephemeral resource.
func Ephemeral(doc *spec.Document, cfg *config.Ephemeral) (*Set, error) {
	l := newLoader(doc, &cfg.Block)
	if l.Create, l.Delete = l.load(cfg.Open), l.load(cfg.Close); l.err != nil {
		return nil, l.err
	}
	l.findInput(l.Create, l.Create.Response)
	l.findObject(l.Create, nil)
	l.needProperties(l.Create, l.Create.Object)
	l.Bodies = fields.Bodies{fields.CreateRequest: withProperties(l.Create.Input), fields.ReadResponse: l.Create.Object}
	return l.Set, l.err
}
