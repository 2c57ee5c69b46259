package discover

import (
	"maps"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/convention"
	"github.com/providergen/providergen/generator/internal/infer/protocol"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/generator/internal/naming"
	"github.com/providergen/providergen/generator/internal/spec"
	"github.com/providergen/providergen/generator/internal/spec/flat"
	"github.com/providergen/providergen/templates/runtime/api"
)

// bindSetter gives an input the action that plainly sets it, if there is one that is plainer than all others.
func (x *index) bindSetter(t *trial, input *model.Attribute, actions []action) bool {
	setters := slices.DeleteFunc(slices.Clone(actions), func(a action) bool { return !a.sets(input, t.model.Root) })
	slices.SortStableFunc(setters, func(a, b action) int { return a.rank(input) - b.rank(input) })
	if len(setters) == 0 || len(setters) > 1 && setters[0].rank(input) == setters[1].rank(input) && (setters[0].Path != setters[1].Path || setters[0].body != nil) {
		return false
	}
	return x.tryOverride(t, input.Name, func(o *config.Attribute) {
		o.Update = setters[0].operation()
		if p := setters[0].queryFor(input); p != nil {
			o.Update.Query = map[string]string{p.Name: template(input.Name).Text()}
		}
	})
}

// sets reports whether an action gives an input a new value, and does no more.
func (a action) sets(input, root *model.Attribute) bool {
	switch {
	case a.Method == remove || a.isOnElement || a.makesChild || convention.SweepingVerbs.HasAny(a.words):
		return false
	case input.Traits.File != nil:
		return a.replacesFile(input)
	case !a.isSetterFor(input) || input.Element != nil && onlyAdds(a.Operation):
		return false
	}
	// The name that PUT /things/{id}/owner takes is the owner's.
	isAnothers := convention.AnyFields.Has(input.Name) && a.isAboutAPart() && !a.isNamedAfter(input)
	if field := a.takes[input.WireName()]; field != nil {
		return hasShapeOf(field, input) && !isAnothers && !a.resetsOthers(root)
	}
	if field := a.newValueOf(input); field != nil && len(a.takes) == 1 {
		return hasShapeOf(field, input) && !isAnothers
	}
	if a.queryFor(input) != nil {
		return a.setsByQuery(input) && !isAnothers
	}
	if renamed := convention.RenamedBy[a.verb]; renamed != "" && len(a.takes) == 1 {
		return input.Name == renamed
	}
	// An action that is named after the input may take it as its whole request, or as its only field.
	isWholeRequest := hasShapeOf(a.request, input) && input.Kind != model.String
	isOnlyField := len(a.takes) == 1 && hasShapeOf(slices.Collect(maps.Values(a.takes))[0], input)
	return a.isNamedAfter(input) && (isWholeRequest || isOnlyField)
}

// isSetterFor reports whether an action's method and name say that it only changes a value.
func (a action) isSetterFor(input *model.Attribute) bool {
	isInputsPath := naming.Snake(input.WireName()) == strings.Join(a.words, "_")
	switch {
	case convention.SetterVerbs.Has(a.verb):
		return true
	case convention.ResettingVerbs.Has(a.verb):
		return a.isNamedAfter(input) && len(a.takes) == 1
	case a.isBareVerb() && len(a.takes) == 1 && convention.MovingVerbs.Has(a.verb):
		return true
	case a.isBareVerb() && convention.GrowingVerbs.Has(a.verb):
		return len(a.takes) == 1 && a.newValueOf(input) != nil
	case a.Method == post:
		return isInputsPath && input.Element == nil // A POST to a list's path adds to it.
	}
	// Some APIs reboot by a PUT, while PUT /backup_policy is a setting.
	return isInputsPath || len(a.words) != 1 || !convention.OneShotVerbs.Has(a.verb)
}

