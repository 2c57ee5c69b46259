package infer

import (
	"cmp"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/infer/protocol"
	"github.com/providergen/providergen/generator/internal/infer/tree"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/templates/runtime/api"
)

func (b *block) dataSource(cfg *config.DataSource) *model.DataSource {
	b.cfg = &cfg.Block
	read, list := b.load(cfg.Read), b.load(cfg.List)
	if b.err != nil {
		return nil
	}
	b.findObject(read, nil)
	b.findItems(list)
	main := cmp.Or(read, list)
	object := main.object
	if list != nil && !object.HasProperties() {
		object = list.object
	}
	if cfg.Items == "" {
		b.needProperties(main, object)
	}
	if !b.build(tree.Sides{tree.Read: object}, tree.Options{Under: cfg.Items}) {
		return nil
	}
	if list != nil {
		b.bindLookup(list, false)
	}
	if read != nil {
		b.bindLookup(read, list != nil)
	}
	if read != nil && list != nil {
		b.relaxSearch(read, list)
	}
	if cfg.Items != "" {
		b.addFilters(list)
	}
	return &model.DataSource{Block: b.finish(main), API: api.DataSource{Read: read.operation(), List: list.operation(), Items: cfg.Items}}
}

// bindLookup makes inputs of what a data source's operation needs. With another
// way to find the object, the operation's own parameters are optional.
func (b *block) bindLookup(c *call, hasOtherWay bool) {
	c.out.Call, _ = b.bindPath(c.spec, func(s slot) string {
		if c.isList || !s.isOwn {
			return b.supplied(s, false)
		}
		return b.lookupKey(s, hasOtherWay)
	})
	b.addParameters(c)
	mode := model.OptionalComputed
	if len(b.calls) == 1 && len(c.cfg.Match) == 1 {
		mode = model.Required
	}
	for _, path := range c.cfg.Match {
		a := b.attribute(path, c.cfg.At("match"))
		if a == nil {
			continue
		}
		b.setMode(path, mode, "it picks the object out of the list")
		if p := c.spec.Parameter(spec.InQuery, a.WireName()); p != nil && !b.isSent(c, p) {
			c.send(p, placeholder(path))
		}
	}
	for _, path := range templated(c) {
		if a := b.root().Find(path); a != nil && a.Mode == model.Computed {
			b.setMode(path, lookupMode(hasOtherWay), "it is a parameter")
		}
	}
}

// relaxSearch makes optional the parents that only the search through the list needs.
func (b *block) relaxSearch(read, list *call) {
	needed := slices.Concat(read.out.Arguments())
	for _, path := range api.Placeholders(list.out.Call) {
		if a := b.root().Find(path); a != nil && a.Traits.Local && !slices.Contains(needed, path) {
			a.Mode, a.Reasons = model.Optional, nil
			a.Explain(string(a.Mode), "only a search of "+list.spec.String()+" needs it", "")
		}
	}
}

func lookupMode(hasOtherWay bool) model.Mode {
	if hasOtherWay {
		return model.OptionalComputed
	}
	return model.Required
}

// lookupKey returns the input for the parameter that names the object.
func (b *block) lookupKey(s slot, hasOtherWay bool) string {
	candidates := s.namesakes()
	if s.isByName(b.root()) {
		candidates = append(candidates, "name")
	} else if s.word() == s.owner {
		candidates = append(candidates, "id")
	}
	if target := b.cfg.Identity[s.Name]; target != "" {
		candidates = []string{target}
	}
	because := isParameter(s.Parameter)
	for _, name := range candidates {
		// Only identity reaches into an object, which users would then have to write.
		path := b.pathOf(name)
		if a := b.root().Find(path); a != nil && !a.Traits.Local && (path == name || !strings.Contains(path, ".")) {
			b.setMode(path, lookupMode(hasOtherWay), because)
			return path
		}
	}
	mode := model.Required
	if hasOtherWay {
		mode = model.Optional
	}
	return b.tree.Parameter(candidates[0], b.parameterSchema(s.Parameter), mode, because).Name
}

// addFilters adds an input for each query parameter that narrows a list.
func (b *block) addFilters(list *call) {
	for _, p := range list.spec.Parameters {
		name, schema := naming.TopLevel(p.Name), b.reducer.Reduce(p.Schema)
		isPlain := schema.IsScalar() || schema.Items().IsScalar()
		if p.In == spec.InQuery && isPlain && !b.isSent(list, p) && !protocol.IsPagingParameter(p.Name, list.out.Paging) &&
			b.root().Child(name) == nil && !b.tree.Ignores(name) {
			list.send(p, placeholder(b.addParameter(list, p)))
		}
	}
}
