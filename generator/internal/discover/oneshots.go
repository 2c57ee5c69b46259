package discover

import (
	"maps"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/infer"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/naming"
)

// addActions proposes the one-shot operations that no resource uses. An action that changed
// what a resource manages would only be undone by the next apply.
func (p *proposer) addActions() {
	p.config.Actions = map[string]*config.Action{}
	used := map[config.Call]bool{}
	for _, r := range p.config.Resources {
		for _, call := range config.CallsIn(r) {
			used[call] = used[call] || r.Offered == ""
		}
	}
	for _, r := range p.routes {
		call := p.call(r, post, put)
		if call == "" || used[call] || !p.isOneShot(r, call) {
			continue
		}
		name := actionName(r, func(name string) bool { return p.config.Actions[name] != nil })
		if !p.wantsAction(name, r, call) {
			continue
		}
		entry := &config.Action{Block: config.Block{Name: name, OptIn: config.AllOptIns}, Invoke: operation(call)}
		if _, err := withoutClashes(&entry.Block, func() (*model.Action, error) { return infer.Action(p.doc, entry) }); err != nil {
			p.skip("action."+name, call, err)
			continue
		}
		entry.OptIn, p.config.Actions[name] = nil, entry
	}
	p.Actions = slices.Sorted(maps.Keys(p.config.Actions))
}

// isOneShot reports whether a write tells the API to do something, as POST /servers/{id}/reboot does.
// Nothing can be read or deleted at its path, and its answer is not the point of it, as a search's is.
func (x *index) isOneShot(r route, call config.Call) bool {
	words := naming.Words(r.last())
	if r.isItem() || len(words) == 0 || x.call(r, get, remove) != "" || x.hasItems(r) || convention.QuestionVerbs.HasAny(words) || x.operation(call).Deprecated {
		return false
	}
	isMarked := convention.ActionSegments.Has(r.parent().last()) && r.parent().parent().isItem() || strings.HasSuffix(call.Path(), ":"+r.last())
	return isMarked || convention.OneShotVerbs.Has(words[0]) || convention.OneShotVerbs.Has(words[len(words)-1])
}

// actionName puts the nearest noun before the verb, and more of them until the name is free: server_reboot.
func actionName(r route, taken func(string) bool) string {
	name := naming.Snake(strings.TrimLeft(r.last(), "_"))
	for _, segment := range slices.Backward(r.parent().fixed()) {
		if convention.ActionSegments.Has(segment) || convention.VersionSegment.MatchString(segment) {
			continue
		}
		if name = word(segment) + "_" + name; !taken(name) {
			break
		}
	}
	return unusedName(name, taken)
}

// wantsAction applies the globs to an action's name, its path, and the noun that it is about.
func (p *proposer) wantsAction(name string, r route, call config.Call) bool {
	owner := r.parent()
	if convention.ActionSegments.Has(owner.last()) {
		owner = owner.parent()
	}
	s := subject{name: name, paths: []string{call.Path(), noun(owner)}}
	hit := func(glob string) bool { return s.matches(p.opts.Name, glob) }
	return (len(p.opts.Include) == 0 || slices.ContainsFunc(p.opts.Include, hit)) && !slices.ContainsFunc(p.opts.Exclude, hit)
}
