package attributes

import (
	"cmp"
	"slices"

	"github.com/providergen/providergen/generator/internal/config"
	"github.com/providergen/providergen/generator/internal/infer/fields"
	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/templates/runtime/api"
)

// obstacle says why a key has no effect at a place, and what to do instead.
// The zero obstacle means that the key is obeyed.
type obstacle struct{ because, fix string }

// unless returns the obstacle, or none if the condition holds.
func unless(holds bool, because, fix string) obstacle {
	if holds {
		return obstacle{}
	}
	return obstacle{because, fix}
}

// obstacleTo looks at the finished attribute, and not at the steps that made it, so
// that no later decision can undo an override unnoticed. A key that only states what
// holds anyway is obeyed, since it keeps that so when the spec changes.
func (p place) obstacleTo(key string) obstacle {
	switch p.kind {
	case hiddenField, nowhere:
		return p.obstacleWithoutAttribute(key)
	case singleKey:
		return p.obstacleInKey(key)
	case collectionElement:
		if !slices.Contains(elementKeys, key) {
			return obstacle{"it is an element of a collection", "move it to the collection"}
		}
	case ownAttribute:
	}
	a, entry := p.attribute, p.entry
	switch key {
	case "description", "deprecated":
		return obstacle{}
	case "name":
		return unless(a.Name == entry.Name, "the attribute is named "+a.Name, "")
	case "mode":
		return p.obstacleToMode()
	case "type":
		return unless(typeOf(a) == entry.Type, "it can only be of type "+string(typeOf(a))+" here", "")
	case "block":
		return p.obstacleToBlock()
	case "const":
		return obstacle{"it is no field of a request's body", "send a constant with the operation's `body`, `query` or `headers`"}
	case "default":
		return cmp.Or(unless(entry.Default.IsNull() || p.isManaged, "only a resource has defaults", ""),
			unless(entry.Default.IsNull() || a.Traits.Default != "", "a parameter has no default", "send a constant with the operation's `query` or `headers`"))
	case "enum":
		return p.obstacleToEnum()
	case "wire":
		return unless(a.Traits.Flattened || a.Traits.Group || entry.Wire == config.WireNone && a.Traits.Local, "it is no field of a body", "")
	case "encoding":
		return unless(a.Traits.Encoding != "", "base64 is for a string in a body, and comma_separated for a list or a set of single values", "remove it, or set `type`")
	case "value":
		return unless(a.Traits.From != nil && isOutput(a), "only a single value outside collections can be derived, and only a resource sends one", "")
	case "lookup":
		return cmp.Or(p.needsResource(), unless(p.bindings[p.field] != nil && p.bindings[p.field].IsLookedUp, "it is no string or number in the object's address", ""))
	case "conflicts_with", "exactly_one_of":
		return unless(isOptional(a), "it is not optional", "give it `mode: optional`")
	case "read":
		return cmp.Or(unless(a.Traits.Read != "", "it is not read from responses", ""),
			unless(entry.Returned != config.ReturnedNever, "it is never returned", "remove `read` or `returned`"))
	case "stable":
		return p.obstacleToStable()
	case "returned":
		return p.obstacleToReturned()
	case "sensitive":
		return p.obstacleToSensitive()
	case "write_only":
		return unless(p.parent().Child(a.Name+"_wo") != nil, "it is no field of a request's body", "")
	case "key":
		return unless(a.Traits.Key != "", "it is not an array in a body", "")
	case "match":
		return cmp.Or(p.needsResource(), unless(len(a.Traits.Match) > 0 || len(entry.Match) == 0, "it is not a list in a body", ""))
	case "ordered":
		return p.obstacleToOrdered()
	case "format":
		return cmp.Or(p.needsInput(), unless(innermost(a).Traits.Format == entry.Format.API(), "its elements have a format of their own", ""))
	case "unset":
		return p.obstacleToUnset()
	case "send":
		return p.obstacleToSend()
	case "on_change":
		return p.obstacleToOnChange()
	case "update":
		return cmp.Or(p.needsInput(), unless(a.Traits.UpdatedBy != "", "it is no field of a request's body", ""), p.needsUpdatableParents())
	case "add", "remove":
		return cmp.Or(p.needsInput(), unless(a.Traits.ByElement, "it is no field of a request's body", ""), p.needsUpdatableParents())
	case "was", "alias":
		return unless(a.Was != "", "the whole body cannot have a former name", "")
	}
	return obstacle{"it does not apply to an attribute", ""}
}

// elementKeys are the keys that can apply to the element of a collection.
var elementKeys = []string{"type", "sensitive", "returned", "format", "key", "match", "ordered"}

