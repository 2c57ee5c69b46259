package evolve

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"github.com/providergen/providergen/generator/internal/model"
	"github.com/providergen/providergen/templates/runtime/api"
	"github.com/providergen/providergen/templates/runtime/value"
)

// apiTypes gives the Go type that each kind of block stores under "api".
var apiTypes = map[Kind]reflect.Type{
	Provider:   reflect.TypeFor[api.Provider](),
	Resource:   reflect.TypeFor[api.Resource](),
	DataSource: reflect.TypeFor[api.DataSource](),
	Ephemeral:  reflect.TypeFor[api.Ephemeral](),
	Action:     reflect.TypeFor[api.Action](),
}

var traitsType = reflect.TypeFor[api.Attribute]()

// impliedBy lists the stored keys that change as a side effect of a change which
// another rule reports. Giving a string an enum sets the trait "enum", for example,
// and validator-tightened has already said so in better words.
var impliedBy = map[string][]Rule{
	"delete":         {destroyChanged},
	"list":           {queryAdded, queryRemoved},
	"wire":           {attributeRenamed, attributeAliased},
	"key":            {typeChanged},
	"block":          {typeChanged, blockToAttribute, attributeToBlock},
	"one_element":    {typeChanged},
	"as_number":      {typeChanged},
	"as_bool":        {typeChanged},
	"ref":            {typeChanged},
	"match":          {typeChanged},
	"enum":           {typeChanged, validatorTightened, inputRelaxed, inputRemoved},
	"non_empty":      {typeChanged, validatorTightened, inputRelaxed, inputRemoved},
	"nullable":       {inputRelaxed, inputRemoved, replacementAdded},
	"null_in_create": {inputRelaxed, inputRemoved, requiredAdded},
	"null_in_update": {inputRelaxed, inputRemoved, requiredAdded},
	"encoding":       {typeChanged},
	"conflicts_with": {validatorTightened},
	"exactly_one_of": {validatorTightened},
	"integer_only":   {typeChanged},
	"update_only":    {inputRelaxed, inputRemoved, requiredAdded},
	"resend":         {inputRelaxed, requiredAdded},
	"from_provider":  {inputRelaxed, requiredAdded},
	"needed":         {inputRelaxed, requiredAdded, writeOnlyChanged, blockToAttribute, attributeToBlock},
	"version":        {writeOnlyChanged},
	"env":            {variableRemoved},
	"no_env":         {variableRemoved},
}

// behaviour reports how a block's requests differ, and how it reads the replies. It
// runs after the schema has been compared, because it must know which attributes
// were renamed and what the other rules have reported.
func (c *comparison) behaviour(before, after *Block) {
	d := differ{renames: map[string]string{}}
	for path, old := range c.origins {
		if from, to := before.modelPath(old.path), after.modelPath(path); from != to {
			d.renames[from] = to
		}
	}
	oldAPI, newAPI := before.API, after.API
	if c.kind == Provider {
		oldAPI, newAPI = withSharedCredentials(oldAPI, newAPI), withSharedCredentials(newAPI, oldAPI)
	}
	if c.hasReported(model.TimeoutsName, blockToAttribute, attributeToBlock) {
		oldAPI = oldAPI.With(timeoutsBlockKey, newAPI.Field(timeoutsBlockKey))
	}
	c.reportDifferences("", d.diff(nil, apiTypes[c.kind], oldAPI, newAPI))

	c.update = after.API.Field("update")
	root := after.tree()
	c.tableEntry(d, "", pair{before.tree(), root})
	for _, path := range sortedKeys(c.origins) {
		if next := root.at(path); next != nil {
			c.tableEntry(d, path, pair{c.origins[path], next})
		}
	}
}

