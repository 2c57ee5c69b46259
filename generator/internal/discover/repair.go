package discover

import (
	"maps"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/infer/normal"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// evaluateWithRepairs evaluates a candidate. If inference refuses it, the overrides that an
// author would write are tried in turn. When none helps, the error is the first one.
func (x *index) evaluateWithRepairs(c *candidate) trial {
	t := x.evaluate(c)
	if t.err != nil && c.incomplete == nil && c.route.isItem() && c.copies == nil {
		for _, repaired := range slices.Concat(x.withUnwraps(c), x.withGuessedIdentities(c)) {
			if with := x.evaluate(repaired); with.err == nil {
				c, t = repaired, with
				break
			}
		}
	}
	if t.err == nil && len(t.model.Doubts) > 0 {
		// A new provider has no users yet, so it can start with the better attribute.
		repaired := c
		for _, doubt := range t.model.Doubts {
			repaired = repaired.adjusted(withIdentity(doubt.Parameter, doubt.Better))
		}
		if with := x.evaluate(repaired); with.err == nil {
			c, t = repaired, with
		}
	}
	if t.err == nil {
		t.entry.Offered = x.whyOnlyOffered(c, t)
	}
	return t
}

// withUnwraps says where the responses hold the object, if they name it after its noun beside
// other fields, as in {modified, modified_route} and {dataset, version}.
func (x *index) withUnwraps(c *candidate) []*candidate {
	unwraps := map[config.Call]string{}
	for _, call := range slices.Concat(c.creates, c.updates, []config.Call{c.read}) {
		holder, at := x.returned(call, nil)
		named := slices.DeleteFunc(slices.Clone(holder.Names()), func(wire string) bool {
			return holder.Property(wire).IsScalar() || !convention.Words{noun(c.route), naming.LastWord(noun(c.route))}.Ends(word(wire))
		})
		if len(named) == 1 && firstProperty(holder, convention.ObjectMarkers...) == "" {
			steps := append(value.SplitPath(at), named[0])
			if holder.Property(named[0]).Is(normal.Array) {
				steps = append(steps, "0")
			}
			unwraps[call] = value.JoinPath(steps...)
		}
	}
	if len(unwraps) == 0 {
		return nil
	}
	repaired := *c
	repaired.unwraps = unwraps
	return []*candidate{&repaired}
}

// withGuessedIdentities binds the item's parameter to each field that it may stand for, the
// likeliest first. A wrong guess could address another object, so one without evidence is only offered.
func (x *index) withGuessedIdentities(c *candidate) []*candidate {
	name, object := lastParameter(string(c.call)), x.objectOf(c)
	parameters := x.operation(c.call).Parameters
	var described []string
	format := ""
	for _, p := range parameters {
		if p.Name == name {
			if described = naming.Words(p.Description); p.Schema != nil {
				format = p.Schema.Format
			}
		}
	}
	var sure, likely, usual []string
	deleted, _ := x.returned(c.delete, nil)
	last := convention.Words(naming.Words(name))
	for _, wire := range object.Names() {
		field, words := object.Property(wire), naming.Words(wire)
		if !field.IsScalar() || field.Is(normal.Boolean) || len(words) == 0 || len(last) == 0 || isDeprecated(field) {
			continue
		}
		switch {
		case slices.Equal(deleted.Names(), []string{wire}) && words[0] == last[0]:
			sure = append(sure, wire) // A delete answers with the id of what it deleted.
		case x.isSuccessor(c, object, wire, name):
			sure = append(sure, wire)
		case convention.IsKeyFormat(format) && field.Format == format:
			sure = append(sure, wire)
		case wire == firstProperty(object, convention.LabelFields...) && firstProperty(object, convention.IDs...) == "" && convention.IsDescribedAsName(described, noun(c.route)):
			sure = append(sure, wire)
		case convention.IDs.Has(last[len(last)-1]) && convention.Names.Ends(naming.Snake(wire)):
			// A parameter that takes an id takes no name.
		case !slices.ContainsFunc(words, func(word string) bool { return !slices.Contains(described, word) }):
			likely = append(likely, wire)
		case convention.IDs.Has(wire) || convention.Names.Ends(naming.Snake(wire)):
			usual = append(usual, wire)
		}
	}
	var guesses []*candidate
	for _, wire := range sure {
		guesses = append(guesses, c.adjusted(withIdentity(name, naming.TopLevel(wire))))
	}
	unsure := slices.Concat(likely, usual)
	for _, wire := range unsure[:min(len(unsure), maxGuesses)] {
		guesses = append(guesses, c.adjusted(withIdentity(name, naming.TopLevel(wire))).unconfirmed())
	}
	if from, to := onlyIn(c.creates[0], c.call), onlyIn(c.call, c.creates[0]); len(from) == 1 && len(to) == 2 {
		parent := naming.TopLevel(to[0])
		guesses = append(guesses, c.adjusted(withIdentity(from[0], parent), withIdentity(to[0], parent)).unconfirmed())
	}
	return guesses
}

// maxGuesses is how many fields without evidence are tried as an identity. Each is a run of inference.
const maxGuesses = 3

// isSuccessor reports whether a field is the only input that ends in a parameter's name, but for
// deprecated ones. For {name}, that is rule_name beside a deprecated branch_name.
func (x *index) isSuccessor(c *candidate, object *normal.Schema, wire, parameter string) bool {
	ending := "_" + naming.Snake(parameter)
	alike := slices.DeleteFunc(slices.Clone(object.Names()), func(other string) bool { return !strings.HasSuffix(naming.Snake(other), ending) })
	current := slices.DeleteFunc(slices.Clone(alike), func(other string) bool { return isDeprecated(object.Property(other)) })
	return len(alike) > 1 && slices.Equal(current, []string{wire}) && x.taken(c.creates[0]).Property(wire) != nil
}

func isDeprecated(field *normal.Schema) bool {
	return field.Deprecated || convention.OpensWithDeprecated(field.Description)
}

// onlyIn returns the path parameters of a call that another lacks.
func onlyIn(call, other config.Call) []string {
	return slices.DeleteFunc(api.Placeholders(string(call)), convention.Words(api.Placeholders(string(other))).Has)
}

func withIdentity(parameter, attribute string) adjustment {
	return func(entry *config.Resource) {
		identity := map[string]string{}
		maps.Copy(identity, entry.Identity)
		identity[parameter] = attribute
		entry.Identity = identity
	}
}

func (c *candidate) unconfirmed() *candidate {
	c.offered = "its identity is a guess. Check it against the API's documentation"
	return c
}