func (p place) obstacleWithoutAttribute(key string) obstacle {
	switch {
	case key == "mode" && p.entry.Mode == config.ModeIgnore:
		return obstacle{}
	case p.kind == nowhere:
		return obstacle{"it is no attribute: it is the key of a map, in no body, or inside something that is left out", ""}
	case key == "const":
		return unless(p.isSent, "no request holds it", "leave the attribute out with `mode: ignore`")
	case p.entry.Send == config.SendLatest && p.entry.Const == nil && (key == "send" || key == "read"):
		return cmp.Or(p.needsResource(), unless(p.isSent && p.hasUpdate, "no update holds it", ""))
	}
	return obstacle{"`const` or `mode: ignore` leaves the attribute out", ""}
}

// obstacleInKey is for a key of a map or a JSON string. p.attribute is what the key
// holds, which is the JSON string itself for anything inside one.
func (p place) obstacleInKey(key string) obstacle {
	a := p.attribute
	switch {
	case key == "mode":
		return obstacle{"a single key cannot be left out", ""}
	case key == "const":
		return obstacle{"the provider adds no keys to what users write", "send it with the operation's `body`"}
	case a == nil:
		return obstacle{"the map's values have no such attribute", ""}
	case key == "sensitive":
		return p.obstacleToSensitive()
	case key == "returned":
		return p.needsResource()
	case key == "format":
		return cmp.Or(p.needsInput(), unless(a.Traits.JSON || fitsFormat(a, p.entry.Format), "its values are of another type", ""))
	}
	return cmp.Or(p.needsResource(), unless(a.Traits.JSON || a.Kind == model.List, "it is not a list", ""))
}

func (p place) needsResource() obstacle {
	return unless(p.isManaged, "only a resource has plans and updates", "")
}

func (p place) needsInput() obstacle {
	return cmp.Or(p.needsResource(), unless(p.attribute.Mode != model.Computed, "it is an output", "remove it, or give the attribute an input's `mode`"))
}

func (p place) needsUpdatableParents() obstacle {
	return unless(p.outermost(isCreateOnly) == nil, "no update takes the object that holds it", "move it to that object")
}

func isCreateOnly(a *model.Attribute) bool { return a.Traits.OnChange != api.Update }

func isOutput(a *model.Attribute) bool { return a.Mode == model.Computed }

func (p place) obstacleToMode() obstacle {
	a, chosen := p.attribute, model.Mode(p.entry.Mode)
	if twin := p.parent().Child(a.Name + "_wo"); twin != nil && twin.Traits.Needed && chosen == model.Required {
		return obstacle{} // Either of the two is required.
	}
	if a.Traits.Default != "" && p.entry.Wire == config.WireNone && chosen == model.Optional {
		return obstacle{} // Only the schema calls it computed.
	}
	if a.IsBlock() && chosen == model.OptionalComputed {
		return p.needsResource() // The server's value is left alone.
	}
	return unless(a.Mode == chosen, "it has to be "+string(a.Mode), "remove it; `providergen explain` says why")
}

func (p place) obstacleToEnum() obstacle {
	values := cmp.Or(p.attribute.Element, p.attribute)
	isChecked := !values.Traits.JSON && slices.Contains([]model.Kind{model.String, model.Int64, model.Number}, values.Kind)
	return cmp.Or(unless(!isOutput(p.attribute), "it is an output", ""), unless(isChecked, "it holds neither strings nor numbers", ""),
		unless((values.Rule.OneOf == nil) == p.entry.AllowsAnyValue(), "its value is not checked", ""))
}

func (p place) obstacleToStable() obstacle {
	a, wanted := p.attribute, *p.entry.Stable
	switch around := p.outermost(isOutput); {
	case !p.isManaged:
		return p.needsResource()
	case around != nil:
		return unless(around.Traits.Stable == wanted, "it is part of the output "+around.Name+", which is known or unknown as a whole", "move it to "+around.Name)
	case !isOutput(a):
		return unless(holdsOutput(a), "it is an input", "")
	}
	return unless(a.Traits.Stable == wanted && (wanted || a.Traits.Returned != api.Never), "no response gives it a new value", "")
}