// tableEntry compares the traits of an attribute, of its hidden fields and of its elements.
func (c *comparison) tableEntry(d differ, path string, p pair) {
	c.reportDifferences(path, d.diff(nil, traitsType, p.before.comparedTraits(), p.after.comparedTraits()))
	for _, name := range sorted(slices.Concat(sortedKeys(p.before.Hidden), sortedKeys(p.after.Hidden))) {
		old, next := p.before.Hidden[name], p.after.Hidden[name]
		if c.hasReported(join(path, name), attributeRemoved, attributeAdded, requiredAdded) {
			continue // An attribute became this hidden field, or the other way round.
		}
		differences := d.diff(nil, traitsType, old, next)
		if old.IsNull() || next.IsNull() {
			// A field that appears or disappears has not changed its name in the API.
			differences = slices.DeleteFunc(differences, func(found difference) bool { return slices.Equal(found.keys, []string{"wire"}) })
		}
		c.reportDifferences(join(path, name), differences)
		// An entry with no traits only keeps a read-only field out of updates.
		if old.IsNull() != next.IsNull() && len(differences) == 0 && c.sendsUnlistedFields(p.after) {
			c.report(behaviourChanged, join(path, name), "%s", sentBackText[next.IsNull()])
		}
	}
	if p.before.Type.isCollection() && p.after.Type.isCollection() {
		path, p = join(path, element), pair{p.before.element(), p.after.element()}
		if c.kind == Resource {
			c.planning(path, p.before, p.after) // The schema's comparison does this for attributes only.
		}
		c.tableEntry(d, path, p)
	}
}

var sentBackText = map[bool]string{
	false: "now read-only in the spec, so updates no longer send back the server's value",
	true:  "no longer in the spec, so updates send back the server's value if it still has one",
}

// sendsUnlistedFields reports whether an update sends the fields of an object that the spec does not list, as the server has them.
// A PUT does everywhere. A PATCH does inside a field that it sends whole, and a merge patch or a JSON patch only inside an element.
func (c *comparison) sendsUnlistedFields(object *node) bool {
	if c.update.IsNull() || !object.input || c.update.Has("closed") && !object.Traits.Has("open") {
		return false
	}
	switch style := c.update.Field("style"); {
	case style.Equal(store(api.Put)):
		return true
	case style.IsNull():
		return object.path != ""
	}
	return strings.Contains(object.path, element)
}

// comparedTraits returns n's traits, with the three that have keys of their own in
// the lock although no rule about the schema looks at all of their changes.
func (n *node) comparedTraits() value.Value {
	return store(api.Attribute{Wire: n.wire(), Key: n.Key, Local: n.Local}).Or(value.Map(nil)).Merge(n.Traits.Or(value.Map(nil)))
}

func (c *comparison) reportDifferences(path string, differences []difference) {
	for _, found := range differences {
		isImplied := len(found.keys) == 1 && c.hasReported(path, impliedBy[found.keys[0]]...)
		if !isImplied && !c.onlySendsNewOrRemovedAttribute(found) {
			c.report(behaviourChanged, path, "%s", found)
		}
	}
}

// onlySendsNewOrRemovedAttribute recognises a parameter that comes and goes with its
// attribute, such as the `query: {colour: "{colour}"}` of a data source's new filter.
func (c *comparison) onlySendsNewOrRemovedAttribute(found difference) bool {
	paths := api.Placeholders(found.before.Or(found.after).Text())
	return (found.before.IsNull() || found.after.IsNull()) && len(paths) == 1 &&
		c.hasReported(paths[0], attributeAdded, requiredAdded, attributeRemoved)
}

// hasReported reports whether one of the rules has found a change at path. For an
// element, a change of its collection counts too.
func (c *comparison) hasReported(path string, rules ...Rule) bool {
	return slices.ContainsFunc(c.changes, func(change Change) bool {
		return slices.Contains(rules, change.Rule) && (change.Path == path || change.Path == strings.TrimRight(path, "."+element))
	})
}

// withSharedCredentials returns a provider's declaration without the credentials
// that the other lacks. Those are already reported as settings that came or went.
func withSharedCredentials(declaration, other value.Value) value.Value {
	shared := slices.DeleteFunc(slices.Clone(declaration.Field("auth").Items()), func(credential value.Value) bool {
		return !slices.ContainsFunc(other.Field("auth").Items(), func(candidate value.Value) bool {
			return candidate.Field("kind").Equal(credential.Field("kind")) && candidate.Field("setting").Equal(credential.Field("setting"))
		})
	})
	return declaration.With("auth", value.List(shared...))
}

// runtime reports that the provider's copy of the runtime is not the one it was.
func (c *comparison) runtime(before, after string) {
	const imported = "imported in place"
	if before != after {
		c.report(behaviourChanged, "", "the runtime that plans and applies every resource is %s, was %s", cmp.Or(after, imported), cmp.Or(before, imported))
	}
}
