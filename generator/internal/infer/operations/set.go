package operations

import (
	"cmp"
	"slices"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/infer/fields"
	"github.com/providergen/providergen/generator/internal/infer/normal"
	"github.com/providergen/providergen/generator/internal/spec"
)

// Set is the operations of one resource, data source or ephemeral resource.
type Set struct {
	Config *config.Block
	// Each may be nil. An ephemeral resource's open is Create, and its close is Delete. An action's invoke is Create.
	Create, Read, Update, Delete, List *Operation
	// HasNoRead means that Read only stands in for one, to give the object an address.
	HasNoRead bool
	// ReadsNothing means that Read shows at most that the object exists.
	ReadsNothing bool
	// Bodies holds the object's schema in each request and response.
	Bodies fields.Bodies
	// Name is set if the object's name is its whole path.
	Name *ResourceName

	// SpecUnwraps and Defaults are as in model.Block.
	SpecUnwraps map[string]string
	Defaults    []string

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
	// create is a resource's configured create.
	create config.Call
	err    error
}

func newLoader(doc *spec.Document, cfg *config.Block) *loader {
	return &loader{Set: &Set{Config: cfg, Doc: doc, Reducer: &normal.Reducer{OptIns: cfg.OptIns()}}}
}

func (l *loader) fail(err error) { l.err = cmp.Or(l.err, err) }

// Resource loads the operations of a managed resource.
func Resource(doc *spec.Document, cfg *config.Resource) (*Set, error) {
	l := newLoader(doc, &cfg.Block)
	l.create = cfg.Create.Call
	if l.HasNoRead = cfg.Read.Call == config.NoCall; !l.HasNoRead {
		l.Read = l.load(cfg.Read, RoleRead)
	}
	l.Create = l.load(cfg.Create, RoleCreate)
	l.Update = l.load(cfg.Update, RoleUpdate)
	l.Delete, l.List = l.load(cfg.Delete, RoleDelete), l.load(cfg.List, RoleQuery)
	if l.err != nil {
		return nil, l.err
	}
	if l.HasNoRead {
		l.Read = l.standInForRead(cfg.Read)
	}
	l.findDownload()
	l.findBodies()
	l.placeObjects(l.Read, l.Create, l.Update, l.List)
	l.findETag()
	l.findResourceName()
	l.findGone(l.Read, "read")
	l.findGone(l.List, "list")
	l.takeDefaultGone(l.Read, "read")
	l.takeDefaultGone(l.Delete, "delete")
	for _, write := range []*Operation{l.Create, l.Update, l.Delete} {
		l.findWait(write)
	}
	return l.Set, l.err
}

// DataSource loads the operations of a data source.
func DataSource(doc *spec.Document, cfg *config.DataSource) (*Set, error) {
	l := newLoader(doc, &cfg.Block)
	if l.Read, l.List = l.load(cfg.Read, RoleLookup), l.load(cfg.List, RoleList); l.err != nil {
		return nil, l.err
	}
	if l.Read != nil && !l.findField(l.Read) {
		l.findObject(l.Read, nil)
	}
	l.addParts(l.Read)
	l.findItems(l.List)
	l.placeObjects(l.Read, l.List)
	main := cmp.Or(l.Read, l.List)
	object := main.Object
	if l.List != nil && !object.HasProperties() {
		object = l.List.Object
	}
	if cfg.Items == "" {
		l.needProperties(main, object)
		l.findLookupName()
		l.findGone(l.Read, "read")
		l.findGone(l.List, "list")
		l.takeDefaultGone(l.Read, "read")
	}
	l.Bodies[fields.ReadResponse] = cmp.Or(object, &normal.Schema{})
	return l.Set, l.err
}

// Ephemeral loads the operations of an ephemeral resource.
func Ephemeral(doc *spec.Document, cfg *config.Ephemeral) (*Set, error) {
	l := newLoader(doc, &cfg.Block)
	if l.Create, l.Delete = l.load(cfg.Open, RoleOpen), l.load(cfg.Close, RoleClose); l.err != nil {
		return nil, l.err
	}
	l.findInput(l.Create, l.Create.Response)
	l.findObject(l.Create, nil)
	l.placeObjects(l.Create)
	l.needProperties(l.Create, l.Create.Object)
	if cfg.Open.Wait != nil {
		l.findWait(l.Create)
	}
	l.Bodies = fields.Bodies{fields.CreateRequest: withProperties(l.Create.Input), fields.ReadResponse: cmp.Or(l.Create.Object, &normal.Schema{})}
	return l.Set, l.err
}

// Action loads the operation of an action.
func Action(doc *spec.Document, cfg *config.Action) (*Set, error) {
	l := newLoader(doc, &cfg.Block)
	if l.Create = l.load(cfg.Invoke, RoleInvoke); l.err != nil {
		return nil, l.err
	}
	l.findInput(l.Create, nil)
	l.findWait(l.Create)
	l.Bodies[fields.CreateRequest] = cmp.Or(withProperties(l.Create.Input), &normal.Schema{Kind: normal.Object, Pointer: l.Create.Spec.Pointer})
	return l.Set, l.err
}