func (p place) obstacleToReturned() obstacle {
	a, wanted := p.attribute, p.entry.Returned
	isUnread := a.Traits.Local && a.Traits.Read == "" && !isOutput(a)
	switch hidden := p.outermost(func(a *model.Attribute) bool { return a.Traits.Returned == api.Never || a.Traits.Returned == api.Once }); {
	case !p.isManaged:
		// An input that is never returned cannot be Computed, so that much has an effect anywhere.
		return unless(wanted == config.ReturnedAlways || wanted == config.ReturnedNever && !isOutput(a), "only a resource is read again", "")
	case isUnread:
		return unless(wanted == config.ReturnedNever, "a parameter is not read from responses", "say where they hold it, with `read`")
	case hidden != nil && (wanted == config.ReturnedAlways || wanted == config.ReturnedRewritten):
		return obstacle{"reads do not hold " + hidden.Name + ", of which it is part", "move it to " + hidden.Name}
	case wanted == config.ReturnedRewritten && isOutput(a):
		return obstacle{"it is an output, so there is nothing to compare it with", ""}
	case p.kind == collectionElement:
		return unless(wanted == config.ReturnedRewritten, "a collection is returned as a whole", "move it to the collection")
	}
	return unless(a.Traits.Returned == p.overrides.Returned(), "the object's identity depends on it", "")
}

func (p place) obstacleToSensitive() obstacle {
	if p.attribute.IsBlock() && !*p.entry.Sensitive {
		return obstacle{} // Its attributes are as sensitive as they are by themselves.
	}
	hidden := isAllSensitive(p.attribute) || p.outermost(isAllSensitive) != nil
	return unless(hidden == *p.entry.Sensitive, "Terraform hides or shows the attribute that holds it as a whole", "move it to that attribute")
}

func (p place) obstacleToOrdered() obstacle {
	a, wanted := p.attribute, *p.entry.Ordered
	switch {
	case a.Kind == model.Set:
		return unless(!wanted, "a set has no order", "remove `ordered` or `type`")
	case wanted:
		return unless(a.Kind == model.List || a.Traits.JSON && a.Traits.Wire != api.Whole, "it is not a list", "")
	}
	return cmp.Or(p.needsResource(), unless(a.Traits.Unordered, "it is not a list in a body", ""))
}

func (p place) obstacleToUnset() obstacle {
	a := p.attribute
	if found := cmp.Or(p.needsInput(), p.needsUpdatableParents(), unless(!isCreateOnly(a) && !a.Traits.Local, "no update takes it", ""),
		unless(a.Mode != model.Required, "it is required", "")); found != (obstacle{}) {
		return found
	}
	if update := p.field.Bodies[fields.UpdateRequest]; p.entry.Unset == config.UnsetAttributeEmpty {
		return cmp.Or(unless(update != nil && update.Nullable && p.field.Options.SendsAll() && !a.Traits.NullInUpdate, "the spec does not make an update clear it with null", "remove it"),
			unless((a.Kind == model.String && !a.Traits.JSON || a.Element != nil) && !a.Traits.NonEmpty && !a.Traits.Enum, "it has no empty value", "use `unset: keep`"))
	}
	if p.entry.Unset == config.UnsetAttributeKeep {
		return unless(a.Traits.KeepUnset, "it is not left to the server", "")
	}
	return unless(!p.field.Options.IgnoreUnset || a.Mode == model.Optional || whyReferences(a, p.field) != "",
		"the resource leaves unset attributes alone", "use `mode: optional`, or `unset: clear` on the resource")
}

func (p place) obstacleToSend() obstacle {
	a, wanted := p.attribute, p.entry.Send
	switch {
	case !p.isManaged:
		return p.needsResource()
	case !p.hasUpdate || a.Traits.Local || p.outermost(isOutput) != nil || a.Traits.Wire == api.Whole:
		return obstacle{"no update's body holds it", ""}
	case wanted == config.SendLatest && a.Sensitive && isOutput(a):
		return obstacle{"a secret that was read is never sent back, since it may be masked", "add `sensitive: false`"}
	case wanted == config.SendLatest:
		return unless(a.Traits.Resend, "no update's body holds it", "")
	case wanted == config.SendChanged:
		return cmp.Or(p.needsInput(), p.needsUpdatableParents(), unless(!isCreateOnly(a), "no update changes it", "use `send: configured`"))
	}
	return obstacle{}
}

func (p place) obstacleToOnChange() obstacle {
	a, wanted := p.attribute, p.field.ChosenOnChange()
	if around := p.outermost(isCreateOnly); around != nil && around.Traits.OnChange != wanted {
		return p.needsUpdatableParents()
	}
	return cmp.Or(p.needsInput(), unless(a.Traits.OnChange == wanted, "it is part of the object's address", ""))
}

func typeOf(a *model.Attribute) config.Type {
	if a.Traits.JSON {
		return config.TypeJSON
	}
	return config.Type(a.Kind)
}

func innermost(a *model.Attribute) *model.Attribute {
	for a.Element != nil {
		a = a.Element
	}
	return a
}

func holdsOutput(a *model.Attribute) bool {
	holds := false
	a.Walk(func(_ string, inner *model.Attribute) { holds = holds || isOutput(inner) })
	return holds
}