// setsByQuery reports whether an input in an action's query is its new value. A parameter there
// may as well say where the object is, as a region does, or choose what the action is done to.
func (a action) setsByQuery(input *model.Attribute) bool {
	isAlone := !slices.ContainsFunc(a.Parameters, func(p *spec.Parameter) bool { return p.In == spec.InQuery && p != a.queryFor(input) })
	if a.isNamedAfter(input) {
		return isAlone || a.Method != put // A PUT resets what it is not given.
	}
	return isAlone && a.isBareVerb() && convention.SetterVerbs.Has(a.verb) && !convention.IsScope(input.Name)
}

// isAboutAPart reports whether an action's path names something that the object has, and not only what is done to it.
func (a action) isAboutAPart() bool {
	return slices.ContainsFunc(slices.Concat(naming.Words(a.part), a.words), func(word string) bool {
		return !convention.SetterVerbs.Has(word) && !convention.SettingsNouns.Has(naming.Singular(word))
	})
}

// resetsOthers reports whether an action is a PUT that also takes fields which it would not be given.
func (a action) resetsOthers(root *model.Attribute) bool {
	return a.Method == put && slices.ContainsFunc(slices.Collect(maps.Keys(a.takes)), func(wire string) bool {
		if wire == lastParameter(string(a.call)) {
			return false // It repeats the object's address.
		}
		other := root.Field(wire)
		return other == nil || other.Traits.OnChange == api.Update && other.Traits.UpdatedBy == ""
	})
}

// replacesFile reports whether a write takes nothing but a file, at a path that is named after this one or after an object's content.
func (a action) replacesFile(hash *model.Attribute) bool {
	names := convention.UploadSegments.With(strings.TrimSuffix(hash.Name, api.HashSuffix))
	if len(a.Request) == 0 || len(a.takes) > 1 || !names.Has(strings.Join(a.words, "_")) {
		return false
	}
	body, schema := &a.Request[0], reduced(a.request)
	for wire := range a.takes {
		return body.Format == spec.Multipart && protocol.IsFilePart(wire, schema.Property(wire), body.Encodings[wire])
	}
	return protocol.IsFile(body, schema)
}

// onlyAdds reports whether a write that takes a list says that it adds to the collection, and so leaves the other
// elements there. The summary comes before the id, in which "set" often stands for any PUT.
func onlyAdds(op *spec.Operation) bool {
	if op.Summary != "" {
		summary := &spec.Operation{Call: op.Call, Summary: op.Summary}
		if adds, sets := says(summary, convention.AddingVerbs...), says(summary, convention.SetterVerbs...); adds || sets {
			return !sets
		}
	}
	return says(op, convention.AddingVerbs...) && !says(op, convention.SetterVerbs...)
}

// rank is lowest for the plainest setter: set_records comes before update_records, which may change only what is there.
func (a action) rank(input *model.Attribute) int {
	rank := slices.Index(convention.SetterVerbs, a.verb) + 1
	if !a.isNamedAfter(input) {
		rank += len(convention.SetterVerbs) + 1
	}
	return rank
}

// hasShapeOf reports whether a schema can hold all that users may give an attribute.
func hasShapeOf(s *spec.Schema, a *model.Attribute) bool {
	view := flat.Either(s)
	switch {
	case s == nil:
		return false
	case a.Traits.JSON:
		return true
	case a.Kind == model.List || a.Kind == model.Set:
		return view.Is(spec.Array) && (len(view.Items()) == 0 || hasShapeOf(view.Items()[0], a.Element))
	case a.Kind == model.Object:
		return len(view.Names()) > 0 && !slices.ContainsFunc(a.Attributes, func(child *model.Attribute) bool { return isInput(child) && len(view.Property(child.WireName())) == 0 })
	case a.Kind == model.Map:
		return view.Is(spec.Object) && len(view.Names()) == 0
	}
	return !view.Is(spec.Array) && !view.Is(spec.Object) && view.Is(spec.Boolean) == (a.Kind == model.Bool)
}
