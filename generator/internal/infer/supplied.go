package infer

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/infer/tree"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// bindCreate binds the parameters of create's path, which users must supply.
// read tells which of them are the object's own.
func (b *block) bindCreate(read *call) {
	slots := slotsOf(b.create.spec)
	twins := pair(slots, slotsOf(read.spec))
	for i, s := range slots {
		twin, hasTwin := twins[i]
		named := s
		if hasTwin && b.cfg.Identity[s.Name] == "" && (b.cfg.Identity[twin.Name] != "" || !twin.isGeneric() || twin.isOwn) {
			named = twin
		}
		isMatched := s.isOwn && slices.ContainsFunc(s.namesakes(), func(name string) bool { return slices.Contains(read.cfg.Match, name) })
		path := b.supplied(named, hasTwin && twin.isOwn && !read.isList || !hasTwin && isMatched)
		b.remember(s, path)
		if hasTwin {
			b.remember(twin, path)
		}
	}
}

// pair finds each of create's parameters among read's: at the same place, under
// the same name, or as the one parent that is left over on both sides.
func pair(create, read []slot) map[int]slot {
	twins := map[int]slot{}
	var left []int
	read = slices.Clone(read)
	for i, s := range create {
		j := slices.IndexFunc(read, func(r slot) bool { return r.key == s.key })
		if j < 0 {
			j = slices.IndexFunc(read, func(r slot) bool { return r.Name == s.Name && (!s.isGeneric() || r.owner == s.owner) })
		}
		if j < 0 {
			left = append(left, i)
			continue
		}
		twins[i] = read[j]
		read = slices.Delete(read, j, j+1)
	}
	if len(left) == 1 && len(read) == 2 {
		parent := read[0]
		parent.isOwn = false
		twins[left[0]] = parent
	}
	return twins
}

func (b *block) remember(s slot, path string) {
	b.bound[s.key] = path
	if !s.isGeneric() || s.isOwn {
		b.bound[s.Name] = path
	}
}

// supplied returns the attribute in which users give a parameter, and makes it required.
func (b *block) supplied(s slot, isOwn bool) string {
	candidates := []string{s.parentName()}
	if isOwn {
		if candidates = s.namesakes(); s.isByName(b.root()) {
			candidates = append(candidates, "name")
		}
	}
	if target := b.cfg.Identity[s.Name]; target != "" {
		candidates = []string{target}
	}
	for _, name := range candidates {
		path := b.pathOf(name)
		if a := b.root().Find(path); a != nil && (a.Mode != model.Computed || !strings.Contains(path, ".")) {
			b.require(a, path, s.Parameter)
			return path
		}
	}
	if !naming.Valid(candidates[0]) {
		b.attribute(candidates[0], b.cfg.At("identity", s.Name))
		b.fail(b.cfg.At("identity", s.Name).Errorf("%s is not an input that can fill %s", candidates[0], placeholder(s.Name)).
			WithFix("name a string or a number that users set"))
		return candidates[0]
	}
	a := b.tree.Parameter(candidates[0], b.parameterSchema(s.Parameter), model.Required, isParameter(s.Parameter))
	b.replaceOnChange(a, a.Name)
	return a.Name
}

func isParameter(p *spec.Parameter) string {
	return fmt.Sprintf("it is the %s parameter %s", p.In, p.Name)
}

// require makes an attribute the input for a parameter of create.
func (b *block) require(a *model.Attribute, path string, p *spec.Parameter) {
	updateTakesIt := a.Traits.Resend || a.Mode != model.Computed && a.Traits.OnChange == api.Update
	if a.Mode == model.Computed || a.Traits.UpdateOnly {
		if updateTakesIt {
			b.repeatInUpdate(a, path)
		}
		a.Traits, a.Reasons = api.Attribute{Local: true, Read: b.neededFromResponse(a, path)}, nil
		tree.LimitTo(a, b.parameterSchema(p))
		tree.Unlist(b.root(), path)
	} else if b.tree.Managed && !a.Traits.Local {
		a.Traits.Resend = updateTakesIt && b.tree.SendsAll()
	}
	b.setMode(path, model.Required, isParameter(p))
	b.replaceOnChange(a, path)
}

// neededFromResponse returns where to read a parameter that must be read as well
// as supplied: one that picks the object out of a list, or that is configured so.
func (b *block) neededFromResponse(a *model.Attribute, path string) string {
	if slices.ContainsFunc(b.calls, func(c *call) bool { return slices.Contains(c.cfg.Match, path) }) {
		return cmp.Or(a.Traits.Read, value.JoinPath(a.WireName()))
	}
	if a.Mode == model.Computed {
		return a.Traits.Read
	}
	return ""
}

// repeatInUpdate puts a parameter into the body of the update that requires it there.
func (b *block) repeatInUpdate(a *model.Attribute, path string) {
	for _, c := range b.calls {
		if c != b.create && c.input.Requires(a.WireName()) && !c.out.JSONAPI {
			c.body = c.body.Set(append(value.SplitPath(c.out.Wrap), a.WireName()), value.String(placeholder(path)))
		}
	}
}

func (b *block) replaceOnChange(a *model.Attribute, path string) {
	if b.tree.Managed {
		tree.ForceReplacement(a, path, "it is part of the object's address")
	}
}
