package infer

import (
	"net/http"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/infer/tree"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/templates/runtime/api"
)

// lifecycle holds a resource's operations. All but create and read may be nil.
type lifecycle struct {
	create, read, update, remove, list *call
}

func (b *block) resource(cfg *config.Resource) *model.Resource {
	b.cfg = &cfg.Block
	l := lifecycle{b.load(cfg.Create), b.load(cfg.Read), b.loadAs(cfg.Update, true), b.load(cfg.Delete), b.load(cfg.List)}
	if b.create = l.create; b.err != nil {
		return nil
	}
	sides := b.sides(l)
	options := tree.Options{Managed: true, Style: l.update.operation().Style, ActionInput: b.actionInput}
	var because string
	options.IgnoreUnset, because = ignoresUnset(cfg, sides)
	if !b.build(sides, options) {
		return nil
	}
	b.explainUnset(because)
	if isUndescribed(l.create) && !sides[tree.Create].HasProperties() {
		b.tree.AddWhole(sides)
	}
	b.addShownOnce()
	identity := b.bindLifecycle(l)
	if b.err != nil {
		return nil
	}
	actions := b.actions()
	for _, c := range slices.Concat([]*call{l.create, l.update, l.remove}, actions) {
		if c != nil && b.err == nil {
			b.completeWrite(c, l)
		}
	}
	b.bindList(l.list)
	if b.err != nil {
		return nil
	}
	return b.assemble(cfg, l, actions, identity)
}

// bindLifecycle binds the operations' parameters, and returns the attributes that address an object.
func (b *block) bindLifecycle(l lifecycle) []string {
	b.bindCreate(l.read)
	l.create.out.Call, _ = b.bindPath(l.create.spec, nil)
	identity := b.bindLater(l.read)
	if b.err != nil {
		return nil
	}
	b.addParameters(l.create)
	b.addParameters(l.read)
	identity = append(identity, b.selectors(l.read)...)
	for _, c := range []*call{l.update, l.remove} {
		if c == nil || b.err != nil {
			continue
		}
		// No read brings a parameter back, so an import must be told all that later calls need.
		for _, path := range b.bindLater(c) {
			if a := b.root().Find(path); a != nil && a.Traits.Local {
				identity = append(identity, path)
			}
		}
	}
	return withoutRepeats(identity)
}

// selectors returns the attributes, other than its path's, by which read finds the object.
func (b *block) selectors(read *call) []string {
	var paths []string
	for _, path := range slices.Concat(templated(read), read.cfg.Match) {
		a, isMatched := b.attribute(path, read.cfg.At("match")), slices.Contains(read.cfg.Match, path)
		if a == nil || a.Mode == model.Optional && !isMatched {
			continue
		}
		s := slot{Parameter: &spec.Parameter{Name: a.Name, Schema: &spec.Schema{}}, owner: b.cfg.Name}
		if isMatched && a.Mode == model.Computed && b.create.object == nil {
			b.fail(read.cfg.At("match").Errorf("%s returns nothing, so the %s of a new object is not known", b.create.spec, path).
				WithFix("match by an attribute that create takes"))
		}
		if isMatched && (a.Traits.Local && a.Traits.Read == "" || a.Traits.Returned != api.Always) {
			b.fail(read.cfg.At("match").Errorf("the response of %s does not hold %s, so nothing would match", read.spec, path).
				WithFix("match by another attribute, or say where it is with `attributes: {%s: {read: PATH}}`", path))
		}
		b.identify(path, s)
		paths = append(paths, path)
	}
	return paths
}

func withoutRepeats(paths []string) []string {
	var unique []string
	for _, path := range paths {
		if !slices.Contains(unique, path) {
			unique = append(unique, path)
		}
	}
	return unique
}

func (b *block) completeWrite(c *call, l lifecycle) {
	if c == l.remove {
		b.completeBody(c)
	}
	if c != l.create {
		b.addParameters(c)
	}
	b.addWait(c, l.read)
}

// bindList binds the list operation, which can have no attributes of its own.
func (b *block) bindList(list *call) {
	if list == nil || b.err != nil {
		return
	}
	known := b.root().Names()
	b.bindLater(list)
	b.addParameters(list)
	for _, name := range b.root().Names() {
		if !slices.Contains(known, name) {
			b.fail(list.cfg.Errorf("%s needs %s, which is no attribute of the resource", list.spec, name).
				WithFix("give it a value under the list's `query`, or remove `list`"))
		}
	}
}

// unlisted returns a part of the identity that neither the list's arguments nor its items give, or "".
func (b *block) unlisted(list *call, identity []string) string {
	if list == nil {
		return ""
	}
	arguments := slices.Concat(list.out.Arguments())
	for _, path := range identity {
		if a := b.root().Find(path); a != nil && a.Traits.Local && a.Traits.Read == "" && !slices.Contains(arguments, path) {
			if held := list.object.At(path); !held.IsScalar() && !held.IsFreeForm() {
				return path
			}
		}
	}
	return ""
}

// isUpsert reports whether create names the object in its URL and would overwrite one of that name.
func isUpsert(l lifecycle) bool {
	if l.create.cfg.Upsert != nil {
		return *l.create.cfg.Upsert
	}
	slots := slotsOf(l.create.spec)
	overwrites := l.create.spec.Method == http.MethodPut || l.update != nil && l.update.spec == l.create.spec
	return overwrites && l.remove != nil && len(slots) > 0 && slots[len(slots)-1].isOwn
}

func (b *block) assemble(cfg *config.Resource, l lifecycle, actions []*call, identity []string) *model.Resource {
	if l.create.out.Upsert = isUpsert(l); l.create.out.Upsert {
		b.root().Explain("reads before it creates", "create would overwrite an existing object", "create: {upsert: false}")
	}
	if cfg.Lock != "" {
		b.attribute(cfg.Lock, cfg.At("lock"))
	}
	if missing := b.unlisted(l.list, identity); missing != "" {
		b.root().Explain("not found by terraform query", l.list.spec.String()+" does not tell an object's "+missing, "attributes: {"+missing+": {read: PATH}}")
		l.list = nil
	}
	resource := &model.Resource{Block: b.finish(l.create), SpecCalls: map[string]string{}}
	resource.API = api.Resource{
		Create: l.create.operation(), Read: l.read.operation(), Update: l.update.operation(), Delete: l.remove.operation(),
		List: l.list.operation(), Identity: identity, Lock: cfg.Lock, IgnoreUnset: b.tree.IgnoreUnset,
	}
	for _, c := range actions {
		resource.API.Actions = append(resource.API.Actions, c.operation())
	}
	for _, c := range b.calls {
		resource.SpecCalls[c.out.Call] = c.spec.String()
		if wait := c.out.Wait; wait != nil && c.polls != nil {
			resource.SpecCalls[wait.Call] = c.polls.String()
		}
	}
	if l.remove == nil {
		resource.Root.Description = strings.TrimSpace(resource.Root.Description +
			"\n\nThe API cannot delete this object. Destroying the resource only removes it from the state.")
	}
	return resource
}
